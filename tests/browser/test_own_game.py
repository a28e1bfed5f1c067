"""A teacher's own game and lessons, served by the command and played by touch."""

import shutil

import pytest

from scripts.harness import PASOAPASO, ROOT, server
from tests.browser.driver import PHONE, Widget


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    course = tmp_path_factory.mktemp("course")
    shutil.copy(ROOT / "tests" / "own" / "lesson-format-1.toml", course / "head.toml")
    game = ROOT / "notebooks" / "examples" / "tic_tac_toe.py"
    with server([*PASOAPASO, f"--game={game}", f"--course={course}"]) as started:
        yield started


def test_the_game_is_played_to_its_end_on_its_own_board(visit, address):
    widget = Widget(visit(f"{address}?screen=play&seed=1&lang=es", **PHONE))
    while not widget.has("[data-ending]"):
        widget.press("[data-choice]" if widget.has("[data-choice]") else "next")
    assert widget("[data-fate]").count() == 2


def test_a_link_opens_the_teachers_lesson(visit, address):
    widget = Widget(visit(f"{address}?game=panic&lesson=own-head&lang=en"))
    assert "Mind your head" in widget(".teacher h2").inner_text()
