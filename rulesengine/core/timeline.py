"""What happened, in order, and a cursor that moves through it without running any rule."""

from dataclasses import dataclass, field, replace
from typing import Any, Generic

from rulesengine.core.changes import Change, clone, redo, undo
from rulesengine.core.messages import Message
from rulesengine.core.state import OPEN, S, Viewer

_SNAPSHOT_EVERY = 250  # entries, so that a jump costs the same however long the game is


@dataclass(frozen=True, slots=True)
class Entry:
    """One thing that happened, and the rule that made it happen."""

    rule: str
    also: tuple[str, ...]  # further rules that shaped it
    round: int
    phase: str
    active: int | None  # whose turn it was
    seat: int | None
    message: Message
    answers: tuple[Any, ...]  # the rolls, draws and choices that it took
    reason: Message | None = field(compare=False)  # a bot's, for its choice
    changes: tuple[Change, ...] = field(repr=False)
    seen_by: tuple[int, ...] = field(repr=False)
    cover: Message | None = field(repr=False)  # what is told to those who are not in `seen_by`

    def cites(self, rule: str) -> bool:
        return rule == self.rule or rule in self.also

    def message_for(self, viewer: Viewer) -> Message:
        if self.cover is None or viewer == OPEN or viewer in self.seen_by:
            return self.message
        return self.cover

    def seen_from(self, viewer: Viewer) -> "Entry":
        """The entry as a viewer may know it. Changes are left out: they hold every secret."""
        message = self.message_for(viewer)
        if message is self.message:
            return replace(self, changes=())
        return replace(self, changes=(), answers=(), also=(), reason=None, message=message)


class Timeline(Generic[S]):
    """`cursor` counts the entries that have happened in `state`. No state is changed in place."""

    def __init__(self, state: S) -> None:
        self.state = state
        self.entries: list[Entry] = []
        self.cursor = 0
        self._snapshots = [state]

    def __copy__(self) -> "Timeline[S]":
        twin = Timeline(self.state)
        twin.entries, twin.cursor = list(self.entries), self.cursor
        twin._snapshots = list(self._snapshots)
        return twin

    def state_at(self, cursor: int) -> S:
        snapshot, beyond = divmod(cursor, _SNAPSHOT_EVERY)
        if beyond < abs(cursor - self.cursor):
            start, state = cursor - beyond, clone(self._snapshots[snapshot])
        else:
            start, state = self.cursor, clone(self.state)
        for entry in self.entries[start:cursor]:
            redo(state, entry.changes)
        for entry in reversed(self.entries[cursor:start]):
            undo(state, entry.changes)
        return state

    def seek(self, cursor: int) -> None:
        if cursor != self.cursor:
            self.state, self.cursor = self.state_at(cursor), cursor

    def forget(self) -> None:
        """Drop the entries that lie ahead of the cursor."""
        del self.entries[self.cursor :]
        del self._snapshots[self.cursor // _SNAPSHOT_EVERY + 1 :]

    def record(self, entry: Entry, after: S) -> None:
        """Add an entry at the cursor. If another one was there, all from it onwards is dropped."""
        if self.entries[self.cursor : self.cursor + 1] != [entry]:
            self.forget()
            self.entries.append(entry)
            if len(self.entries) % _SNAPSHOT_EVERY == 0:
                self._snapshots.append(clone(after))
        self.state = after
        self.cursor += 1
