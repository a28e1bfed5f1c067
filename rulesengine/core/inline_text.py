"""The words of a game that is written in one file or one cell."""

from collections.abc import Iterable
from textwrap import dedent
from typing import Any

from fluent.runtime import FluentResource
from fluent.syntax.ast import Junk

from rulesengine.core.errors import PasoError, check_type, shown
from rulesengine.core.text import CORE_TEXT, Catalog


class Text(Catalog):
    """Fluent messages, as a string for each language. One language will do for both.

    Whatever is left out gets a stand-in made from its key, so a game runs before it has words.
    """

    def __init__(self, en: str = "", es: str = "") -> None:
        super().__init__(CORE_TEXT.folder, CORE_TEXT)
        self.lenient = True
        self._sources = (en, es)
        self._parsed = {"en": _parse(en or es), "es": _parse(es or en)}

    def __reduce__(self) -> tuple[Any, ...]:
        return Text, self._sources, {"figures": self.figures}

    def _resources(self, lang: str) -> Iterable[Any]:
        return [self._parsed[lang]]


def _parse(source: str) -> Any:
    check_type(source, str, "str")
    resource = FluentResource(dedent(source))
    for item in resource.body:
        if isinstance(item, Junk):
            raise PasoError("error-text", value=shown((item.content or "").strip()))
    return resource
