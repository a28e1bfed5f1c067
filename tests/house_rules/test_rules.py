"""Each figure does what its rule says, and a wrong one is refused in one line."""

import json
import pickle
from fractions import Fraction

import numpy as np
import pytest

from rulesengine import Game, PasoError, Refused, simulate
from rulesengine.game import saved
from tests.house_rules.tables import RANGES


def at(phase="move", ana=(), **fields):
    return Game.situation("zombies", phase, [dict(ana)], lang="en", **fields)


def keys(game):
    return [entry.message.key for entry in game.entries]


@pytest.mark.parametrize("steps", [1, 3, 8])
def test_a_pawn_walks_so_many_squares_and_no_more(steps):
    game = at(ana={"square": (-4, 0)}, steps=steps).end()
    assert max(x for verb, *to in game.ask.options for x, y in to if y == 0) == -4 + steps
    assert game.answer(("go", (-4 + steps, 0))).next().entry.rule == "zombies.rest"


def test_why_not_quotes_the_changed_figure():
    with pytest.raises(Refused, match="3 squares away, and Ana can walk 2"):
        at(steps=2).end().answer(("go", (3, 0)))
    full = at(
        ana={"lives": 4, "hand": ["hot-chocolate"], "square": (6, -1)},
        tiles=[("army-surplus", (2, 0), 0)],
        most_lives=4,
    )
    with pytest.raises(Refused, match="already has 4 lives") as refused:
        full.interrupt(0, ("play", "hot-chocolate"))
    assert "already has 4 lives" in pickle.loads(pickle.dumps(refused.value)).text("en")


@pytest.mark.parametrize("chasers", [1, 2, 4, 6])
def test_so_many_of_the_nearest_zombies_take_a_step(chasers):
    line = [(x, 0) for x in (-3, -2, -1, 0, 1, 2, 3)]
    players = [{"square": (0, 4)}, {"square": (-4, 0)}]
    game = Game.situation("zombies", "zombies", players, zombies=line, chasers=chasers).next()
    moved = [(x - 1, y) for x, y in line[:chasers]]
    assert sorted(game.state.zombies) == moved + line[chasers:]


@pytest.mark.parametrize("tiles", [1, 3, 5])
def test_a_turn_lays_so_many_tiles(tiles):
    game = Game("zombies", seed=1, tiles_per_turn=tiles).until("cards")
    first_turn = [entry for entry in game.entries if entry.active == game.state.first]
    assert sum(entry.message.key.startswith("lay") for entry in first_turn) == tiles


@pytest.mark.parametrize("needed", [2, 3, 5, 6])
@pytest.mark.parametrize("die", range(1, 7))
def test_the_roll_that_kills_and_the_bullets_that_make_it_up(needed, die):
    game = at(ana={"bullets": 9}, zombies=[(0, 0)], dice=[die], to_kill=needed).end()
    if die >= needed:
        assert "kill" in keys(game)
    else:
        assert game.ask.options == [("shoot", needed - die), ("lose-life",)]


@pytest.mark.parametrize(("to_kill", "needed"), [(2, 3), (4, 5), (6, 7)])
def test_special_zombies_stay_one_tougher(to_kill, needed):
    options = {"expansions": "z2", "special_zombies": True, "to_kill": to_kill}
    game = at(ana={"bullets": 9}, infected=[(0, 0)], dice=[1], **options).end()
    assert game.ask.options[0] == ("shoot", needed - 1)


@pytest.mark.parametrize("needed", [2, 5])
@pytest.mark.parametrize("die", range(1, 7))
def test_the_roll_that_takes_off(needed, die):
    helipad = {"tiles": [("helipad", (2, 0))], "dice": [die], "to_take_off": needed}
    game = at(ana={"square": (6, 0)}, **helipad).end()
    assert game.odds()[0].exact["within-1"] == Fraction(7 - needed, 6)
    assert game.answer(("take-off",)).over == (die >= needed)


def test_everyone_starts_and_starts_again_with_the_agreed_supplies():
    rules = {"start_lives": 6, "most_lives": 7, "start_bullets": 0, "hand_size": 5}
    for player in Game("zombies", 4, seed=1, **rules).until("zombies.warm-up").state.players:
        assert (player.lives, player.bullets, len(player.hand)) == (6, 0, 5)
    game = at(ana={"lives": 1, "bullets": 1}, zombies=[(0, 0)], dice=[1], **rules).end()
    ana = game.answer(("lose-life",)).until("zombies.death").next().state.players[0]
    assert (ana.lives, ana.bullets, len(ana.hand)) == (6, 0, 5)


@pytest.mark.parametrize(("lives", "after"), [(5, 6), (6.5, 7), (7, 7)])
def test_resting_stops_at_the_most_lives(lives, after):
    game = at(ana={"lives": lives}, most_lives=7).end().answer(("stop",))
    assert game.state.players[0].lives == after


@pytest.mark.parametrize(
    ("counter", "field", "most"), [("life", "lives", 4), ("bullet", "bullets", 12)]
)
@pytest.mark.parametrize("room", [0, 1])
def test_a_counter_is_taken_only_if_there_is_room(counter, field, most, room):
    rule = {f"most_{field}": most}
    game = at(ana={field: most - room}, counters={(1, 0): counter}, **rule).end()
    town = game.answer(("go", (1, 0))).end().state
    assert (getattr(town.players[0], field), bool(town.counters)) == (most, not room)


@pytest.mark.parametrize(("size", "after"), [(1, 2), (2, 2), (6, 6)])
def test_cards_are_drawn_up_to_the_hands_size(size, after):
    game = at("cards", {"hand": ["bandages", "steady-hand"]}, hand_size=size).end()
    assert len(game.state.players[0].hand) == after


@pytest.mark.parametrize("needed", [2, 5, 6])
def test_the_odds_of_a_fight_with_one_life_and_no_bullets_are_those_of_one_roll(needed):
    game = at(ana={"lives": 1, "bullets": 0}, to_kill=needed)
    assert game.odds()[0].exact["win"] == Fraction(7 - needed, 6)


def test_a_hint_walks_as_far_as_the_house_rule_allows():
    game = at(tiles=[("helipad", (2, 0))], steps=2).end()
    assert game.hint().action == ("go", (2, 0))


@pytest.mark.parametrize("size", [3, 4, 8])
def test_panics_hands_are_dealt_and_filled_to_their_size(size):
    dealt = Game("panic", 6, seed=1, hand_size=size).until("panic.order").state
    assert [len(player.hand) for player in dealt.players] == [size] * 6
    drawn = Game.situation("panic", "draw", [{"hand": "red"}], hand_size=size).next().state
    assert [len(player.hand) for player in drawn.players] == [size] * 2


def test_panics_odds_count_the_draws_that_fill_a_bigger_hand():
    ana = {"hand": "red red blue green yellow clock"}
    pile = "red saw saw clock"  # of four tokens, one makes the set
    game = Game.situation("panic", players=[ana], pile=pile, hand_size=6).end()
    assert game.odds(("swap", "clock"))[0].exact["set"] == Fraction(1, 4)


def test_a_position_from_another_game_takes_this_ones_house_rules():
    game = at(steps=2).from_position(at(steps=9).state).end()
    assert game.ask.prompt.args["left"] == 2


EVERY_RANGE = [(game, name, *ends) for game in RANGES for name, ends in RANGES[game].items()]


@pytest.mark.parametrize(("game", "name", "least", "most"), EVERY_RANGE)
def test_a_value_out_of_range_is_refused_with_the_range(game, name, least, most):
    for wrong in (least - 1, most + 1, True, 2.5, "3", None):
        with pytest.raises(PasoError) as caught:
            Game(game, **{name: wrong})
        assert f"{name} must be a whole number from {least} to {most}" in caught.value.text("en")
        assert f"entre {least} y {most}" in caught.value.text("es")


def test_a_number_from_pandas_will_do():
    assert json.loads(saved(Game("zombies", steps=np.int64(5))))["options"]["steps"] == 5


@pytest.mark.parametrize(
    ("game", "players", "options", "named"),
    [
        ("zombies", 3, {"start_lives": 6}, "most_lives"),
        ("zombies", 3, {"most_bullets": 2}, "start_bullets"),
        ("zombies", 11, {"hand_size": 5}, "50"),
        ("panic", 3, {"hand_size": 3, "set_size": 4}, "set_size"),
    ],
)
def test_what_cannot_go_together_is_refused_in_one_line(game, players, options, named):
    for begin in (Game, Game.situation, lambda game, **more: simulate(game, 1, **more)):
        with pytest.raises(PasoError) as caught:
            begin(game, players=players, **options)
        english, spanish = map(caught.value.text, ("en", "es"))
        assert english != spanish
        assert all(named in line and "\n" not in line for line in (english, spanish))


def test_a_save_holds_only_the_changed_figures_and_is_held_to_them():
    text = saved(Game("zombies", seed=1, steps=7, start_lives=8, most_lives=9).go(10))
    stored = json.loads(text)["options"]
    assert (stored["start_lives"], stored["most_lives"], "steps" in stored) == (8, 9, False)
    for wrong, cause in (('"most_lives":7', "start_lives"), ('"most_lives":11', "1 to 10")):
        with pytest.raises(PasoError, match=cause):
            Game.load(text.replace('"most_lives":9', wrong).encode(), "en")


def test_house_rules_go_with_an_owners_components_and_to_a_worker():
    mine = "tests/released/samples/format-1/zombies.toml"
    game = Game("zombies", seed=2, components=mine, steps=4).go(60)
    twin = pickle.loads(pickle.dumps(game))
    assert twin.box.parts == game.box.parts
    assert list(twin.go(150).entries) == list(game.go(150).entries)
    box = pickle.loads(pickle.dumps(game.box))
    assert "up to 4 squares" in box.rule_text("en", "zombies.move")
