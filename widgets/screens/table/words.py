"""The Table screen's text, over the game's own."""

from functools import cache
from pathlib import Path

from rulesengine.core.text import Catalog
from rulesengine.teaching.course import find_course
from widgets.games import ARTS
from widgets.ui.words import Words


@cache
def _text(game: str) -> Catalog:
    return Catalog(Path(__file__).with_name("text"), ARTS[game].text, find_course(game).text)


def table_words(game: str, words: Words) -> Words:
    return Words(_text(game), words.langs)
