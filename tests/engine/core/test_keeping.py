"""Pickling a game, watching it, and what it warns of."""

import pickle
import subprocess
import sys
from copy import copy, deepcopy
from functools import partial

import pytest

from rulesengine import Game, PasoError, simulate
from rulesengine.game import saved
from scripts.harness import ROOT
from tests.engine.games.pig import PIG
from widgets import Stepper

MINE = (
    (ROOT / "tests/files/stored/panic-format-1.toml")
    .read_bytes()
    .replace(b"advances = 4", b"advances = 3")
)


def first_option(state, choice, luck):
    return choice.options[0]


GAMES = {
    "panic": lambda: Game("panic", seed=1, mode="last", lang="es"),
    "zombies": lambda: Game("zombies", seed=1, quick=True, expansions="z2"),
    "own components": lambda: Game("panic", seed=1, components=MINE),
    "own bot": lambda: Game("panic", seed=1, bots=first_option),
    "own game": lambda: Game(PIG, seed=1),
    "followed": lambda: Game("panic", followed=True),
    "situation": lambda: Game.situation("panic", dice=[1] * 30, bots="random", lang="both"),
    "example": lambda: Game.example("zombies.jeep"),
}


@pytest.mark.parametrize("twin_of", [lambda game: pickle.loads(pickle.dumps(game)), copy, deepcopy])
@pytest.mark.parametrize("kind", GAMES)
def test_a_twin_is_the_same_game_and_leaves_the_watchers_behind(kind, twin_of):
    game, heard = GAMES[kind]().go(20).back(), []
    game.watch(lambda: heard.append(game.cursor))
    stepper = Stepper(game)
    twin = twin_of(game)
    assert (saved(twin), twin.lang, twin.state) == (saved(game), game.lang, game.state)
    twin.go(120)
    assert (heard, stepper.cursor) == ([], game.cursor)
    assert saved(twin) == saved(game.go(120))


def in_a_console(code):
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.stderr == ""
    return done.stdout


def test_a_game_whose_box_is_defined_in_a_cell_is_pickled():
    pig = (ROOT / "tests/engine/games/pig.py").read_text(encoding="utf-8")
    check = "import pickle, rulesengine; game = rulesengine.Game(PIG, seed=1).go(9)\n"
    check += "print(pickle.loads(pickle.dumps(game)).end().entries == game.end().entries)"
    assert (
        in_a_console(f"__file__ = {str(ROOT / 'tests/engine/games/pig.py')!r}\n{pig}\n{check}")
        == "True\n"
    )


def test_a_game_in_a_module_of_its_own_reaches_the_workers():
    assert simulate(PIG, 6, seed=1, workers=2) == simulate(PIG, 6, seed=1)


def test_a_bot_from_a_cell_is_named_where_processes_are_spawned():
    said = in_a_console("""
import multiprocessing, rulesengine
multiprocessing.set_start_method("spawn")
def timid(state, choice, luck):
    return choice.options[0]
try:
    rulesengine.simulate("panic", 4, bots=timid, workers=2)
except rulesengine.PasoError as error:
    print(error.text("en"))
""")
    assert said.startswith("timid is defined in a notebook")


def test_any_callable_watches_until_it_is_told_to_stop():
    game, heard = Game("panic", seed=1), []
    game.watch(lambda: heard.append("lambda"))
    game.watch(other := partial(heard.append, "partial"))
    game.next()
    game.unwatch(other)
    game.next()
    assert heard == ["lambda", "partial", "lambda"]
    with pytest.raises(PasoError):
        game.watch("print")


def test_watchers_hear_of_entries_that_are_dropped_while_the_cursor_stays():
    game, heard = Game("panic", seed=1).go(5).go(0), []
    game.watch(lambda: heard.append(len(game.entries)))
    game.undo().undo()
    assert heard == [0]


def test_until_warns_of_a_rule_that_never_applies():
    game = Game("panic", seed=1, lang="en")
    with pytest.warns(UserWarning, match=r'Game\.example\("panic\.last-one"\)') as warned:
        assert game.until("panic.last-one").over
    assert warned[0].filename == __file__


@pytest.mark.filterwarnings("error")
def test_but_not_when_it_gets_there_or_stops_at_a_persons_choice():
    assert Game("panic", seed=1).until("panic.goal").over
    assert Game("panic", seed=1, bots=None).until("panic.last-one").ask.rule == "panic.swap"
