"""The words of the Rules screen, which the command shares."""

from functools import cache
from pathlib import Path

from rulesengine.core.text import Catalog
from rulesengine.teaching.course import find_course
from widgets.ui.game_view import GameView
from widgets.ui.words import Words

REFERENCE_TEXT = Catalog(Path(__file__).with_name("text"))


def reference_words(view: GameView, words: Words) -> Words:
    return Words(_catalog(view.text, view.box.name), words.langs)


@cache
def _catalog(art_text: Catalog, game: str) -> Catalog:
    # The course's words come last: only "Show me" needs them, and they take time to parse.
    course = find_course(game)
    return Catalog(REFERENCE_TEXT.folder, art_text, course.material.text, course.text)
