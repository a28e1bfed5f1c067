"""Each of the expansions' 30 cards. Ana is seat 0 and Luis seat 1."""

import pytest

from rulesengine.zombies.components import STANDARD
from rulesengine.zombies.tiles import Tile
from tests.engine.reading import refused
from tests.engine.zombies.expansions.words import check, said
from tests.engine.zombies.expansions.zones import EVERY, FIRST, inside, steps_left
from tests.engine.zombies.maps import DRUG_STORE
from tests.engine.zombies.positions import STOP, at, discarded, play, settle

WEAPONS = {
    "folding-shovel": ("barracks", 2),
    "coat-stand": ("department-store", 1),
    "frying-pan": ("appliance-shop", 2),
    "canoe-paddle": ("boathouse", 1),
    "dumbbell": ("gym", 2),
    "long-ruler": ("administration", 1),
    "umbrella": ("subway-station", 1),
    "electric-guitar": ("record-shop", 2),
}
SUPPLIES = {
    "field-rations": ("mess-hall", "lives", 2),
    "ammo-box": ("armory", "bullets", 6),
    "milkshake": ("food-court", "lives", 3),
    "first-aid-kit": ("medical-school", "lives", 3),
    "strongbox": ("bank", "bullets", 5),
}
STREET, INDOORS = (5, 0), (6, -1)  # by the Drug Store, and in it
ARRIVALS = {  # who comes, where the card works and where it does not, and how they are named
    "cracked-flask": (["infected"], [STREET, INDOORS], "an infected human", "un infectado"),
    "big-sale": (["zombie"] * 2, [INDOORS], "2 zombies", "2 zombis"),
    "howl": (["dog"] * 2, [STREET], "2 zombie dogs", "2 perros zombis"),
    "school-bell": (["zombie"] * 2, [STREET], "2 zombies", "2 zombis"),
}


def test_every_card_has_a_test_of_its_own():
    cards = {card.name for pack in EVERY for card in STANDARD.cards_of(pack)}
    assert len(cards) == 30
    for card in cards - {*WEAPONS, *SUPPLIES, *ARRIVALS}:
        prefix = f"test_{card.replace('-', '_')}_"
        assert any(name.startswith(prefix) for name in globals()), card


def found(item, building, fight=False, **facts):
    """Ana has put an item on the table in its building, having been refused just outside."""
    design = STANDARD.tiles[building]
    in_town = design.zone == "z1"
    tiles = (Tile(design, (2, 0) if in_town else FIRST, turns) for turns in range(4))
    tile = next(tile for tile in tiles if "west" in tile.exits)

    def standing(square, **position):
        position |= {"tiles": [(building, tile.place, tile.turns)], "expansions": EVERY}
        position |= {"ana": {"square": square, "hand": [item], **facts}}
        return at("move", **position) if in_town else inside(design.zone, "move", **position)

    assert refused(standing(tile.exit_square("west")), ("play", item), seat=0) == "cards"
    game = standing(tile.indoors[0], zombies=tile.indoors[:fight])
    ana = game.interrupt(0, ("play", item)).state.players[0]
    assert (ana.hand, ana.items) == ([], [item])
    return game


def holding(card, seat="ana", **position):
    """In the town, with only the card's own expansion in play."""
    position[seat] = {"hand": [card], **position.get(seat, {})}
    return at("move", expansions=STANDARD.cards[card].deck, tiles=DRUG_STORE, **position)


def played(game, seat, card, *aim):
    town = game.interrupt(seat, ("play", card, *aim)).state
    assert (card in town.players[seat].hand, card in discarded(town)) == (False, True)
    return town


def why_not(game, seat, card, *aim):
    return game.any_time(seat).why_not(("play", card, *aim)).key.removeprefix("refuse-")


# Items


@pytest.mark.parametrize("card", WEAPONS)
def test_a_weapon_adds_to_a_roll_and_is_kept(card):
    building, bonus = WEAPONS[card]
    game = found(card, building, fight=True)
    check(said(game), f"adds {bonus} to", f"Suma {bonus} a")
    play(game, 4 - bonus)
    check(said(game), "makes 4", "llega a 4")
    town = settle(game)
    assert (town.zombies, town.players[0].items) == ({}, [card])


@pytest.mark.parametrize("card", SUPPLIES)
def test_supplies_are_used_once_and_give_no_more_than_can_be_held(card):
    building, what, amount = SUPPLIES[card]
    most = {"lives": 5, "bullets": 10}[what]
    for before, after in [(1, 1 + amount), (most - 1, most)]:
        town = found(card, building, **{what: before}).interrupt(0, ("use", card)).state
        ana = town.players[0]
        assert (getattr(ana, what), ana.items, discarded(town)) == (after, [], [card])


def test_hiking_boots_add_3_squares_and_are_kept():
    game = found("hiking-boots", "ranger-post")
    assert steps_left(game) == 10
    assert play(game, STOP).players[0].items == ["hiking-boots"]


# Help


def test_quick_march_adds_4_squares_to_one_move_in_the_street():
    game = holding("quick-march")
    played(game, 0, "quick-march")
    assert (steps_left(game), play(game, STOP).players[0].stride) == (11, 0)
    indoors = holding("quick-march", ana={"square": INDOORS})
    assert why_not(indoors, 0, "quick-march") == "pawn-where"


def test_free_sample_gives_2_bullets_in_a_building():
    game = holding("free-sample", ana={"square": INDOORS})
    assert played(game, 0, "free-sample").players[0].bullets == 5
    assert why_not(holding("free-sample"), 0, "free-sample") == "pawn-where"


@pytest.mark.parametrize(("lives", "after"), [(2.5, 3.5), (4.5, 5)])
def test_wild_berries_give_a_life_out_of_doors(lives, after):
    ana = {"square": (10, 1), "hand": ["wild-berries"], "lives": lives}
    game = inside("z4", "move", "woods", ana=ana)
    assert played(game, 0, "wild-berries").players[0].lives == after
    indoors = holding("wild-berries", ana={"square": INDOORS})
    assert why_not(indoors, 0, "wild-berries") == "pawn-where"


def test_top_marks_add_3_to_a_roll():
    game = holding("top-marks", zombies=[(0, 0)])
    assert why_not(game, 0, "top-marks") == "no-roll"
    play(game, 1)
    played(game, 0, "top-marks")
    check(said(game), "now 4", "queda en 4")
    assert settle(game).zombies == {}


# At a rival


@pytest.mark.parametrize(
    "card", ["paperwork", "wet-floor", "brambles", "surprise-test", "sewer-rat", "pickpocket"]
)
def test_a_card_for_a_rival_cannot_be_played_on_yourself(card):
    assert refused(holding(card), ("play", card, 0), seat=0) == "cards-target"


def test_paperwork_takes_2_squares_from_a_rival_anywhere():
    game = holding("paperwork", "luis", ana={"square": INDOORS})
    played(game, 1, "paperwork", 0)
    assert steps_left(game) == 5


def test_wet_floor_moves_a_rival_in_a_street_or_corridor_up_to_2_squares():
    game = inside("z3", "move", ana={"hand": ["wet-floor"]}, luis={"square": (5, 0)})
    assert why_not(game, 0, "wet-floor", 1, (2, 0)) == "shift"
    assert played(game, 0, "wet-floor", 1, (7, 0)).players[1].square == (7, 0)
    indoors = holding("wet-floor", luis={"square": INDOORS})
    assert why_not(indoors, 0, "wet-floor", 1, (6, 0)) == "pawn-where"


@pytest.mark.parametrize(("bullets", "left"), [(5, 2), (2, 0)])
def test_brambles_cost_a_rival_out_of_doors_3_bullets(bullets, left):
    game = holding("brambles", luis={"bullets": bullets})
    assert played(game, 0, "brambles", 1).players[1].bullets == left
    indoors = holding("brambles", luis={"square": INDOORS})
    assert why_not(indoors, 0, "brambles", 1) == "pawn-where"


def test_surprise_test_makes_a_rival_roll_again():
    game = holding("surprise-test", "luis", zombies=[(0, 0)])
    play(game, 6)
    game.interrupt(1, ("play", "surprise-test", 0), 2)
    assert (settle(game).crowd((0, 0)), game.ask.options[0]) == (1, ("shoot", 2))


def test_sewer_rat_takes_1_from_a_rivals_roll():
    game = holding("sewer-rat", "luis", zombies=[(0, 0)])
    play(game, 4)
    played(game, 1, "sewer-rat", 0)
    assert (settle(game).crowd((0, 0)), game.ask.options[0]) == (1, ("shoot", 1))


def test_pickpocket_makes_a_rival_drop_a_card_from_the_hand():
    game = holding("pickpocket", luis={"hand": ["sprint", "sinkhole"], "items": ["cactus"]})
    assert why_not(game, 0, "pickpocket", 2) == "no-cards"
    town = game.interrupt(0, ("play", "pickpocket", 1), "sprint").state
    assert (town.players[1].hand, town.players[1].items) == (["sinkhole"], ["cactus"])
    assert town.decks["z1"].discards["sprint"] == 1


# Zombies


@pytest.mark.parametrize("card", ARRIVALS)
@pytest.mark.parametrize("square", [STREET, INDOORS])
def test_a_card_brings_its_kind_of_zombie_to_its_kind_of_square(card, square):
    kinds, squares, english, spanish = ARRIVALS[card]
    game = holding(card, ana={"square": (3, 0)})
    if square in squares:
        assert played(game, 0, card, square).zombies == {square: tuple(kinds)}
        check(said(game), english, spanish)
    else:
        assert why_not(game, 0, card, square) == "square-where"


def test_rubber_bone_moves_any_zombie_up_to_3_squares():
    game = holding("rubber-bone", dogs=[(1, 0)], zombies=[(0, 1)])
    assert ("play", "rubber-bone", (0, 1), (0, 4)) in game.any_time(0).options
    assert why_not(game, 0, "rubber-bone", (1, 0), (5, 0)) == "shift"
    assert played(game, 0, "rubber-bone", (1, 0), (4, 0)).zombies[4, 0] == ("dog",)
    check(said(game), "a zombie dog 3 squares", "un perro zombi 3 casillas")


def test_sinkhole_removes_one_zombie_from_a_street():
    game = holding("sinkhole", ana={"square": (3, 0)}, zombies=[STREET, STREET, INDOORS])
    assert why_not(game, 0, "sinkhole", INDOORS) == "square-where"
    assert played(game, 0, "sinkhole", STREET).crowd(STREET) == 1
