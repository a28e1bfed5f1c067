"""What the browser keeps for the next visit. static/journal.js holds it in IndexedDB.

Each slot has a game or a short text. A game is a series of records that is only ever added to: the
first has the head of its save, and each later one what a click changed.
"""

import secrets
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulesengine import Game
from rulesengine.core.timeline import Entry
from rulesengine.files.saves import write_entry
from rulesengine.game import saved_head

Record = dict[str, Any]

_MOST_SLOTS = 20


class _Found(NamedTuple):
    id: str
    records: int
    content: bytes


@dataclass
class _Kept:
    """What is to be kept in a slot, and how much of it the browser has."""

    thing: Game | str
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    records: int = 0
    entries: list[Entry] = field(default_factory=list)
    cursor: int = 0

    def news(self) -> Record | None:
        if isinstance(self.thing, str):
            return None if self.records else {"text": self.thing}
        game, entries = self.thing, self.thing.entries
        same = min(len(self.entries), len(entries))
        while same and self.entries[same - 1] is not entries[same - 1]:
            same -= 1
        if (
            self.records
            and same == len(self.entries) == len(entries)
            and self.cursor == game.cursor
        ):
            return None
        self.entries[same:], self.cursor = entries[same:], game.cursor
        lines = [write_entry(game.box, entry) for entry in entries[same:]]
        head = {} if self.records else {"head": saved_head(game)}
        return {**head, "from": same, "lines": lines, "cursor": game.cursor}


class Journal:
    def __init__(self) -> None:
        self._writer = secrets.token_hex(8)
        self._found: dict[str, _Found] = {}
        self._kept: dict[str, _Kept] = {}

    def found(self, slot: str, id_: object, records: object, content: bytes) -> None:
        """It is read only when it is wanted, so a long game does not hold up the start."""
        wanted = slot not in self._kept and len(self._found) < _MOST_SLOTS
        if wanted and type(id_) is str and type(records) is int:
            self._found[slot] = _Found(id_, records, content)

    def has(self, slot: str) -> bool:
        return bool(self.content(slot))

    def content(self, slot: str) -> bytes:
        return self._found[slot].content if slot in self._found else b""

    def resume(self, slot: str) -> Game:
        """If it cannot be read, the browser's copy is left as it is."""
        game = Game.load(self.content(slot))
        found = self._found.pop(slot)
        self._kept[slot] = _Kept(game, found.id, found.records, list(game.entries), game.cursor)
        return game

    def keep(self, slot: str, thing: Game | str) -> None:
        earlier = self._kept.get(slot)
        self._found.pop(slot, None)
        if earlier is None or isinstance(thing, Game):
            self._kept[slot] = _Kept(thing)
        elif earlier.thing != thing:
            self._kept[slot] = _Kept(thing, earlier.id)

    def start_over(self, slot: str | None = None) -> None:
        """Write a slot, or all, as new: a record went missing, or another tab added one."""
        for name in [*self._kept] if slot is None else {slot} & self._kept.keys():
            self._kept[name] = _Kept(self._kept[name].thing)

    def errands(self) -> list[Record]:
        records = []
        for slot, kept in self._kept.items():
            if news := kept.news():
                whose = {"slot": slot, "id": kept.id, "writer": self._writer}
                records.append(whose | {"number": kept.records} | news)
                kept.records += 1
        return records
