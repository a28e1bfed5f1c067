"""The words of a game that is written in one file or one cell."""

from textwrap import dedent
from typing import Any

from fluent.runtime import FluentResource
from fluent.syntax.ast import Junk, Message

from rulesengine.core.errors import PasoError, check_type, shown
from rulesengine.core.text import CORE_TEXT, Catalog


class Text(Catalog):
    """Fluent messages, as a string for each language. One language will do for both.

    Whatever is left out gets a stand-in made from its key, so a game runs before it has words.
    """

    def __init__(self, en: str = "", es: str = "") -> None:
        super().__init__(CORE_TEXT.folder, CORE_TEXT)
        self.lenient = True
        self._given = (en, es)
        self._messages = {"en": _messages(en or es), "es": _messages(es or en)}

    def __reduce__(self) -> tuple[Any, ...]:
        return Text, self._given, {"figures": self.figures}

    def _read(self, lang: str) -> dict[str, str]:
        return self._messages[lang]


def _messages(source: str) -> dict[str, str]:
    """Each name has the whole source, since a message may use any other part of it."""
    check_type(source, str, "str")
    source = dedent(source) + "\n"
    items = FluentResource(source).body
    for item in items:
        if isinstance(item, Junk):
            raise PasoError("error-text", value=shown((item.content or "").strip()))
    return {item.id.name: source for item in items if isinstance(item, Message)}
