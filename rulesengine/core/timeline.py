"""What happened, in order, and a cursor that moves through it without running any rule."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Generic

from rulesengine.core.changes import Change, clone, differences, redo, undo
from rulesengine.core.messages import Message, Told
from rulesengine.core.state import S


@dataclass(frozen=True, slots=True)
class Entry:
    """One thing that happened, and the rule that made it happen."""

    rule: str
    also: tuple[str, ...]  # further rules that shaped it
    round: int
    phase: str
    seat: int | None
    message: Message
    answers: tuple[Any, ...]  # the rolls, draws and choices that it took
    changes: tuple[Change, ...] = field(repr=False)
    seen_by: tuple[int, ...] = field(repr=False)
    cover: Message | None = field(repr=False)  # what is told to those who are not in `seen_by`

    @classmethod
    def of(cls, rule: str, told: Told, answers: tuple[Any, ...], before: S, after: S) -> "Entry":
        who = {} if told.seat is None else {"who": after.names[told.seat]}
        return cls(
            rule=rule,
            also=told.also,
            round=after.round,
            phase=after.phase,
            seat=told.seat,
            message=Message(told.key, **told.args, **who),
            answers=answers,
            changes=tuple(differences(before, after)),
            seen_by=told.seen_by,
            cover=told.cover and Message(told.cover.key, **told.cover.args, **who),
        )

    def seen_from(self, seat: int | None) -> "Entry":
        """The entry as a seat may know it. Changes are left out: they hold every secret."""
        if self.cover is None or seat in self.seen_by:
            return replace(self, changes=())
        return replace(self, changes=(), answers=(), also=(), message=self.cover)


class Timeline(Generic[S]):
    """`cursor` counts the entries that have happened in `state`."""

    def __init__(self, state: S, entries: Iterable[Entry] = (), cursor: int = 0) -> None:
        self.state = state
        self.entries = list(entries)
        self.cursor = cursor

    def state_at(self, cursor: int) -> S:
        state = clone(self.state)
        for entry in self.entries[self.cursor : cursor]:
            redo(state, entry.changes)
        for entry in reversed(self.entries[cursor : self.cursor]):
            undo(state, entry.changes)
        return state

    def seek(self, cursor: int) -> None:
        if cursor != self.cursor:
            self.state, self.cursor = self.state_at(cursor), cursor

    def record(self, entry: Entry, after: S) -> None:
        """Add an entry at the cursor. If another one was there, all from it onwards is dropped."""
        if self.entries[self.cursor : self.cursor + 1] != [entry]:
            self.entries[self.cursor :] = [entry]
        self.state = after
        self.cursor += 1
