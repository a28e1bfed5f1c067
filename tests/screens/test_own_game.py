"""A third game, as the notebook on the engine writes it: with the public names alone."""

import ast
import sys
import types
from dataclasses import dataclass, replace

import nbformat
import pytest

import rulesengine
from rulesengine import Box, Game, PasoError, Ruleset, State, Text, Told, simulate
from rulesengine.game import saved
from scripts.harness import ROOT
from tests.engine.checker import check_random_game
from tests.screens.visitor import Visitor

CELLS = nbformat.read(ROOT / "notebooks" / "en" / "engine.ipynb", as_version=4).cells
(SOURCE,) = (cell.source for cell in CELLS if cell.id == "pig")
NOTEBOOK = sys.modules["engine_notebook"] = types.ModuleType("engine_notebook")
exec(SOURCE, vars(NOTEBOOK))
PIG = NOTEBOOK.PIG


def test_it_takes_under_80_lines_and_only_public_names():
    assert len(SOURCE.splitlines()) < 80
    imports = {
        node.module: node
        for node in ast.walk(ast.parse(SOURCE))
        if isinstance(node, ast.ImportFrom)
    }
    assert imports.keys() == {"dataclasses", "rulesengine"}
    assert {name.name for name in imports["rulesengine"].names} <= {*rulesengine.__all__}


def test_it_passes_the_checks_that_our_games_pass():
    assert sorted(check_random_game(PIG, 3, 1).endings.values()) == ["lost", "lost", "won"]


def test_the_stepper_draws_explains_asks_and_goes_back():
    visitor = Visitor.of_game(
        Game(PIG, ["<b>Ñu", "Teo"], seed=1, bots=[None, "random"]).next().answer(5)
    )
    assert visitor.choices() == ["roll", "hold"]
    assert not visitor.has("[data-action=hint]")
    visitor.press('[data-choice="hold"]')
    assert visitor.text(".what") == "<b>Ñu holds, and now has 5 points."
    assert visitor.text(".around [aria-current]") == "<b>Ñu Scores 5"
    visitor.press("lang-es", "back", "back")
    assert visitor.text(".why") == "Cualquier tirada que no sea un 1 se suma al bote."
    assert (visitor.text(".middle .changed"), visitor.all(".rolled span")[0]["aria-label"]) == (
        "Bote 5",
        "5",
    )
    assert visitor.text(".chip .name") == "Tirar"
    assert visitor.press("rule").has("[role=dialog]")
    titles = visitor.press("close-rule", "tab-rules").all(".contents :is(h1, h3)")
    assert [each.text for each in titles] == ["El cerdo", "Los turnos", "Tirar", "Plantarse"]


def test_it_ends_on_the_screen_and_is_saved():
    game = Game(PIG, seed=1)
    assert sorted(
        each.text for each in Visitor.of_game(game).press("end").all("[data-fate] b")
    ) == ["Lost", "Won"]
    assert Game.load(saved(game).encode(), game=PIG).entries == game.entries


def test_bots_that_would_play_for_ever_are_stopped():
    result = simulate(replace(PIG, round_cap=5), 3, bots=lambda *_: "roll")
    assert result.endings == {"unfinished": 1}


def test_a_game_with_no_words_at_all_still_runs_and_is_shown():
    rules = Ruleset()

    @dataclass(kw_only=True)
    class Coin(State):
        side_up: str | None = None

    @rules.step("toss")
    def toss(play):
        play.state.side_up = play.chance({"heads": 1, "tails": 1})
        play.end({0: "all-done"})
        return Told("coin-lands")

    box = Box(
        name="coin",
        players=range(1, 2),
        start=lambda names: Coin(names=names, agenda=[toss()]),
        base=rules,
    )
    assert repr(Game(box).end()) == "Coin · Setup\nCoin lands"
    visitor = Visitor.of_game(Game(box, seed=1)).press("next")
    assert (visitor.text(".middle dt"), visitor.text("[data-fate] b")) == ("Side up", "All done")
    followed = Visitor.of_game(Game(box, followed=True))
    assert followed.press('[data-choice="tails"]').game.state.side_up == "tails"


def test_a_slip_in_the_words_is_named():
    with pytest.raises(PasoError, match="turn: It is your turn"):
        Text(en="turn: It is your turn")


def test_its_own_verdict_on_a_position_is_heeded():
    strict = replace(PIG, soundness=lambda state: {"odd-round": state.round % 2 == 0})
    game = Game(strict, 2, seed=1)
    assert game.from_position(game.state).cursor == 0
    with pytest.raises(PasoError, match="odd-round"):
        game.from_position(replace(game.state, round=1))
