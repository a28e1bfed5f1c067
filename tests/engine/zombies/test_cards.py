"""Each card: what it does, and when it is refused. Ana is seat 0, Luis 1 and Marta 2."""

import pytest

from rulesengine.zombies.components import STANDARD
from tests.engine.reading import refused
from tests.engine.zombies.maps import DRUG_STORE, HELIPAD
from tests.engine.zombies.positions import (
    LOSE_A_LIFE,
    STOP,
    TAKE_OFF,
    at,
    decide,
    discarded,
    horde,
    play,
    settle,
)

WEAPONS = {
    "cactus": ("florist", 1),
    "hockey-stick": ("sports-store", 1),
    "yo-yo": ("toy-store", 1),
    "big-hammer": ("hardware-store", 2),
    "extinguisher": ("fire-station", 2),
}
SUPPLIES = {
    "bandages": ("drug-store", "lives", 2, 5),
    "doctors-bag": ("hospital", "lives", 3, 5),
    "supply-crate": ("army-surplus", "bullets", 4, 10),
    "patrol-belt": ("police-station", "bullets", 5, 10),
}
INDOORS = {"square": (6, -1)}  # in the Drug Store


def test_every_card_has_a_test_of_its_own():
    for card in {card.name for card in STANDARD.cards_of("z1")} - WEAPONS.keys() - SUPPLIES.keys():
        prefix = f"test_{card.replace('-', '_')}_"
        assert any(name.startswith(prefix) for name in globals()), card


def found(item, building, fight=False, **facts):
    """Ana has put an item on the table in its building, having been refused just outside."""
    turns, inside = (0, (6, -1)) if building in ("drug-store", "army-surplus") else (1, (7, 0))
    position = {"tiles": [(building, (2, 0), turns)], "zombies": [inside] * fight}
    outside = at("move", ana={"square": (5, 0), "hand": [item]}, **position)
    assert refused(outside, ("play", item), seat=0) == "cards"
    game = at("move", ana={"square": inside, "hand": [item], **facts}, **position)
    ana = game.interrupt(0, ("play", item)).state.players[0]
    assert (ana.hand, ana.items) == ([], [item])
    return game


def played(game, seat, card, *aim):
    """The position after a card that acts once, which has gone from the hand to the discards."""
    before = game.state
    town = game.interrupt(seat, ("play", card, *aim)).state
    assert town.players[seat].hand.count(card) == before.players[seat].hand.count(card) - 1
    assert discarded(town).count(card) == discarded(before).count(card) + 1
    return town


def why_not(game, seat, card, *aim):
    refused(game, ("play", card, *aim), seat=seat)
    return game.any_time(seat).why_not(("play", card, *aim)).key.removeprefix("refuse-")


def holding(card, seat="luis", phase="move", **position):
    return at(phase, **position | {seat: {"hand": [card], **position.get(seat, {})}})


def fighting(card, seat, **position):
    """Ana is about to roll against a zombie on the Town Square."""
    return holding(card, seat, zombies=[(0, 0)], **position)


def steps_left(game):
    settle(game)
    return game.ask.prompt.args["left"]


# Items


@pytest.mark.parametrize("card", WEAPONS)
def test_a_weapon_adds_to_every_roll_and_is_never_used_up(card):
    building, bonus = WEAPONS[card]
    game = found(card, building, fight=True)
    assert refused(game, ("use", card), seat=0) == "cards"
    play(game, 3 - bonus)
    assert ("shoot", 1) in game.ask.options
    play(game.back(), 4 - bonus)
    town = settle(game)
    assert (horde(town), town.players[0].items) == ([], [card])


@pytest.mark.parametrize("card", SUPPLIES)
def test_a_supply_is_used_once_and_only_up_to_the_cap(card):
    building, what, amount, most = SUPPLIES[card]
    for before, after in [(1, 1 + amount), (most - 1, most)]:
        game = found(card, building, **{what: before})
        assert getattr(game.state.players[0], what) == before
        town = game.interrupt(0, ("use", card)).state
        assert (getattr(town.players[0], what), town.players[0].items) == (after, [])
        assert discarded(town) == [card]
    assert refused(found(card, building, **{what: most}), ("use", card), seat=0) == "cards"


def test_roller_skates_give_two_more_squares_every_turn():
    game = found("roller-skates", "skate-shop")
    assert (steps_left(game), refused(game, ("use", "roller-skates"), seat=0)) == (9, "cards")
    game = at("zombies", luis={"items": ["roller-skates"], "hand": ["cactus", "yo-yo", "sneeze"]})
    assert steps_left(game.next_turn()) == 9


# Help


def test_steady_hand_adds_two_to_one_roll():
    game = holding("steady-hand", "ana", zombies=[(0, 0), (0, 0)])
    assert why_not(game, 0, "steady-hand") == "no-roll"
    play(game, 2)
    played(game, 0, "steady-hand")
    assert horde(settle(game)) == [(0, 0)]
    play(game, 2)
    assert ("shoot", 2) in game.ask.options


def new_dice(card, seat, *aim):
    """Ana's 3 is rolled again with many a seed's die. Gives each, and whether it killed."""
    results = set()
    for luck in range(40):
        game = fighting(card, seat, edit=lambda town, luck=luck: setattr(town, "chances", luck))
        play(game, 3)
        die = played(game, ["ana", "luis"].index(seat), card, *aim).turn.roll.die
        results.add((die, not horde(settle(game))))
    return results


def test_second_try_replaces_your_own_die():
    assert new_dice("second-try", "ana") == {(die, die >= 4) for die in range(1, 7)}
    game = fighting("second-try", "luis")
    play(game, 3)
    assert why_not(game, 1, "second-try") == "no-roll"


def test_sprint_gives_three_more_squares_for_one_move():
    game = holding("sprint", "ana")
    assert why_not(game, 0, "sprint", 1) == "aim"
    play(game, ("go", (4, 0)), ("go", (1, 0)))
    played(game, 0, "sprint")
    assert steps_left(game) == 3
    assert play(game, STOP).players[0].stride == 0


def test_sprint_out_of_turn_waits_for_the_next_move():
    game = holding("sprint")
    played(game, 1, "sprint")
    assert steps_left(game) == 7
    play(game, STOP, ["cactus", "yo-yo", "raccoon"])
    assert steps_left(game) == 10


@pytest.mark.parametrize("before", [0, 3, -3])
def test_sprint_after_a_failed_take_off_waits_for_the_next_move(before):
    game = holding("sprint", "ana", tiles=HELIPAD, ana={"square": (6, 0), "stride": before})
    decide(game, TAKE_OFF, 1)
    played(game, 0, "sprint")
    assert settle(game).players[0].stride == 3


def test_hot_chocolate_gives_a_life_in_any_building():
    game = holding("hot-chocolate", tiles=DRUG_STORE, luis=INDOORS)
    assert played(game, 1, "hot-chocolate").players[1].lives == 4
    game = holding("hot-chocolate", tiles=DRUG_STORE, luis={"square": (6, 0)})
    assert why_not(game, 1, "hot-chocolate") == "pawn-where"
    game = holding("hot-chocolate", tiles=DRUG_STORE, luis=INDOORS | {"lives": 5})
    assert why_not(game, 1, "hot-chocolate") == "full-lives"


# At a rival


def test_banana_peel_takes_two_from_a_rivals_roll():
    game = fighting("banana-peel", "luis")
    assert why_not(game, 1, "banana-peel", 0) == "no-roll"
    play(game, 5)
    assert why_not(game, 1, "banana-peel", 2) == "no-roll"
    played(game, 1, "banana-peel", 0)
    assert game.ask.options == [("shoot", 1), LOSE_A_LIFE]


def test_sneeze_replaces_a_rivals_die():
    assert new_dice("sneeze", "luis", 0) == {(die, die >= 4) for die in range(1, 7)}
    assert why_not(fighting("sneeze", "luis"), 1, "sneeze", 0) == "no-roll"


def test_chewing_gum_takes_three_squares_from_a_rival_in_the_street_but_only_once():
    game = holding("chewing-gum", marta={"hand": ["chewing-gum"]})
    played(game, 1, "chewing-gum", 0)
    assert (steps_left(game), why_not(game, 2, "chewing-gum", 0)) == (4, "slowed")
    game = holding("chewing-gum", tiles=DRUG_STORE, ana=INDOORS)
    assert why_not(game, 1, "chewing-gum", 0) == "pawn-where"


def test_chewing_gum_ends_a_move_that_has_gone_further_than_that():
    game = holding("chewing-gum")
    play(game, ("go", (4, 0)), ("go", (3, 0)))
    played(game, 1, "chewing-gum", 0)
    ana = game.next().state.players[0]
    assert (game.entry.rule, ana.square, ana.stride) == ("zombies.rest", (3, 0), 0)


def test_torn_pocket_loses_a_rival_two_bullets_or_all_they_have():
    for before, after in [(3, 1), (1, 0)]:
        town = played(holding("torn-pocket", marta={"bullets": before}), 1, "torn-pocket", 2)
        assert [player.bullets for player in town.players] == [3, 3, after]
    assert (
        why_not(holding("torn-pocket", marta={"bullets": 0}), 1, "torn-pocket", 2) == "no-bullets"
    )


def test_gust_of_wind_moves_a_rival_in_the_street_up_to_two_steps():
    game = holding("gust-of-wind", tiles=DRUG_STORE, marta=INDOORS)
    assert why_not(game, 1, "gust-of-wind", 2, (6, 0)) == "pawn-where"
    for square in [(3, 0), (0, 0), (1, 1)]:
        assert why_not(game, 1, "gust-of-wind", 0, square) == "shift"
    assert played(game, 1, "gust-of-wind", 0, (2, 0)).players[0].square == (2, 0)
    assert steps_left(game) == 7


def test_gust_of_wind_onto_a_zombie_means_a_fight_in_the_rivals_own_move():
    game = holding("gust-of-wind", zombies=[(2, 0)])
    played(game, 1, "gust-of-wind", 2, (2, 0))
    assert game.ask.rule == "zombies.move"
    game.back()
    played(game, 1, "gust-of-wind", 0, (2, 0))
    assert game.ask.rule == "zombies.fight"


def test_gust_of_wind_changes_the_way_back_for_a_rival_who_has_walked():
    game = holding("gust-of-wind", zombies=[(3, 0)])
    play(game, ("go", (1, 0)))
    played(game, 1, "gust-of-wind", 0, (3, 0))
    assert play(game, 1, LOSE_A_LIFE, ("flee", (2, 0))).players[0].square == (2, 0)


def test_gust_of_wind_voids_a_waiting_roll():
    game = fighting("gust-of-wind", "luis")
    play(game, 6)
    played(game, 1, "gust-of-wind", 0, (1, 0))
    assert (horde(settle(game)), game.ask.rule) == ([(0, 0)], "zombies.move")


def test_raccoon_discards_the_item_that_its_player_picks():
    game = holding("raccoon", ana={"items": ["cactus", "bandages"]}, marta={"hand": ["yo-yo"]})
    assert why_not(game, 1, "raccoon", 2, "yo-yo") == "no-items"
    assert why_not(game, 1, "raccoon", 0, "yo-yo") == "action"
    town = played(game, 1, "raccoon", 0, "cactus")
    assert (town.players[0].items, discarded(town)) == (["bandages"], ["cactus", "raccoon"])


def test_hiccups_discards_a_card_from_a_rivals_hand_at_random():
    hand, kept = {"hand": ["sprint", "cactus"], "items": ["yo-yo"]}, set()
    for luck in range(10):
        game = holding("hiccups", ana=hand, edit=lambda t, luck=luck: setattr(t, "chances", luck))
        town = played(game, 1, "hiccups", 0)
        assert sorted(town.players[0].hand + discarded(town)) == ["cactus", "hiccups", "sprint"]
        kept.add(*town.players[0].hand)
    assert kept == {"sprint", "cactus"}
    assert why_not(holding("hiccups", ana={"items": ["yo-yo"]}), 1, "hiccups", 0) == "no-cards"


# Zombies


def test_open_drain_adds_a_zombie_in_the_street_within_six_steps():
    game = holding("open-drain", tiles=DRUG_STORE, zombies=[(1, 0), (1, 0), (6, 0)])
    assert why_not(game, 1, "open-drain", (7, 0)) == "reach"
    assert why_not(game, 1, "open-drain", (1, 0)) == "crowded"
    assert why_not(game, 1, "open-drain", (1, 1)) == "no-ground"
    assert played(game, 1, "open-drain", (6, 0)).crowd((6, 0)) == 2
    game = holding("open-drain", tiles=DRUG_STORE, luis=INDOORS)
    assert why_not(game, 1, "open-drain", (5, -1)) == "square-where"


def test_creaky_door_adds_two_zombies_on_an_empty_square_indoors():
    game = holding("creaky-door", tiles=DRUG_STORE, zombies=[(7, -1)], luis={"square": (4, 0)})
    assert why_not(game, 1, "creaky-door", (6, 0)) == "square-where"
    assert why_not(game, 1, "creaky-door", (7, -1)) == "crowded"
    assert horde(played(game, 1, "creaky-door", (5, -1))) == [(5, -1), (5, -1), (7, -1)]


def test_whistle_moves_one_zombie_up_to_two_steps():
    game = holding("whistle", zombies=[(3, 0), (3, 0), (4, 0), (4, 0)])
    assert why_not(game, 1, "whistle", (2, 0), (1, 0)) == "no-zombie"
    assert why_not(game, 1, "whistle", (3, 0), (0, 0)) == "shift"
    assert why_not(game, 1, "whistle", (3, 0), (4, 0)) == "crowded"
    assert horde(played(game, 1, "whistle", (3, 0), (1, 0))) == [(1, 0), (3, 0), (4, 0), (4, 0)]


def test_falling_piano_removes_one_zombie_in_the_street():
    zombies = [(3, 0), (3, 0), (6, -1)]
    game = holding("falling-piano", tiles=DRUG_STORE, zombies=zombies, luis={"square": (4, 0)})
    assert why_not(game, 1, "falling-piano", (6, -1)) == "square-where"
    assert why_not(game, 1, "falling-piano", (2, 0)) == "no-zombie"
    assert horde(played(game, 1, "falling-piano", (3, 0))) == [(3, 0), (6, -1)]


def test_falling_piano_before_the_roll_is_no_fight_and_after_it_is():
    game = fighting("falling-piano", "ana")
    played(game, 0, "falling-piano", (0, 0))
    assert play(game, STOP).players[0].lives == 4
    play(game.go(0), 1)
    played(game, 0, "falling-piano", (0, 0))
    assert play(game, STOP).players[0].lives == 3


def test_falling_piano_gives_its_player_the_first_claim_to_the_counter():
    game = fighting("falling-piano", "marta", counters={(0, 0): "bullet"})
    played(game, 2, "falling-piano", (0, 0))
    assert [player.bullets for player in settle(game).players] == [3, 3, 4]
