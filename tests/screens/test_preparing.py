"""Drawing the next step in a pause, which must never show."""

import asyncio
from random import Random

import pytest

from rulesengine import Game
from tests.screens.viewer import Viewer
from tests.screens.visitor import Visitor
from tests.screens.wandering import press_anything
from widgets import Stepper
from widgets.ui.session import Session


@pytest.mark.parametrize("game", ["panic", "zombies"])
@pytest.mark.parametrize("bots", ["random", [None, "careful", "random"]], ids=str)
def test_the_frames_are_the_same_with_and_without_it(game, bots):
    def pages(prepares):
        visitor, random = Visitor.of_game(Game(game, seed=4, bots=bots)), Random(1)
        for _ in range(40):
            if prepares:
                visitor.session.prepare()
            yield press_anything(visitor, random).html(), len(visitor.game.entries)

    assert list(pages(prepares=True)) == list(pages(prepares=False))


def test_it_leaves_the_next_step_no_sentence_to_format(monkeypatch):
    visitor = Visitor.of_game(
        Game("panic", ["Zoraida", "Wenceslao"], seed=4).until("panic.order").back()
    )
    visitor.session.prepare()
    monkeypatch.delattr("fluent.runtime.FluentBundle.format_pattern")
    assert "Wenceslao" in visitor.press("next").text(".what")


@pytest.mark.parametrize("game", ["panic", "zombies"])
def test_nor_a_board_to_draw(game):
    visitor = Visitor.of_game(Game(game, seed=4).go(30))
    visitor.session.prepare()
    visitor.screen.stepping.drawn_ahead.regions["board"] = "<p>As it was drawn</p>"
    assert visitor.press("next").text(".board") == "As it was drawn"
    assert visitor.press("next").text(".board") != "As it was drawn"


def test_a_bot_of_your_own_is_not_asked_ahead():
    asked = []

    def bot(state, choice, luck):
        asked.append(choice)
        return choice.options[0]

    visitor = Visitor.of_game(Game("panic", seed=4, bots=bot))
    while not asked:
        visitor.session.prepare()
        assert not asked
        visitor.press("next")


def test_a_widget_prepares_once_after_a_run_of_presses(monkeypatch):
    prepared = []
    monkeypatch.setattr(Session, "prepare", lambda session: prepared.append(session))

    async def kernel():
        Viewer(Stepper(Game("panic", seed=1))).press("next", "next", "next")
        assert not prepared
        await asyncio.sleep(0.2)

    asyncio.run(kernel())
    assert len(prepared) == 1
