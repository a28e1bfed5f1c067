"""What the browser keeps. static/store.js is the other half.

It sends what it has as "kept" messages, and each frame says what to `keep`. A slot holds either a
text (progress, the language, the place, a turn guide, components) or any number of games.
"""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rulesengine import Game, PasoError
from rulesengine.core import REGISTRY, Box
from rulesengine.files.saves import SAVE
from widgets.ui.files import Download, well_formed
from widgets.ui.kept_game import KeptGame, Record, Summary
from widgets.ui.plain_data import restored

SPARE_GAMES = 6  # in a slot, besides those that people are in the middle of, which are all kept
OFFERED = "offered"  # the slot of a new game, until its player says yes to it
_MOST_FOUND, _MOST_BYTES = 500, 3 * SAVE.largest


class Store:
    def __init__(self, boxes: Mapping[str, Box[Any]] = REGISTRY) -> None:
        self._boxes = boxes
        self.games: list[KeptGame] = []  # the latest first
        self.blocked: set[str] = set()  # slots that the browser cannot keep
        self._texts: dict[str, str] = {}
        self._writer = secrets.token_hex(8)
        self._records: list[Record] = []
        self._download: Download | None = None
        self._bytes = 0

    def found(self, slot: str, facts: Mapping[object, object], content: bytes) -> None:
        """The browser sends a `text`, or a game's `id` with its `summary` or its content."""
        text, id_, records = facts.get("text"), facts.get("id"), facts.get("records")
        self._bytes += len(content)
        content = content if self._bytes <= _MOST_BYTES else b""
        is_new = slot not in self._texts and self.find(str(id_)) is None
        if is_new and len(self._texts) + len(self.games) + len(self.blocked) > _MOST_FOUND:
            return
        if isinstance(text, str):
            self._texts[slot] = well_formed(text)
            self.blocked.discard(slot)
        elif not isinstance(id_, str):
            self.blocked.add(slot)
        else:
            if (kept := self.find(id_)) is None:
                self.games.append(kept := KeptGame(self._boxes, slot, id_))
                with suppress(TypeError):
                    kept.summary = restored(Summary, facts.get("summary"))
            if kept.game is None and type(records) is int:
                kept.content, kept.records = content, records
                if not kept.summary.game:  # it was kept before games had summaries
                    with suppress(PasoError):
                        kept.open()
                        self._records[:0] = filter(None, [kept.news()])

    # Texts

    def text(self, slot: str) -> str:
        return self._texts.get(slot, "")

    def keep_text(self, slot: str, text: str) -> None:
        if text != self._texts.get(slot):
            self._texts[slot] = text
            self._records.append({"slot": slot, "id": f"{self._writer}-{slot}", "text": text})

    # Games

    def find(self, id_: str) -> KeptGame | None:
        return next((each for each in self.games if each.id == id_), None)

    @property
    def listed(self) -> list[KeptGame]:
        """Another app at this address may have kept games that this one does not offer."""
        return [each for each in self.games if each.summary.game in ("", *self._boxes)]

    def latest(self, slot: str) -> KeptGame | None:
        return next((each for each in self.listed if each.slot == slot), None)

    def keep_game(self, slot: str, game: Game) -> KeptGame:
        others = [each for each in self.listed if each.slot == slot and each.summary.game]
        spare = [each for each in others if each.summary.begun and not each.summary.under_way]
        for old in (*spare[SPARE_GAMES - 1 :], *(o for o in others if not o.summary.begun)):
            self.forget(old)
        self.games.insert(0, kept := KeptGame(self._boxes, slot))
        kept.game = game
        kept.summarise(game)
        return kept

    def take_up(self, kept: KeptGame) -> None:
        """Make it the latest. If it had been forgotten, it is kept again."""
        if kept not in self.games:
            kept.write_afresh(replacing=False)
        elif kept is not self.games[0]:
            self.note(kept)
        self.games = [kept, *(each for each in self.games if each is not kept)]

    def note(self, kept: KeptGame) -> None:
        """Have the browser keep its summary and the time, though the game has not moved."""
        if kept.records and kept in self.games:
            self._records.append({"slot": kept.slot, "id": kept.id, "summary": vars(kept.summary)})

    def forget(self, kept: KeptGame) -> None:
        self.games.remove(kept)
        self._records.append({"slot": kept.slot, "forget": kept.id})

    # Out to the browser

    def download(self, file: Download) -> None:
        self._download = file

    def browser_commands(self) -> dict[str, Any]:
        """What the next frame asks it to keep or download. Each is asked once."""
        records = (*self._records, *filter(None, (each.news() for each in self.games[::-1])))
        file, self._records, self._download = self._download, [], None
        keep = [record | {"writer": self._writer} for record in records]
        return {"keep": keep, "download": file and file._asdict()}
