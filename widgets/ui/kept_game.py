"""A game that the browser keeps, as a series of records that is only ever added to.

The first has the head of its save, and each later one what a click changed.
"""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from rulesengine import Game
from rulesengine.core import Box, Entry
from rulesengine.files.saves import write_entry
from rulesengine.game import load_among, saved_head

Record = dict[str, Any]


class NotFetched(Exception):
    """The browser sends a game only when it is asked for it."""

    def __init__(self, kept: "KeptGame") -> None:
        self.kept = kept


def mark_of(game: Game) -> str:
    """The same for games that begin alike: the table, the seed, the components and the position."""
    return sha256(saved_head(game).encode()).hexdigest()[:8]


@dataclass(frozen=True)
class Summary:
    """What is known of a game without opening it. It names no game if that cannot be opened."""

    game: str = ""
    mark: str = ""
    seed: str = "0"  # JavaScript would round a long number
    players: tuple[str, ...] = ()
    watched: bool = False
    round: int = 0
    begun: bool = False
    over: bool = False
    left: str = "{}"  # the state of its screen when that was last hidden, as JSON

    @property
    def under_way(self) -> bool:
        """Whether people are in the middle of it."""
        return self.begun and not (self.over or self.watched)


class KeptGame:
    def __init__(
        self,
        games: Mapping[str, Box[Any]],
        slot: str,
        id_: str = "",
        summary: Summary | None = None,
    ) -> None:
        self.games = games  # those that it may be a game of
        self.slot, self.id, self.summary = slot, id_ or secrets.token_hex(8), summary or Summary()
        self.game: Game | None = None
        self.content: bytes | None = None  # its save, once the browser has sent it
        self.records = 0  # how many the browser has, and how far they go:
        self._entries: list[Entry] = []
        self._cursor = 0
        self._replaces: str | None = None

    def open(self) -> Game:
        """If it cannot be read, the browser's copy is left as it is."""
        if self.game is None:
            if self.content is None:
                raise NotFetched(self)
            self.game = game = load_among(self.games, self.content)
            self._entries, self._cursor = list(game.entries), game.cursor
            if not self.content.startswith(saved_head(game).encode()):
                self.write_afresh(replacing=True)  # new lines must not follow an older head
            self.content = None
        return self.game

    def write_afresh(self, replacing: bool) -> None:
        if self.game:
            self._replaces = self.id if replacing else None
            self.id, self.records, self._entries = secrets.token_hex(8), 0, []

    def news(self) -> Record | None:
        """The next record, if the game has moved since the last."""
        if (game := self.game) is None:
            return None
        entries, same = game.entries, min(len(self._entries), len(game.entries))
        while same and self._entries[same - 1] is not entries[same - 1]:
            same -= 1
        unmoved = same == len(self._entries) == len(entries) and self._cursor == game.cursor
        if unmoved and self.records and self.summary.game:
            return None
        self._entries[same:], self._cursor = entries[same:], game.cursor
        record = {"id": self.id, "number": self.records, "from": same, "cursor": game.cursor}
        record["lines"] = [write_entry(game.box, entry) for entry in entries[same:]]
        if not self.records:
            record |= {"head": saved_head(game), "forget": self._replaces}
        self.records += 1
        self.summarise(game)
        return record | {"slot": self.slot, "summary": vars(self.summary)}

    def summarise(self, game: Game) -> None:
        if not self.summary.game:
            settings = game.settings
            table = (str(settings.seed), settings.names, not settings.people)
            self.summary = Summary(game.box.name, mark_of(game), *table)
        over = game.over or (self.summary.over and game.cursor < len(game.entries))  # in review
        round_ = game.entry.round if game.entry else 0
        self.summary = replace(self.summary, round=round_, begun=bool(game.entries), over=over)
