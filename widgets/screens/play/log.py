"""The log. It lists a round or two, so a click costs the same however long the game is."""

from bisect import bisect_left
from functools import lru_cache
from itertools import groupby

from rulesengine import Game
from widgets.ui import Markup, Regions, Words, button, classes, el, icon, joined, slot
from widgets.ui.files import download_button
from widgets.ui.rules import section_heading

_ROUNDS_EACH_WAY = 12
_MANY_PHASES = 24  # with more, the browser lays out only those that are in view


class Log:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._drawn: dict[str, tuple[object, Markup]] = {}  # each phase, and what it was drawn from

    def draw(self, words: Words) -> Regions:
        game = self._game
        current = game.entry.round if game.entry else 0
        # The turns that came since your last one may lie in the round before.
        first = max(0, current - 1) if game.box.has_turns else current
        phases = {
            f"log-{round_ % 2}-{n}": cursors
            for round_ in range(first, current + 1)
            for n, cursors in enumerate(self._phases(round_))
        }
        return {
            "log": joined(_header(words), _slots(tuple(phases), words)),
            "log-rounds": self._rounds(current, words),
            **{name: self._phase(name, cursors, words) for name, cursors in phases.items()},
        }

    def _entries_before(self, round_: int) -> int:
        return bisect_left(self._game.entries, round_, key=lambda entry: entry.round)

    def _phases(self, round_: int) -> list[range]:
        """The cursors of each phase of each turn."""
        start, phases = self._entries_before(round_), []
        entries = self._game.entries[start : self._entries_before(round_ + 1)]
        for _, group in groupby(entries, lambda entry: (entry.active, entry.phase)):
            phases.append(range(start + 1, start + 1 + len(list(group))))
            start += len(phases[-1])
        return phases

    def _rounds(self, current: int, words: Words) -> Markup:
        entries = self._game.entries
        first, last = (entries[0].round, entries[-1].round) if entries else (0, -1)
        first, last = max(first, current - _ROUNDS_EACH_WAY), min(last, current + _ROUNDS_EACH_WAY)
        return joined(
            _round(round_, self._entries_before(round_) + 1, round_ == current, words)
            for round_ in range(first, last + 1)
        )

    def _phase(self, name: str, cursors: range, words: Words) -> Markup:
        game = self._game
        entries = game.entries[cursors.start - 1 : cursors.stop - 1]
        now = min(max(game.cursor, cursors.start - 1), cursors.stop)
        source = (cursors, now, words, entries)
        if name not in self._drawn or self._drawn[name][0] != source:
            messages = (entry.message_for(game.settings.usual_viewer) for entry in entries)
            lines = (
                _line(words.of(message), cursor, cursor == now, cursor > now)
                for cursor, message in zip(cursors, messages, strict=True)
            )
            seat = entries[0].active
            whose = None if seat is None else el("span", game.settings.names[seat], class_="whose")
            heading = el("h3", section_heading(game.box, entries[0].phase, words), whose)
            self._drawn[name] = source, joined(heading, lines)
        return self._drawn[name][1]


@lru_cache(maxsize=8)
def _header(words: Words) -> Markup:
    label, short = words.plain("save"), words.first("save.short")
    save = download_button("save", icon("save"), short, class_="chip", label=label)
    return el("header", el("h2", words("log")), slot("log-rounds", class_="rounds scroll"), save)


@lru_cache(maxsize=16)
def _slots(names: tuple[str, ...], words: Words) -> Markup:
    slots = [slot(name, "section") for name in names]
    style = classes("lines", "scroll", long=len(names) > _MANY_PHASES)
    return el("div", slots or el("p", words("log-empty"), class_="small"), class_=style)


@lru_cache(maxsize=128)
def _round(round_: int, cursor: int, current: bool, words: Words) -> Markup:
    return button(
        "go",
        words("round-name", round=round_) if current else round_ or icon("start"),
        value=cursor,
        class_="chip",
        label=words.plain("round-name", round=round_),
        aria_current=current,
        data_follow=current,
    )


@lru_cache(maxsize=256)
def _line(text: Markup, cursor: int, current: bool, ahead: bool) -> Markup:
    return button(
        "go",
        text,
        value=cursor,
        class_=classes("line", ahead=ahead),
        aria_current="step" if current else None,
        data_follow=current,
    )
