"""The log. It lists one round at a time, so a click costs the same however long the game is."""

from bisect import bisect_left
from itertools import groupby

from markupsafe import Markup

from rulesengine import Game
from widgets.markup import Parts, button, classes, el, joined, slot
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
    phases = game.box.phases
    number = el("span", phases.index(phase) + 1, class_="number") if phase in phases else None
    lines = (
        button(
            "go",
            words(message.key, **message.args),
            value=cursor,
            class_=classes("line", ahead=cursor > game.cursor),
            aria_current="step" if cursor == game.cursor else None,
            data_follow=cursor == game.cursor,
        )
        for cursor in cursors
        for message in [game.entries[cursor - 1].message]
    )
    return joined(el("h3", number, words(f"phase-{phase}")), lines)
