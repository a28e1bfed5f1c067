"""The log. It lists one round at a time, so a click costs the same however long the game is."""

from bisect import bisect_left
from functools import lru_cache
from itertools import groupby

from markupsafe import Markup

from rulesengine import Game
from widgets.markup import Parts, button, classes, el, joined, slot
from widgets.screens.rules import section_heading
from widgets.words import Words

_ROUNDS_EACH_WAY = 12


def log(game: Game, words: Words) -> Parts:
    current = game.entry.round if game.entry else 0
    cursors = range(_entries_before(game, current) + 1, _entries_before(game, current + 1) + 1)
    by_phase = groupby(cursors, lambda cursor: game.entries[cursor - 1].phase)
    phases = {
        f"log-{n}": _phase(game, phase, list(group), words)
        for n, (phase, group) in enumerate(by_phase)
    }
    lines = [slot(name, "section") for name in phases] or el(
        "p", words("log-empty"), class_="small"
    )
    layout = joined(
        el("header", el("h2", words("log")), slot("log-rounds", class_="rounds scroll")),
        el("div", lines, class_="lines scroll"),
    )
    return {"log": layout, "log-rounds": _rounds(game, current, words), **phases}


def _entries_before(game: Game, round_: int) -> int:
    return bisect_left(game.entries, round_, key=lambda entry: entry.round)


def _rounds(game: Game, current: int, words: Words) -> Markup:
    first, last = (game.entries[0].round, game.entries[-1].round) if game.entries else (0, -1)
    near = range(max(first, current - _ROUNDS_EACH_WAY), min(last, current + _ROUNDS_EACH_WAY) + 1)
    return joined(
        button(
            "go",
            words("round-name", round=round_) if round_ in (0, current) else round_,
            value=_entries_before(game, round_) + 1,
            aria_label=words.plain("round-name", round=round_),
            aria_current=round_ == current,
            data_follow=round_ == current,
        )
        for round_ in near
    )


def _phase(game: Game, phase: str, cursors: list[int], words: Words) -> Markup:
    messages = (game.entries[cursor - 1].message for cursor in cursors)
    lines = (
        _line(
            words(message.key, **message.args), cursor, cursor == game.cursor, cursor > game.cursor
        )
        for cursor, message in zip(cursors, messages, strict=True)
    )
    return joined(el("h3", section_heading(game.box, phase, words)), lines)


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
