"""Text for a screen, in the language or languages on show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from rulesengine.core import Box, Catalog, Message, PasoError
from rulesengine.core.text import CORE_TEXT
from rulesengine.teaching.course import find_course
from widgets.ui.markup import el

SCREEN_TEXT = Catalog(Path(__file__).parent / "text", CORE_TEXT)


class GameText(Catalog):
    """All that the screens say of one game: `folder`, the rules' text and the shared text.

    A key has one home, unless a comment declares that it overrides the shared text. The course's
    text is slow to load, so only a key that is nowhere else is looked for there.
    """

    def __init__(self, folder: Path, box: Box[Any]) -> None:
        super().__init__(folder, box.text, SCREEN_TEXT)
        self._game = box.name

    def _format(self, lang: str, key: str, *args: tuple[str, Any]) -> str:
        if self.has(lang, key):
            return super()._format(lang, key, *args)
        course = find_course(self._game)
        home = course.material.text if course.material.text.has(lang, key) else course.text
        return home.quoting(self.figures).say(lang, key, **dict(args))


class ScreenError(PasoError):
    catalog = SCREEN_TEXT


@dataclass(frozen=True)
class Words:
    catalog: Catalog
    langs: tuple[str, ...]

    def __call__(self, key: str, /, **args: Any) -> Markup:
        return _message(self, key, *args.items())

    def of(self, message: Message) -> Markup:
        return self.all([message]) if self.catalog.lenient else self(message.key, **message.args)

    def all(self, sentences: Sequence[Message]) -> Markup:
        return self.each(lambda lang: self.catalog.say_all(lang, sentences))

    def first(self, key: str, /, **args: Any) -> str:
        """Where there is room for one language only."""
        return self.catalog.say(self.langs[0], key, **args)

    def plain(self, key: str, /, **args: Any) -> str:
        """For attributes and pictures, which hold no markup."""
        return " / ".join(self.catalog.say(lang, key, **args) for lang in self.langs)

    def each(self, text: Callable[[str], str]) -> Markup:
        """`text(lang)` for each language; once only, if they all read the same."""
        texts = {lang: text(lang) for lang in self.langs}
        if len(set(texts.values())) == 1:
            return escape(texts[self.langs[0]])
        spans = (el("span", words, " ", lang=lang) for lang, words in texts.items())
        return el("span", spans, class_="both")


@lru_cache(maxsize=512)
def _message(words: Words, key: str, *args: tuple[str, Any]) -> Markup:
    return words.each(lambda lang: words.catalog.say(lang, key, **dict(args)))
