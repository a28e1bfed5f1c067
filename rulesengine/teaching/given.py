"""What a person has typed for a situation, read generously. Each value knows its own name."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from fractions import Fraction
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from rulesengine.core import Catalog, PasoError, shown
from rulesengine.core.settings import read_number
from rulesengine.core.text import CORE_TEXT
from rulesengine.files.fields import MOST_ITEMS, folded

TEACHING_TEXT = Catalog(Path(__file__).with_name("text"), CORE_TEXT)

_WORDS = re.compile(r"[^\s,;]+")
_FURTHEST = 999  # squares from the centre of a map


class Given(NamedTuple):
    name: str  # as it would be indexed: "players[0].lives"
    value: Any

    def wrong(self, key: str, text: Catalog = TEACHING_TEXT, /, **details: Any) -> PasoError:
        error = PasoError(key, **{"name": self.name, "value": shown(self.plain)} | details)
        error.catalog = text
        return error

    @property
    def plain(self) -> Any:
        """NumPy's numbers and arrays, and pandas' columns, as Python's own."""
        convertible = hasattr(type(self.value), "tolist")
        return self.value.tolist() if convertible else self.value

    def number(self, least: int, most: int) -> int:
        value = self._as_number(least, most)
        if value is None or value % 1:
            raise self.wrong("error-number", least=least, most=most)
        return int(value)

    def halves(self, least: int, most: int) -> float:
        value = self._as_number(least, most)
        if value is None or value % 0.5:
            raise self.wrong("given-halves", least=least, most=most)
        return value if value % 1 else int(value)

    def _as_number(self, least: int, most: int) -> float | None:
        value: Any = read_number(self.value) if isinstance(self.value, str) else self.plain
        is_number = not isinstance(value, bool) and isinstance(value, int | float | Fraction)
        return float(value) if is_number and least <= value <= most else None

    def flag(self) -> bool:
        if not isinstance(value := self.plain, int) or value not in (0, 1):
            raise self.wrong("given-flag")
        return bool(value)

    def word(self, valid: Collection[str], error: str = "given-word") -> str:
        """One of the valid words, as it is spelt among them."""
        if type(self.value) is str and self.value in valid:
            return self.value
        spellings = {folded(each): each for each in valid}
        word = folded(self.value) if isinstance(self.value, str) else ""
        if word in spellings:
            return spellings[word]
        close = [spellings[each] for each in get_close_matches(word[:99], spellings, 1, 0.7)]
        guess = {"close": "".join(close), "guessed": len(close)}
        raise self.wrong(error, valid=", ".join(valid) or "-", **guess)

    def words(self, valid: Collection[str], most: int = MOST_ITEMS) -> list[str]:
        return [each.word(valid) for each in self.items(most)]

    def items(self, most: int = MOST_ITEMS) -> list["Given"]:
        """A list of any kind, the words of a string, or one number."""
        value = self.plain
        if isinstance(value, str):
            value = _WORDS.findall(value)
        elif isinstance(value, set | frozenset):
            value = sorted(value, key=repr)
        elif type(value) is int:
            value = [value]
        elif isinstance(value, Mapping | bytes) or not isinstance(value, Iterable):
            raise self.wrong("given-list")
        items = list(islice(value, MOST_ITEMS + 1))
        if len(items) > most:
            raise self.wrong("given-too-many", count=len(items), most=most)
        return [Given(f"{self.name}[{n}]", each) for n, each in enumerate(items)]

    def parts(self, least: int, most: int, example: str) -> list["Given"]:
        """A short list whose items mean different things, as in `example`."""
        value = self.plain
        if not (isinstance(value, list | tuple) and least <= len(value) <= most):
            raise self.wrong("given-shape", example=example)
        return self.items()

    def point(self) -> tuple[int, int]:
        x, y = (each.number(-_FURTHEST, _FURTHEST) for each in self.parts(2, 2, "(0, 0)"))
        return x, y

    def table(self, valid: Collection[str]) -> dict[str, "Given"]:
        """A dict's fields, by their valid spellings. One that is None counts as left out."""
        if not isinstance(self.value, Mapping):
            raise self.wrong("given-dict", valid=", ".join(valid))
        fields: dict[str, Given] = {}
        for typed, value in self.value.items():
            key = Given(self.name, typed).word(valid, "given-field")
            if key in fields:
                raise self.wrong("given-twice", value=shown(key))
            if value is not None:
                fields[key] = Given(f"{self.name}.{key}", value)
        return fields

    def take(self, things: Iterable[str], bag: dict[str, int]) -> None:
        """Take things out of a bag, which must have that many left."""
        for thing, count in Counter(things).items():
            if count > (left := bag.get(thing, 0)):
                raise self.wrong("given-copies", thing=thing, count=count, left=left)
            bag[thing] -= count


def players_fields(players: Iterable[object], valid: Collection[str]) -> list[dict[str, Given]]:
    """Their names have been dealt with already."""
    fields = ("name", *valid)
    tables = (Given(f"players[{n}]", each).table(fields) for n, each in enumerate(players))
    return [{key: each for key, each in table.items() if key != "name"} for table in tables]


def refuse_in_setup(players: list[dict[str, Given]], **fields: object) -> None:
    """Setting up the game would overwrite whatever was given."""
    given = [Given(name, value) for name, value in fields.items() if value is not None]
    given += [field for player in players for field in player.values()]
    if given:
        raise given[0].wrong("given-setup")
