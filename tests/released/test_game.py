"""`Game` and its errors, as a program uses them."""

import pytest

import rulesengine
from rulesengine import Game, PasoError, Refused

from .facts import happenings, position, summary


def with_a_person():
    return Game("panic", ["Eva", "Teo"], seed=1, bots=[None, "careful"], lang="en", mode="easy")


def test_the_public_names():
    names = {"Box", "Game", "Message", "PasoError", "Refusal", "Refused", "Ruleset", "State"}
    assert names | {"Text", "Told", "simulate"} <= {*rulesengine.__all__} <= {*dir(rulesengine)}


def test_arguments_by_place_by_name_and_by_default():
    named = Game(game="panic", players=3, seed=90, bots="careful", components=None, followed=False)
    games = (named, Game("panic", 3, 90), Game("panic", ["Ana", "Luis", "Marta"], 90))
    for game in (*games, Game("panic", seed=90)):
        assert game.end().endings == {"Ana": "rescued", "Luis": "escaped", "Marta": "rescued"}
    assert Game("panic", ["x" * 40, "y"], 10**18).next().cursor == 1
    assert Game("panic", seed=0).next().cursor == Game("zombies").next().cursor == 1


def test_each_way_to_name_expansions():
    def decks(expansions):
        return len(Game("zombies", seed=3, expansions=expansions).next_turn().state.decks)

    assert [*map(decks, ([], "z2", ["z2", "z4"], "Z4, z2", "all"))] == [1, 2, 3, 3, 6]


def test_moving_the_cursor():
    game = Game("panic", seed=90)
    assert (game.cursor, len(game.entries), game.entry, game.over) == (0, 0, None, False)
    assert game.next() is game.back() is game.go(cursor=20) is game
    now = position(game.state)
    before = position(game.previous_state)
    assert position(game.back().state) == before != now
    assert (game.cursor, len(game.entries), game.entry) == (19, 20, game.entries[18])
    phase = game.entry.phase
    assert game.next_phase().entry.phase != phase == game.entries[game.cursor - 2].phase
    assert game.go(0).until("dice").entry.phase == "dice"
    assert game.next_turn().entry.round == 2
    assert game.go(0).until(target="panic.end-escape").entry.rule == "panic.end-escape"
    assert game.end().over
    assert game.ask is None


def test_the_phases():
    for name, phases in {
        "panic": ["swap", "kept", "dice", "draw", "resolve", "keep", "meter"],
        "zombies": ["tiles", "cards", "move", "zombies"],
    }.items():
        game = Game(name, seed=90)
        assert [game.go(0).until(phase).entry.phase for phase in phases] == phases


def test_going_to_a_seats_turn():
    game = Game("zombies", ["Eva", "Luis", "Marta"], 3, bots=[None, "careful", "careful"])
    assert game.next_turn(0).state.active == 0
    assert game.end().ask.who == "Eva"
    assert Game("zombies", seed=3).next_turn(1, 2).state.active in (1, 2)


def test_answering_and_changing_the_past():
    game = with_a_person().end()
    assert (game.ask.rule, game.ask.seat, game.ask.who) == ("panic.swap", 0, "Eva")
    assert game.ask.options[:3] == [("swap",), ("swap", "blue"), ("swap", "green")]
    assert game.ask_after(("swap",)) is None
    assert game.answer(("swap", "saw")).entry.rule == "panic.swap"
    assert game.entry.seat == 0
    cursor = game.until("dice").cursor
    assert game.go(cursor + 1).go(cursor - 1).answer(1).state.players[0].saws["head"] == 1
    assert len(game.entries) == cursor


def test_a_refusal_names_its_rule_and_changes_nothing():
    game = with_a_person().end()
    before = summary(game)
    with pytest.raises(Refused) as refused:
        game.answer(("swap", "clock"))
    refusal = refused.value
    assert isinstance(refusal, PasoError)
    assert refusal.rule == "panic.swap"
    assert str(refusal) == refusal.text("en") != refusal.text(lang="es")
    assert summary(game) == before


@pytest.mark.parametrize(
    "call",
    [
        lambda: Game("no-such-game"),
        lambda: Game("panic", 99),
        lambda: Game("panic", seed=-1),
        lambda: Game("panic", bots="no-such-bot"),
        lambda: Game("panic", mode="no-such-mode"),
        lambda: Game("panic").until("no-such-phase"),
        lambda: Game.load(b'{"kind": "pasoapaso-save", "format": 1, "gmae": "panic"}'),
    ],
)
def test_bad_input_raises_paso_error(call):
    with pytest.raises(PasoError) as error:
        call()
    assert error.value.text("es") != error.value.text("en")


def test_explaining():
    game = Game("panic", seed=90, lang="es").until("panic.end-escape")
    assert "Luis" in game.explain()
    assert game.explain() == game.explain(entry=game.entry, lang="es") != game.explain(None, "en")
    assert game.explain(game.entries[0]) != game.explain()
    assert "Luis" in repr(game)
    assert game.entry.message.args["count"] == 1


def test_a_position_is_a_copy_that_can_be_played_from():
    game = Game("panic", seed=90).until("dice")
    table = game.state
    table.marker -= 1
    assert game.state.marker == table.marker + 1
    other = game.from_position(state=table)
    assert (other.cursor, other.state.marker, other.end().over) == (0, table.marker, True)
    table.marker = 99
    with pytest.raises(PasoError):
        game.from_position(table)


def test_cards_out_of_turn_and_who_may_see_them():
    game = Game("zombies", seed=5, quick=True).until("zombies.fight")
    assert (game.state.turn.roll.die, game.state.turn.roll.needed) == (3, 4)
    view, players = game.view(0), game.state.players
    assert view.state.players[0].hand == players[0].hand
    assert not {*view.state.players[1].hand} & {*players[1].hand}
    assert (len(view.entries), view.options) == (game.cursor, [])
    card = ("play", "torn-pocket", 1)
    assert card in game.any_time(seat=0).options
    assert game.interrupt(seat=0, action=card).state.players[1].bullets == 1
    asked = with_a_person().end()
    assert asked.view(0).options == asked.ask.options


def test_following_a_real_table():
    game = Game("zombies", ["Eva", "Teo", "Noa"], followed=True).end()
    assert game.ask.options == game.ask_after(2, 6).options == [1, 2, 3, 4, 5, 6]
    game.answer(2, 6, 3).end().answer("hospital")
    assert game.state.active == 1
    assert ("bullets", 0, 1) in game.corrections.options
    assert game.correct(action=("bullets", 0, 1)).state.players[0].bullets == 4
    entries = len(game.entries)
    assert (game.undo().state.players[0].bullets, len(game.entries)) == (3, entries - 1)


def test_a_bot_is_a_function():
    asked = []

    def first(table, choice, luck):
        asked.append((choice.seat, 0 <= luck < 1, len(table.players)))
        return "pass" if choice.optional else choice.options[0]

    assert Game("panic", seed=1, bots=[first, "careful", "random"]).end().over
    assert {*asked} == {(0, True, 3)}
    assert Game("zombies", seed=1, bots=first).go(40).cursor == 40
    with pytest.raises(Refused):
        Game("panic", seed=1, bots=lambda table, choice, luck: ("fly",)).end()


def test_saving_and_loading(tmp_path):
    game, path = with_a_person().end().back(), tmp_path / "game.json"
    game.save(path=path)
    game.save(str(path))
    for again in (Game.load(path), Game.load(str(path), "es"), Game.load(path.read_bytes())):
        assert (again.cursor, happenings(again)) == (game.cursor, happenings(game))
        assert again.end().ask.who == "Eva"
    assert Game.load(path, lang="es").explain() == game.explain(lang="es")
