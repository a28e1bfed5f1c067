"""A save's first position and its entries, read into a timeline."""

from dataclasses import dataclass, fields
from functools import partial
from itertools import pairwise
from typing import Any, NewType

from rulesengine.core import Entry, Message, Settings, State, Task
from rulesengine.core.box import Check
from rulesengine.core.changes import Absent, Change, clone, holder_of, put
from rulesengine.core.soundness import Soundness
from rulesengine.core.timeline import Timeline
from rulesengine.files.fields import Field, KeyPath
from rulesengine.files.values import Reader, Target, Values, items, remembering
from rulesengine.files.vetting import Vetting

MOST_ENTRIES = 200_000

_Rule = NewType("_Rule", str)
_Seat = NewType("_Seat", int)
_Edit = tuple[Target, str, bool]  # a change: its dotted path, and whether it leaves a value there
_Plan = tuple[list[_Edit], list[Check]]  # an entry's changes in order, and what they may upset
_GONE = Absent.KEY


@dataclass(slots=True)
class _Line:
    """What an entry tells. Its messages are read last, since an outdated one needs the rule."""

    rule: _Rule
    message: Message
    also: tuple[_Rule, ...] = ()
    seat: _Seat | None = None
    answers: tuple[Any, ...] = ()
    reason: Message | None = None
    seen_by: tuple[_Seat, ...] = ()
    cover: Message | None = None


_KEYS = dict.fromkeys([*(each.name for each in fields(_Line)), "changes", "gone"]).keys()


def read_timeline(settings: Settings, start: Field, entries: Field) -> Timeline[Any]:
    reader = _Reader(settings, start)
    timeline = Timeline(clone(reader.state))
    for n, value in items(*entries, most=MOST_ENTRIES):
        entries.value[n] = None  # so that its memory is used again
        timeline.record(reader.entry(value, (entries.path, n)), reader.state)
    return timeline


def _told(read: Reader, vetting: Vetting, value: Any, at: KeyPath) -> _Line:
    line: _Line = read(value, at)
    line.message = vetting.message(line.message, (at, "message"), line.rule)
    if line.reason is not None:
        line.reason = vetting.message(line.reason, (at, "reason"), line.rule)
    if line.cover is not None:
        line.cover = vetting.message(line.cover, (at, "cover"), line.rule)
    return line


class _Reader:
    """Each entry that it reads changes its `state` in place."""

    def __init__(self, settings: Settings, start: Field) -> None:
        box, names = settings.box, settings.names
        rules, seats = settings.ruleset(), range(len(names))
        self._vetting, self._soundness = Vetting(settings, rules), Soundness(settings, rules)

        def rule(value: Any, at: KeyPath) -> Any:
            clean = type(value) is str and value in box.rules
            return value if clean else Field(value, at).word(box.rules)

        def seat(value: Any, at: KeyPath) -> Any:
            clean = type(value) is int and value in seats
            return value if clean else Field(value, at).number(0, seats[-1])

        readers = {Message: lambda value, at: value, _Rule: rule, _Seat: seat}
        self._values = Values(box, {**readers, Task: remembering(self._vetting.task)})
        self._read_line = remembering(partial(_told, self._values.reader(_Line), self._vetting))
        self._read_paths = self._values.reader(tuple[str, ...])
        self._targets: dict[str, Target] = {}
        self._plans: dict[object, _Plan] = {}
        header = {"names": names, "parts": box.parts, "house_rules": box.house_rules}
        given = {name: value for name, value in header.items() if value}
        self.state: State = self._values.record_reader(type(box.start(names)), **given)(*start)
        if part := self._soundness.flaw_in(self.state):
            raise start.wrong("save-position", part=part)

    def entry(self, value: Any, at: KeyPath) -> Entry:
        if type(value) is not dict or not value.keys() <= _KEYS:
            value = {name: each.value for name, each in Field(value, at).table((), _KEYS).items()}
        given = value.pop("changes", {})
        gone = self._read_paths(value.pop("gone"), (at, "gone")) if "gone" in value else ()
        line, state = self._read_line(value, at), self.state
        changes = self._apply(given, gone, at)
        entry = Entry(
            line.rule, line.also, state.round, state.phase, state.active, line.seat,
            line.message, line.answers, line.reason, changes, line.seen_by, line.cover,
        )  # fmt: skip
        self._vetting.details(entry, state, (at, "message"))
        return entry

    def _apply(self, given: Any, gone: tuple[str, ...], at: KeyPath) -> tuple[Change, ...]:
        state, here = self.state, (at, "changes")
        if type(given) is not dict:
            raise Field(given, here).wrong("file-not-table")
        if (plan := self._plans.get(paths := (*given, None, *gone))) is None:
            plan = self._plans[paths] = self._plan(given, gone, here)
        (edits, checks), last_round = plan, state.round
        changes: list[Change] = []
        for (_, keys, change), path, stays in edits:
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
        if (part := self._soundness.flaw_by(checks, state)) or state.round < last_round:
            raise Field(None, at).wrong("save-position", part=part or "round")
        return tuple(changes)

    def _plan(self, given: dict[str, Any], gone: tuple[str, ...], at: KeyPath) -> _Plan:
        """No change may lie inside another, or it could not be undone."""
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
        return plan, self._soundness.upset_by(target.keys for target, _, _ in plan)
