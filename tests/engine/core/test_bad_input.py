import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesengine import Game, PasoError, simulate
from rulesengine.core.options import read_option
from rulesengine.panic.box import BOX as PANIC


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "chess"}, "no game called 'chess'. Choose from: panic"),
        ({"game": None}, "no game called None"),
        ({"lang": "fr"}, "no language called 'fr'. Choose from: es, en"),
        ({"players": 1}, "for 2 to 6 players, not 1"),
        ({"players": 7}, "for 2 to 6 players, not 7"),
        ({"players": "3"}, "for 2 to 6 players, not '3'"),
        ({"players": 3.0}, "for 2 to 6 players, not 3.0"),
        ({"players": 10**5000}, "for 2 to 6 players"),
        ({"players": ["Ana", " ana "]}, "Two players are called 'ana'"),
        ({"players": ["Ana", ""]}, "'' will not work as a name"),
        ({"players": ["Ana", 7]}, "7 will not work as a name"),
        ({"players": ["Ana", "a\nb"]}, "on one line"),
        ({"players": ["Ana", "x" * 10_000]}, "1 to 40 characters"),
        ({"seed": "1"}, "seed must be a whole number"),
        ({"seed": True}, "seed must be a whole number"),
        ({"seed": -1}, "seed must be a whole number from 0"),
        ({"bots": "clever"}, "no bot called 'clever'. Choose from: careful, random"),
        ({"bots": [None]}, "one item for each of the 3 players, and it has 1"),
        ({"speed": 2}, "no option called 'speed'. Choose from: mode, jokers, set_size"),
        ({"mode": "hard"}, "mode cannot be 'hard'. Choose from: 'normal', 'easy', 'last'"),
        ({"jokers": 0}, "jokers cannot be 0. Choose from: True, False"),
        ({"set_size": "4"}, "set_size cannot be '4'. Choose from: 3, 4, 5"),
    ],
    ids=lambda value: "-".join(value) if isinstance(value, dict) else "",
)
def test_a_wrong_argument_gets_one_line_with_the_cause(arguments, message):
    with pytest.raises(PasoError) as caught:
        Game(**{"game": "panic"} | arguments)
    assert message in str(caught.value)
    assert "\n" not in str(caught.value)
    assert len(str(caught.value)) < 200
    assert caught.value.text("es") != caught.value.text("en")


def test_errors_follow_the_games_language_and_else_the_machines(monkeypatch):
    with pytest.raises(PasoError, match="de 2 a 6 jugadores"):
        Game("panic", 9, lang="es")
    with pytest.raises(PasoError) as caught:
        Game("panic", lang="es").explain(3)
    assert str(caught.value) == caught.value.text("es")
    monkeypatch.setenv("LC_MESSAGES", "es_MX.UTF-8")
    with pytest.raises(PasoError, match="de 2 a 6 jugadores"):
        Game("panic", 9)


def test_case_and_stray_spaces_are_forgiven():
    game = Game(" Panic", [" Eva ", "Teo"], bots="Careful ", lang="ES")
    assert (game.settings.names, game.lang) == (("Eva", "Teo"), "es")
    assert read_option(PANIC.options, " Set-Size", "4 ") == ("set_size", 4)
    assert read_option(PANIC.options, "JOKERS", "False") == ("jokers", False)


@pytest.mark.parametrize("arguments", [{"games": 0}, {"games": 1.5}, {"bots": None}])
def test_a_simulation_needs_games_and_bots(arguments):
    with pytest.raises(PasoError):
        simulate("panic", **arguments)


WORDS = st.sampled_from(["swap", "saw", "pull", "attack", "trade", "attach", "head", "red"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 9) | st.floats() | st.text(max_size=3) | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.lists(inner, max_size=4).map(tuple),
)
PLACES = [
    Game("panic", seed=1, mode=mode).until(rule).back()
    for mode, rule in [
        ("normal", "panic.swap-limit"),
        ("normal", "panic.roll"),
        ("normal", "panic.saws"),
        ("normal", "panic.attach-joker"),
        ("easy", "panic.easy-once"),
    ]
]
PLACES.append(Game.situation("panic", "dice", dice=[6], mode="last").next())


@settings(max_examples=300)
@given(
    st.sampled_from(PLACES),
    st.sampled_from(["answer", "go", "until", "view", "explain", "describe", "from_position"]),
    JUNK,
)
def test_junk_is_either_taken_or_refused_with_nothing_changed(place, method, junk):
    game = place.from_position(place.state).next()
    before = game.state
    try:
        getattr(game, method)(junk)
    except PasoError as error:
        lines = [error.text("es"), error.text("en")]
    else:
        return
    assert all("\n" not in line for line in lines)
    assert game.state == before


@pytest.mark.parametrize(
    ("field", "spoil"),
    [
        ("marker", lambda table: setattr(table, "marker", -3)),
        ("phase", lambda table: setattr(table, "phase", "lunch")),
        ("names", lambda table: setattr(table, "names", ("A", "B", "C"))),
        ("agenda", lambda table: table.agenda.append(("announce_easy", ()))),
        ("players", lambda table: table.players.pop()),
        ("hand", lambda table: table.players[0].hand.append("purple")),
        ("saws", lambda table: table.players[0].saws.update(head=5)),
        ("pile", lambda table: table.pile.update(red=-1)),
    ],
)
def test_an_impossible_position_is_refused_by_its_field(field, spoil):
    game = Game("panic")
    table = game.state
    spoil(table)
    with pytest.raises(PasoError, match=f"Check its field {field}"):
        game.from_position(table)
