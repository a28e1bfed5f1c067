"""`Game.situation`: what a teacher may type, what is refused, and what happens first."""

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rulesengine import Game, PasoError
from rulesengine.core import REGISTRY
from rulesengine.game import saved
from tests.engine.games.pig import PIG

PANIC, ZOMBIES = "panic", "zombies"


def rules(game, entries=4):
    return [entry.rule.partition(".")[2] for entry in game.go(entries).entries]


@pytest.mark.parametrize(
    ("name", "phase"), [(box.name, phase) for box in REGISTRY.values() for phase in box.phases]
)
def test_any_phase_comes_next(name, phase):
    game = Game.situation(name, phase, bots="careful")
    assert (game.cursor, game.state.phase, game.next().entry.phase) == (0, phase, phase)


def test_ana_has_one_life_and_rolls_a_two():
    game = Game.situation(ZOMBIES, players=[{"lives": 1}], zombies=[(0, 0)], dice=[2]).end()
    assert game.settings.bots == (None, "careful", "careful")
    assert game.ask.options == [("shoot", 2), ("lose-life",)]  # a 4 is needed, at 1 a bullet
    assert game.answer(("lose-life",)).next().entry.rule == "zombies.death"


def test_dice_and_draws_come_in_order_and_again_after_going_back():
    game = Game.situation(PANIC, "dice", [{"hand": "red red blue"}], dice=[4, 1], draws="saw clock")
    for _ in range(2):
        ana = game.go(0).until("draw").state.players[0]
        assert (ana.saws["left-leg"], ana.saws["head"], ana.hand[3:]) == (1, 1, ["saw", "clock"])


def test_scripted_dice_are_rolled_by_seat_0_if_nobody_has_swapped():
    assert Game.situation(PANIC, "dice", dice=[1]).next().state.players[0].saws["head"] == 1


def test_what_a_teacher_would_type_is_the_same_as_the_tidy_form():
    tidy = {"hand": ["red", "joker-red"], "left-leg": 2, "motors_off": ["arms"], "resting": False}
    typed = {"Hand": "Red, joker_red", "left_leg": np.int64(2), "Motors-Off": "ARMS", "head": 0.0}
    one = Game.situation(PANIC, "keep", [tidy], dice=[6, 2], marker=4, mode="easy", set_size=4)
    fields = {"Marker": np.int8(4), "mode": " Easy", "options": {"set-size": np.int64(4)}}
    assert saved(Game.situation("Panic", "KEEP", typed, dice=np.array([6, 2]), **fields)) == saved(
        one
    )
    one = Game.situation(
        ZOMBIES, tiles=[("toy-store", (2, 0), 1)], zombies=[(1, 0)], counters=[((2, 0), "?life")]
    )
    fields = {"tiles": ["Toy Store", [2, 0], 1], "counters": {(2, 0): "? Life"}}
    assert saved(Game.situation(ZOMBIES, zombies=np.array([1, 0]), **fields)) == saved(one)


def test_seats_are_named_and_filled():
    game = Game.situation(ZOMBIES, players=[{"name": "luis"}], bots=[None, None], seed=7, lang="es")
    assert (game.settings.names, game.settings.people) == (("luis", "Diego", "Marta"), [0, 1])
    assert (game.settings.seed, game.lang) == (7, "es")
    assert Game.situation(PANIC, players=["Eva", "Teo"]).settings.names == ("Eva", "Teo")
    table = Game.situation(PANIC, players=[{"hand": ["red"] * 5}, *[{}] * 5]).state
    assert [len(each.hand) for each in table.players] == [5] * 6
    assert table.pile["red"] == 0


def test_the_pile_has_the_tiles_that_are_not_down_so_the_game_can_be_won():
    assert Game.situation(ZOMBIES).state.tiles_left() == 30 - 5
    assert Game.situation(ZOMBIES, tiles=[("hospital", (2, 0))]).state.tiles_left() == 30 - 6
    assert Game.situation(ZOMBIES, tiles=[("helipad", (2, 0))]).state.tiles_left() == 0
    assert Game.situation(ZOMBIES, "tiles", draws="helipad").next().state.turn.drawn == "helipad"
    assert "escaped" in Game.situation(ZOMBIES, quick=True, bots="careful").end().endings.values()


@pytest.mark.parametrize(
    ("name", "fields", "words"),
    [
        (PANIC, {"markr": 2}, ("'markr'", "marker", "set_size")),
        (PANIC, {"marker": 13}, ("marker", "13", "12")),
        (PANIC, {"marker": True}, ("marker", "True")),
        (PANIC, {"phase": "move"}, ("phase", "'move'", "swap, kept")),
        (PANIC, {"phase": "setup", "marker": 3}, ("marker", "setup")),
        (PANIC, {"bots": np.array([1, 2])}, ("1", "careful")),
        (PANIC, {"mode": "hard"}, ("mode", "easy")),
        (PANIC, {"players": [{}] * 7}, ("7", "6")),
        (PANIC, {"players": [3]}, ("players[0]", "hand")),
        (PANIC, {"players": [{"left-lg": 1}]}, ("players[0]", "'left-lg'", "right-leg")),
        (PANIC, {"players": [{"head": 1, "Head": 2}]}, ("players[0]", "head")),
        (PANIC, {"players": [{}, {"swapped": -1}]}, ("players[1].swapped", "-1", "5")),
        (PANIC, {"players": [{"hand": "red " * 6}]}, ("players[0].hand", "6", "5")),
        (PANIC, {"players": [{"hand": "red pink"}]}, ("hand[1]", "'pink'", "yellow")),
        (PANIC, {"players": [{"hand": "joker " * 4}] * 2}, ("players[1].hand", "joker", "2")),
        (PANIC, {"dice": [2, 7]}, ("dice[1]", "7", "6")),
        (PANIC, {"draws": ["joker"], "jokers": False}, ("draws[0]", "'joker'", "clock")),
        (PANIC, {"draws": ["joker"] * 7}, ("draws", "joker", "6")),
        (ZOMBIES, {"players": [{"lives": 9}]}, ("players[0].lives", "9", "5")),
        (ZOMBIES, {"players": [{"square": (1, 1)}]}, ("players[0].square", "(1, 1)", "(1, 0)")),
        (ZOMBIES, {"players": [{"square": "here"}]}, ("players[0].square", "(0, 0)")),
        (ZOMBIES, {"players": [{"hand": "umbrella"}]}, ("'umbrella'", "z6")),
        (ZOMBIES, {"players": [{"hand": ["big-hammer"] * 2}]}, ("big-hammer", "1")),
        (ZOMBIES, {"players": [{"items": ["sprint"]}]}, ("'sprint'", "cactus")),
        (ZOMBIES, {"zombies": [(0, 0)] * 3}, ("zombies[2]", "(0, 0)", "2")),
        (ZOMBIES, {"zombies": [(9, 9)]}, ("zombies[0]", "(9, 9)", "(3, 0)")),
        (ZOMBIES, {"tiles": [("hospitl", (2, 0), 1)]}, ("'hospitl'", "hospital")),
        (ZOMBIES, {"tiles": [("hospital", (2, 0), 0)]}, ("tiles[0]", ": 1.")),
        (ZOMBIES, {"tiles": [("hospital", (5, 0), 0)]}, ("tiles[0]", "(2, 0)")),
        (ZOMBIES, {"tiles": [("hospital", (1, 0), 0)]}, ("(1, 0)", "(2, 0)")),
        (ZOMBIES, {"draws": ["unicorn"]}, ("'unicorn'", "hospital", "sprint")),
        (ZOMBIES, {"phase": "cards", "draws": ["hospital"]}, ("'hospital'", "sprint")),
        (ZOMBIES, {"pile": ["bend"], "draws": ["hospital"]}, ("draws[0]", "bend")),
        (PIG, {"pott": 1}, ("pott", "pot")),
    ],
)
def test_a_mistake_gets_one_line_that_names_it_and_the_valid_values(name, fields, words):
    with pytest.raises(PasoError) as caught:
        Game.situation(name, lang="es", **fields)
    spanish, english = str(caught.value), caught.value.text("en")
    assert spanish != english
    for line in (spanish, english):
        assert "\n" not in line
        assert [word for word in words if word not in line] == []


class TestWhatThePositionCausesHappensFirst:
    @pytest.mark.parametrize("phase", ["round", *REGISTRY[PANIC].phases])
    def test_on_the_blackout_those_with_every_saw_at_base_escape(self, phase):
        game = Game.situation(
            PANIC, phase, [{"hand": "red"}, {"head": 1}], marker=2, bots="careful"
        )
        assert game.next().endings == {"Ana": "escaped"}
        assert not any(entry.seat == 0 for entry in game.end().entries)

    def test_but_not_in_a_game_with_no_blackout(self):
        assert Game.situation(PANIC, marker=2, blackout=False).end().endings == {}

    @pytest.mark.parametrize(("marker", "ending"), [(0, "rescued"), (12, "gears")])
    def test_the_ends_of_the_meter_end_the_game(self, marker, ending):
        game = Game.situation(PANIC, marker=marker).next()
        assert game.endings == {"Ana": ending, "Luis": ending}

    def test_a_head_saw_on_red_beheads_before_anyone_is_rescued(self):
        game = Game.situation(PANIC, players=[{"head": 4}], marker=0).end()
        assert game.endings == {"Ana": "beheaded", "Luis": "rescued"}

    @pytest.mark.parametrize("seat", [0, 1])
    @pytest.mark.parametrize("phase", ["warm-up", "turn", *REGISTRY[ZOMBIES].phases])
    def test_with_no_lives_you_start_again_and_the_game_goes_on(self, phase, seat):
        players = [{}] * seat + [{"lives": 0, "bullets": 1, "square": (3, 0)}]
        game = Game.situation(ZOMBIES, phase, players, bots="careful").next()
        player = game.state.players[seat]
        assert (player.square, player.lives, player.bullets) == ((0, 0), 3, 3)
        assert game.go(40).cursor == 40

    def test_a_zombie_on_your_square_is_fought_and_a_counter_is_picked_up(self):
        assert rules(Game.situation(ZOMBIES, zombies=[(0, 0)]), 1) == ["fight"]
        game = Game.situation(ZOMBIES, "cards", [{}, {"square": (1, 0)}], counters={(1, 0): "life"})
        assert game.next().state.players[1].lives == 4

    @pytest.mark.parametrize("mode", ["normal", "easy", "last"])
    def test_from_a_position_edited_at_any_moment(self, mode):
        game = Game(PANIC, seed=3, mode=mode, bots="random")
        while not game.state.endings and game.cursor < 80:
            table = game.state
            table.marker, table.players[0].saws = 2, dict.fromkeys(table.players[0].saws, 0)
            edited = game.from_position(table).end()
            assert edited.endings["Ana"] == "escaped"
            assert edited.go(0).until("panic.end-escape").entry.round == table.round
            game.next()


@settings(max_examples=12, derandomize=True, deadline=None)
@given(st.integers(0, 10**6), st.sampled_from(["careful", "random"]))
@pytest.mark.parametrize(
    ("name", "options"),
    [
        (PANIC, {}),
        (PANIC, {"mode": "last", "blackout": False}),
        (ZOMBIES, {"quick": True}),
    ],
)
def test_a_real_games_position_causes_nothing_more(name, options, seed, bots):
    game = Game(name, seed=seed, bots=bots, **options)
    while not game.over and game.cursor < 250:
        assert game.from_position(game.state).state == game.state
        game.next()


NUMBERS = st.integers(-1, 6) | st.sampled_from([2.5, 13, True, "2", np.int64(1)])
JUNK = st.recursive(
    st.none() | st.floats() | st.integers() | st.text(max_size=4) | st.binary(max_size=2),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.integers(0, 1), inner),
    max_leaves=4,
)


def mostly(valid):
    return st.integers(0, 11).flatmap(lambda n: JUNK if n == 11 else valid)


def some(words, most=4):
    return st.lists(st.sampled_from(words.split()), max_size=most)


def table(**fields):
    return st.fixed_dictionaries({}, optional={key: mostly(each) for key, each in fields.items()})


TOKENS = some("red blue joker saw clock joker-red spent-saw", 5)
CARDS = some("sprint cactus hiccups whistle umbrella", 3)
TILES = "hospital straight helipad bend front-gate"
SQUARE = st.tuples(st.integers(-1, 6), st.just(0))
SMALL = st.integers(0, 4) | NUMBERS
SITUATIONS = {
    PANIC: table(
        phase=st.sampled_from(["setup", "round", *REGISTRY[PANIC].phases]),
        players=st.lists(
            table(hand=TOKENS, head=SMALL, left_leg=SMALL, swapped=SMALL, resting=st.booleans()),
            max_size=6,
        ),
        marker=st.integers(0, 12),
        pile=some("red blue saw"),
        dice=st.lists(st.integers(1, 6), max_size=3),
        draws=some("red blue saw"),
        mode=st.sampled_from(["easy", "last"]),
        jokers=st.booleans(),
    ),
    ZOMBIES: table(
        phase=st.sampled_from(["setup", "warm-up", "turn", *REGISTRY[ZOMBIES].phases]),
        players=st.lists(
            table(square=SQUARE, lives=SMALL, hand=CARDS, items=some("cactus", 1), stride=SMALL),
            max_size=3,
        ),
        tiles=st.lists(
            st.tuples(st.sampled_from(TILES.split()), mostly(st.just((2, 0)))), max_size=1
        ),
        pile=some(TILES),
        zombies=st.lists(mostly(SQUARE), max_size=3),
        counters=st.dictionaries(SQUARE, mostly(st.sampled_from(["life", "?bullet"])), max_size=2),
        deck=some("sprint cactus"),
        walked=SMALL,
        dice=st.lists(st.integers(1, 6), max_size=3),
        draws=some("sprint hospital life", 2),
        expansions=st.sampled_from(["z2", ["z6"]]),
    ),
}


@pytest.mark.slow
@settings(max_examples=80, derandomize=True, deadline=None, suppress_health_check=HealthCheck)
@given(st.data())
@pytest.mark.parametrize("name", SITUATIONS)
def test_anything_is_either_refused_in_a_line_or_plays_to_the_end_and_saves(name, data):
    try:
        game = Game.situation(name, bots="careful", **data.draw(SITUATIONS[name]))
    except PasoError as error:
        lines = {error.text(lang) for lang in ("es", "en")}
        assert len(lines) == len("\n".join(lines).splitlines()) == 2
        return
    assert game.end().over
    assert Game.load(saved(game).encode()).entries == game.entries


def test_a_draw_that_a_choice_has_made_impossible_is_not_passed_over_in_silence():
    game = Game.situation(ZOMBIES, draws=["sprint"], lang="en").answer(("stop",))
    with pytest.warns(UserWarning, match="zombies.tiles could not be sprint"):
        game.until("zombies.tiles")
