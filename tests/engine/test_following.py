"""A game that is followed at a real table: entered rolls and draws, and corrections."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesengine import Game, PasoError, Refused
from rulesengine.core.asks import Chance
from rulesengine.core.text import LANGUAGES
from rulesengine.game import saved
from rulesengine.panic.course import positions as panic
from rulesengine.zombies.course import positions as zombies


def panic_at(phase, *players, marker=None, **options):
    position = panic.arrange(Game("panic", seed=1, **options), phase, players, marker).state
    return Game("panic", followed=True, lang="en", **options).from_position(position)


def zombies_at(phase, *players, expansions=(), **fields):
    game = Game("zombies", followed=True, lang="en", expansions=expansions)
    return zombies.arrange(game, phase, players, **fields)


def refusal(game, action):
    with pytest.raises(Refused) as refused:
        game.correct(action)
    return refused.value.rule


def test_it_waits_for_each_real_token_and_tells_what_was_entered():
    game = Game("panic", 2, followed=True, lang="en").end()
    assert (game.ask.seat, game.ask.options[0], game.end().cursor) == (0, "blue", 3)
    assert game.ask_after("red", "red").weights["red"] == 10
    with pytest.raises(PasoError, match="not enough"):
        game.answer("red")
    game.answer("red", "red", "joker", "saw", "clock")
    assert sorted(game.state.players[0].hand) == ["clock", "joker", "red", "red", "saw"]
    assert game.ask.seat == 1


def test_only_a_followed_game_is_corrected():
    with pytest.raises(PasoError, match="Only a followed game"):
        Game("panic").until("dice").correct(("marker", 1))


class TestPanic:
    def test_a_correction_is_an_entry_and_undo_takes_it_back(self):
        game = panic_at("dice", {"swapped": 1})
        before = game.state
        assert game.correct(("marker", 1)).state.marker == 7
        assert game.entry.rule == "panic.corrections"
        assert (
            game.correct(("saw", 1, "head", 1)).explain().startswith("Correction: Luis's head saw")
        )
        assert (game.undo().undo().state, list(game.entries)) == (before, [])

    @pytest.mark.parametrize(
        ("marker", "way", "ending"), [(1, -1, "rescued"), (11, 1, "gears"), (3, -1, "escaped")]
    )
    def test_the_square_that_the_marker_is_put_on_does_what_it_does(self, marker, way, ending):
        game = panic_at("dice", marker=marker).correct(("marker", way))
        assert refusal(game, ("marker", -way)) == "panic.corrections"
        assert set(game.end().endings.values()) == {ending}

    def test_someone_who_is_put_out_does_not_spend_the_six_that_they_had_rolled(self):
        game = panic_at("dice", {"swapped": 1, "head": 3}, {"swapped": 1}).answer(6)
        game.correct(("saw", 0, "head", 1)).end()
        assert (game.endings, game.ask.seat) == ({"Ana": "beheaded"}, 1)

    def test_a_saw_comes_back_from_red_but_never_leaves_its_track(self):
        game = panic_at("dice", {"left-arm": 4})
        assert refusal(game, ("saw", 0, "left-arm", 1)) == refusal(game, ("saw", 0, "head", -1))
        assert game.correct(("saw", 0, "left-arm", -1)).state.players[0].saws["left-arm"] == 3

    def test_a_wrong_token_goes_back_and_the_right_one_comes_from_the_pile(self):
        game = panic_at("swap", {"hand": "red red blue saw joker-red"})
        pile = game.state.pile
        assert refusal(game, ("token", 0, "green", 1)) == refusal(game, ("token", 0, "clock", -1))
        game.correct(("token", 0, "joker", -1)).correct(("token", 0, "green", 1))
        assert sorted(game.state.players[0].hand) == ["blue", "green", "red", "red", "saw"]
        assert game.state.pile == pile | {"joker": pile["joker"] + 1, "green": pile["green"] - 1}

    def test_a_motor_that_is_switched_off_stops_the_next_advance(self):
        game = panic_at("dice", {"swapped": 1}).correct(("motor", 0, "arms"))
        assert game.answer(2).next().entry.rule == "panic.motor"
        assert (
            game.correct(("motor", 0, "head"))
            .correct(("motor", 0, "head"))
            .state.players[0]
            .motors_off
            == []
        )


class TestZombies:
    def test_a_wrong_tile_goes_back_to_the_pile_and_what_stood_on_its_street_stays(self):
        tiles = [("florist", (2, 0), 0)]
        game = zombies_at("move", tiles=tiles, pile=["straight"], zombies=[(6, 0), (6, -1)])
        town = game.correct(("tile", "straight", (2, 0))).state
        assert (town.city.at[2, 0].name, town.piles["z1"].tiles()) == ("straight", ["florist"])
        assert list(town.zombies) == [(6, 0)]
        town = game.correct(("lift", (2, 0))).correct(("tile", "florist", (0, 2))).state
        assert ((2, 0) in town.city.at, town.city.at[0, 2].name) == (False, "florist")

    def test_a_tile_is_turned_to_the_next_way_that_fits(self):
        game = zombies_at("move", tiles=[("florist", (2, 0), 0)])
        assert (
            game.correct(("turn", (2, 0))).state.city.building((7, 0)) == "florist"
        )  # the door, from north to east

    def test_the_map_stays_whole_and_nobody_is_left_in_the_air(self):
        tiles = [("straight", (2, 0), 1), ("florist", (3, 0), 0)]
        game = zombies_at("move", {"square": (9, 0)}, tiles=tiles)
        for place in ((0, 0), (2, 0), (3, 0), (7, 7)):
            assert refusal(game, ("lift", place)) == "zombies.corrections"

    def test_a_counter_is_put_down_face_down_and_may_be_either_kind_or_is_taken_away(self):
        game = zombies_at("move", counters=[((0, 3), "life")]).correct(("counter", "none", (0, 3)))
        assert game.state.counters == {}
        game.correct(("counter", "face-down", (1, 0))).answer(("go", (1, 0))).end()
        assert sorted(game.ask.options) == ["bullet", "life"]

    def test_none_of_our_cards_is_dealt_or_drawn(self):
        game = Game("zombies", followed=True, lang="en").end()
        assert game.explain().startswith("Deal 3 cards from your box")
        game = zombies_at("cards").next()
        assert game.explain().startswith("Ana draws cards from the deck")
        assert game.state.players[0].hand == []

    def test_a_real_weapon_turns_a_miss_into_a_kill(self):
        game = zombies_at("move", zombies=[(0, 0)])
        assert refusal(game, ("roll", 1)) == "zombies.corrections"
        assert game.answer(3).ask.prompt.key == "ask-miss"
        assert game.correct(("roll", 1)).next().entry.message.key == "kill"

    def test_lives_and_bullets_stay_within_the_rules(self):
        game = zombies_at("move", {"lives": 4.5, "bullets": 10}, {"lives": 1}, expansions="z4")
        assert game.correct(("lives", 0, 1)).state.players[0].lives == 5
        assert refusal(game, ("lives", 0, 1)) == "zombies.counter-cap"
        assert refusal(game, ("bullets", 0, 1)) == "zombies.bullets"
        assert refusal(game, ("lives", 1, -1)) == "zombies.death"
        assert game.correct(("half-life", 1, -1)).state.players[1].lives == 0.5

    def test_a_zombie_that_is_added_is_fought_and_one_that_is_removed_voids_the_roll(self):
        game = zombies_at("move").correct(("add", "zombie", (0, 0)))
        assert isinstance(game.ask, Chance)
        assert game.answer(1).correct(("remove", (0, 0))).ask.prompt.key == "ask-move"
        assert refusal(game, ("add", "zombie", (1, 1))) == "zombies.terrain"
        assert refusal(game, ("add", "dog", (0, 0))) == "zombies.corrections"

    def test_a_pawn_that_is_moved_takes_the_counter_there_and_walks_on_from_there(self):
        game = zombies_at("move", counters=[((0, 3), "life")]).correct(("pawn", 0, (0, 3)))
        assert game.next().state.players[0].lives == 4
        assert ("go", (-3, 0)) in game.ask.options  # 6 squares away
        assert ("go", (-3, 0)) not in game.correct(("steps", 0, -1)).correct(
            ("steps", 0, -1)
        ).ask.options


@settings(max_examples=6)
@given(seed=st.integers(0, 10**6))
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("panic", {"mode": "easy"}),
        ("panic", {"mode": "last", "kept_twice": False}),
        ("zombies", {"quick": True, "expansions": "z2,z4"}),
    ],
    ids=["easy", "last", "zombies"],
)
def test_any_corrections_leave_a_game_that_goes_on_is_told_and_is_saved(name, options, seed):
    game, random = Game(name, 3, followed=True, **options), Random(seed)
    while not game.over and game.cursor < 150:
        cursor, choice = game.cursor, game.corrections
        verb = random.choice(sorted({action[0] for action in choice.candidates}))
        action = random.choice([action for action in choice.candidates if action[0] == verb])
        if random.random() < 0.3 and not choice.why_not(action):
            game.correct(action)
        else:
            answers = []
            while ask := game.ask_after(*answers):
                assert ask.seat not in game.state.endings
                answers.append(random.choice(ask.options))
            game.answer(*answers) if answers else game.next()
        assert game.cursor == cursor + 1
        assert all(game.explain(lang=lang) for lang in LANGUAGES)
    assert Game.load(saved(game).encode()).entries == game.entries
