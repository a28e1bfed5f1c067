"""The words of a game that is written in one file or one cell."""

from textwrap import dedent
from typing import Any

from fluent.runtime import FluentResource
from fluent.syntax.ast import Junk, Message, Resource

from rulesengine.core.errors import PasoError, check_type, shown
from rulesengine.core.text import CORE_TEXT, Catalog


class Text(Catalog):
    """Fluent messages, as a string for each language. One language will do for both.

    Whatever both leave out gets a stand-in made from its key, so a game runs before it has words.
    """

    def __init__(self, en: str = "", es: str = "") -> None:
        super().__init__(CORE_TEXT.folder, CORE_TEXT)
        self.lenient = True
        self._given = (en, es)
        english, spanish = _parse_whole(en).body, _parse_whole(es).body
        borrowed = [each for each in spanish if not (en and _is_named_by_its_key(each))]
        # Of two messages with one name, the first counts.
        self._parsed = {"en": Resource([*english, *borrowed]), "es": Resource([*spanish, *english])}

    def __reduce__(self) -> tuple[Any, ...]:
        return Text, self._given, self.figures

    def _read(self, lang: str) -> dict[str, str]:
        """Only the names are needed, since it was all parsed to check it."""
        return {each.id.name: "" for each in self._parsed[lang].body if isinstance(each, Message)}

    def _parse(self, lang: str, name: str) -> Any:
        return self._parsed[lang]

    def _with_references(self, lang: str, name: str) -> str:
        """Only to be searched for the names of arguments, so all of the text will do."""
        return "".join(self._given)


def _is_named_by_its_key(entry: object) -> bool:
    """Code is in English, so `field-scores` reads better there as "Scores" than in Spanish."""
    kinds = ("field-", "choose-", "phase-", "ending-", "option-")
    return isinstance(entry, Message) and entry.id.name.startswith(kinds)


def _parse_whole(source: str) -> Any:
    check_type(source, str, "str")
    resource = FluentResource(dedent(source))
    for item in resource.body:
        if isinstance(item, Junk):
            raise PasoError("error-text", value=shown((item.content or "").strip()))
    return resource
