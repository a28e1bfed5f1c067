"""A save's first position and its entries, read into a timeline."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NewType

from rulesengine.core import Entry, Settings, State, Task
from rulesengine.core.changes import Absent, Change, clone, holder_of, put
from rulesengine.core.timeline import Timeline
from rulesengine.files.fields import Field, KeyPath
from rulesengine.files.values import Target, Values, items
from rulesengine.files.vetting import Vetting

MOST_ENTRIES = 200_000

_Rule = NewType("_Rule", str)
_Seat = NewType("_Seat", int)
_Edit = tuple[Target, str, bool]  # a change: its dotted path, and whether it leaves a value there
_GONE = Absent.KEY


@dataclass(slots=True)
class _Line:
    """An entry as a save has it. An `object` is left to be read later."""

    rule: _Rule
    message: object
    also: tuple[_Rule, ...] = ()
    seat: _Seat | None = None
    answers: tuple[Any, ...] = ()
    reason: object = None
    seen_by: tuple[_Seat, ...] = ()
    cover: object = None
    changes: object = field(default_factory=dict)
    gone: tuple[str, ...] = ()


def read_timeline(settings: Settings, start: Field, entries: Field) -> Timeline[Any]:
    reader = _Reader(settings, start)
    timeline = Timeline(clone(reader.state))
    for n, value in items(*entries, most=MOST_ENTRIES):
        entries.value[n] = None  # so that its memory is used again
        timeline.record(reader.entry(value, (entries.path, n)), reader.state)
    return timeline


class _Reader:
    """Each entry that it reads changes its `state` in place."""

    def __init__(self, settings: Settings, start: Field) -> None:
        box, names = settings.box, settings.names
        self._vetting, seats = Vetting(settings), range(len(names))

        def rule(value: Any, at: KeyPath) -> Any:
            clean = type(value) is str and value in box.rules
            return value if clean else Field(value, at).word(box.rules)

        def seat(value: Any, at: KeyPath) -> Any:
            clean = type(value) is int and value in seats
            return value if clean else Field(value, at).number(0, seats[-1])

        readers = {object: lambda value, at: value, _Rule: rule, _Seat: seat}
        self._values = Values(box, {**readers, Task: self._vetting.task})
        self._read_line = self._values.reader(_Line)
        self._targets: dict[str, Target] = {}
        self._plans: dict[object, list[_Edit]] = {}
        header = {"names": names, "parts": box.parts, "house_rules": box.house_rules}
        given = {name: value for name, value in header.items() if value}
        self.state: State = self._values.record_reader(type(box.start(names)), **given)(*start)
        self._vetting.position(self.state, start.path)

    def entry(self, value: Any, at: KeyPath) -> Entry:
        line, state, vetting = self._read_line(value, at), self.state, self._vetting
        last_round, changes = state.round, self._apply(line, at)
        vetting.position(state, at, changes, last_round)
        message = vetting.message(line.message, (at, "message"), line.rule)
        reason, cover = line.reason, line.cover
        reason = None if reason is None else vetting.message(reason, (at, "reason"), line.rule)
        cover = None if cover is None else vetting.message(cover, (at, "cover"), line.rule)
        head = (line.rule, line.also, state.round, state.phase, state.active, line.seat)
        entry = Entry(*head, message, line.answers, reason, changes, line.seen_by, cover)
        vetting.details(entry, state, (at, "message"))
        return entry

    def _apply(self, line: _Line, at: KeyPath) -> tuple[Change, ...]:
        given, state, here = line.changes, self.state, (at, "changes")
        if type(given) is not dict:
            raise Field(given, here).wrong("file-not-table")
        if (plan := self._plans.get(paths := (*given, None, *line.gone))) is None:
            plan = self._plans[paths] = self._plan(given, line.gone, here)
        changes: list[Change] = []
        for (_, keys, change), path, stays in plan:
            try:
                holder, key = holder_of(state, keys) if len(keys) > 1 else state, keys[-1]
                if type(holder) is dict:
                    old = holder.get(key, _GONE)
                else:
                    old = holder[key] if type(holder) is list else getattr(holder, key)
            except (LookupError, AttributeError, TypeError):
                raise Field(path, here).wrong("save-path") from None
            if not stays and (old is _GONE or type(holder) is not dict):
                raise Field(path, (at, "gone")).wrong("save-path")
            put(holder, key, new := change(old, given[path], (here, path)) if stays else _GONE)
            if changes and changes[-1].path == keys:  # two fields of one frozen dataclass
                old = changes.pop().before
            changes.append(Change(keys, old, new))
        return tuple(changes)

    def _plan(self, given: dict[str, Any], gone: tuple[str, ...], at: KeyPath) -> list[_Edit]:
        """An entry's changes in order. None may lie inside another, or it could not be undone."""
        for path in (*given, *gone):
            if path not in self._targets:
                dict(Field(given, at).pairs())  # it refuses a path that is there twice
                names = path.strip().lower().split(".")
                self._targets[path] = self._values.target(type(self.state), names, (at, path))
        plan = [(self._targets[path], path, path in given) for path in (*given, *gone)]
        plan.sort(key=lambda edit: edit[0].order)
        for (outer, _, _), (inner, path, _) in pairwise(plan):
            if inner.keys != outer.keys == inner.keys[: len(outer.keys)]:
                raise Field(path, at).wrong("save-path")
        return plan
