"""Whether an entry brings anything new, or only rules that have been explained before."""

from rulesengine import Game
from rulesengine.core import Entry


class Novelty:
    """It reads each entry once, so a click costs the same however long the game is."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._first: dict[object, int] = {}  # the cursor at which each rule, or kind of entry, came
        self._read = 0
        self._last: Entry | None = None

    def is_familiar(self) -> bool:
        entries, cursor = self._game.entries, self._game.cursor
        if self._read > len(entries) or (self._read and entries[self._read - 1] is not self._last):
            self._first, self._read = {}, 0  # the game has gone another way
        for entry in entries[self._read : cursor]:
            self._read, self._last = self._read + 1, entry
            for name in self._matters(entry):
                self._first.setdefault(name, self._read)
        now = self._game.entry
        return now is not None and all(self._first[name] < cursor for name in self._matters(now))

    def _matters(self, entry: Entry) -> list[tuple[str, bool]]:
        """What came up in a bot's turn may have been skipped, so it is new again in a person's."""
        is_a_persons = entry.active in self._game.settings.people
        return [(name, is_a_persons) for name in (entry.message.key, entry.rule, *entry.also)]
