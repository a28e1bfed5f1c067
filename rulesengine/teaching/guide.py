"""The turn guide: what to do in each phase with real pieces, and what tables often forget."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from rulesengine.core import Box
from rulesengine.core.house_rules import HOUSE
from rulesengine.core.options import OptionValue
from rulesengine.core.settings import full_options
from rulesengine.teaching.course import Data, find_course


class Line(NamedTuple):
    key: str  # a message of the course's text
    rule: str
    origin: str  # its rule's usual one, unless it quotes a changed figure


class Advice(NamedTuple):
    todo: tuple[Line, ...]  # in order
    forgotten: tuple[Line, ...]


def guide(box: Box[Any], options: Mapping[str, OptionValue] | None = None) -> dict[str, Advice]:
    """The advice for "setup", each phase and "winning". Options left out are the usual ones."""
    chosen = full_options(box, options)
    box, course = box.with_house_rules(chosen), find_course(box.name)
    data = course.guide

    def line(row: Data) -> Line:
        key, rule = f"guide-{row['say']}", f"{box.name}.{row['rule']}"
        changed = box.changes_in(key, text=course.text)
        return Line(key, rule, HOUSE if changed else box.by_the_book.rules[rule].origin)

    def lines(rows: Iterable[Data]) -> tuple[Line, ...]:
        return tuple(line(row) for row in rows if _applies(row, chosen))

    return {
        stage: Advice(lines(data[stage]["todo"]), lines(data[stage]["forgotten"]))
        for stage in ("setup", *box.phases, "winning")
    }


def _applies(row: Data, options: Mapping[str, OptionValue]) -> bool:
    """A line needs every condition under `when` to hold, and none under `unless`."""

    def held(conditions: str) -> list[bool]:
        wanted = row.get(conditions, {}).items()
        return [bool(_values(options[name]) & _values(values)) for name, values in wanted]

    return all(held("when")) and not any(held("unless"))


def _values(value: object) -> set[object]:
    return set(value) if isinstance(value, list | tuple) else {value}
