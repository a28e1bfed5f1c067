"""Reading the values in a file. Each knows its place, so an error can say where it is."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from rulesengine.core import Catalog, PasoError, shown
from rulesengine.core.text import CORE_TEXT

FILE_TEXT = Catalog(Path(__file__).with_name("text"), CORE_TEXT)

T = TypeVar("T")

KeyPath = tuple[()] | tuple["KeyPath", str | int]
"""The way to a value in a file: the path of what holds it, and its key or index there."""

MOST_ITEMS, LONGEST_TEXT, _MOST_LISTED = 1000, 200, 12
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_DIGITS = re.compile(r"\s*-?[0-9]{1,19}\s*")
_JOINS = re.compile(r"[\s_-]+")


class FileError(PasoError):
    """A file cannot be used. It says which, the place in it and the cause."""

    catalog = FILE_TEXT
    file = place = ""

    def _line(self, lang: str) -> str:
        place = self.place and FILE_TEXT.say(lang, "file-place", place=self.place)
        return ": ".join(filter(None, [self.file, place, super()._line(lang)]))


def folded(word: str) -> str:
    """What is left of a key once letter case, stray spaces and "_" for "-" are ignored."""
    return _JOINS.sub("-", word.strip().lower())


class Field(NamedTuple):
    value: Any
    path: KeyPath = ()

    @property
    def place(self) -> str:
        """As in `entries[3].rule`. Lists count from 1."""
        place, path = "", self.path
        while path:
            path, key = path
            place = (f"[{key + 1}]" if type(key) is int else "." + shown(key).strip("'")) + place
        return place.removeprefix(".")

    def wrong(self, key: str, catalog: Catalog = FILE_TEXT, /, **details: Any) -> FileError:
        spell = json.dumps if self.value is None or type(self.value) is bool else shown
        error = FileError(key, **{"value": spell(self.value)} | details)
        error.catalog, error.place = catalog, self.place
        return error

    def checked(self, check: Callable[[Any], T]) -> T:
        """For a value that Python could also have been given, and that has a check already."""
        try:
            return check(self.value)
        except PasoError as error:
            raise self.wrong(error.key, error.catalog, **error.details) from None

    def pairs(self) -> Iterator[tuple[str, "Field"]]:
        """A table's fields, by their keys in lower case."""
        if not isinstance(self.value, dict):
            raise self.wrong("file-not-table")
        seen = set()
        for key, value in self.value.items():
            name = key.strip().lower()
            if name in seen:
                raise self.wrong("file-key-twice", name=shown(name))
            seen.add(name)
            yield name, Field(value, (self.path, name))

    def table(self, keys: Collection[str], optional: Collection[str] = ()) -> dict[str, "Field"]:
        """A table that has all these keys, and no others but the optional ones."""
        valid, fields = dict.fromkeys([*keys, *optional]), {}
        for name, field in self.pairs():
            key = Field(name, self.path).word(valid, "file-key")
            if key in fields:
                raise self.wrong("file-key-twice", name=shown(key))
            fields[key] = field
        for key in keys:
            if key not in fields:
                raise self.wrong("file-key-missing", name=key)
        return fields

    def items(self, least: int = 0, most: int = MOST_ITEMS) -> list["Field"]:
        if not isinstance(self.value, list):
            raise self.wrong("file-not-list")
        if not least <= len(self.value) <= most:
            key = "file-length.exactly" if least == most else "file-length"
            raise self.wrong(key, count=len(self.value), least=least, most=most)
        return [Field(value, (self.path, n)) for n, value in enumerate(self.value)]

    def number(self, least: int, most: int) -> int:
        value = self.value
        if type(value) is str and _DIGITS.fullmatch(value):
            value = int(value)
        if type(value) not in (int, float) or not least <= value <= most or value % 1:
            key = "file-number.exactly" if least == most else "file-number"
            raise self.wrong(key, least=least, most=most)
        return int(value)

    def amount(self, least: float, most: float) -> float:
        """A number that need not be whole."""
        if type(self.value) is float and least <= self.value <= most:
            return self.value
        return self.number(int(least), int(most))

    def flag(self) -> bool:
        if type(self.value) is not bool:
            raise self.wrong("file-flag")
        return self.value

    def text(self) -> str:
        value = self.value
        if type(value) is not str or len(value) > LONGEST_TEXT or _NOT_TEXT.search(value):
            raise self.wrong("file-text", most=LONGEST_TEXT)
        return value

    def word(self, valid: Collection[str], error: str = "file-word") -> str:
        """One of the valid words, as it is spelt among them."""
        if type(self.value) is str and self.value in valid:
            return self.value
        spellings, word = {folded(each): each for each in valid}, folded(self.text())
        if word in spellings:
            return spellings[word]
        if close := get_close_matches(word, spellings, 1, cutoff=0.7):
            raise self.wrong(f"{error}.close", close=spellings[close[0]])
        listed = [*valid][:_MOST_LISTED] + ["..."] * (len(valid) > _MOST_LISTED)
        raise self.wrong(error, valid=", ".join(listed))
