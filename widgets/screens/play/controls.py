"""The row of buttons under the board."""

from functools import lru_cache
from typing import NamedTuple

from widgets.ui import Markup, Words, button, classes, el, icon, joined


class Controls(NamedTuple):
    at_start: bool
    waits: bool
    over: bool
    speed: int | None  # of auto-play, or None while it is off
    can_skip: bool | None  # None where nobody has a turn to skip to
    has_cards: bool
    has_corrections: bool


@lru_cache(maxsize=16)
def controls(now: Controls, words: Words) -> Markup:
    stuck, speed = now.over or now.waits, now.speed
    auto = button(
        "auto",
        icon("pause" if speed else "auto"),
        el("span", words("pause" if speed else "auto"), class_="label"),
        class_="auto",
        title=words.plain("auto"),
        aria_label=words.plain("auto"),
        aria_pressed=speed is not None,
        aria_disabled=now.over,
    )
    return joined(
        _control("start", "Home", now.at_start, words),
        _control("back", "ArrowLeft", now.at_start, words),
        _control("next", "ArrowRight", stuck, words, "primary"),
        _control("next-phase", "Shift+ArrowRight", stuck, words),
        None if now.can_skip is None else _control("my-turn", "T", not now.can_skip, words),
        _control("end", "End", stuck, words),
        auto,
        speed and button("speed", f"{speed}x", aria_label=words.plain("speed", times=speed)),
        cards_button(words) if now.has_cards else None,
    )


@lru_cache(maxsize=16)
def following_controls(now: Controls, can_undo: bool, can_leave: bool, words: Words) -> Markup:
    stuck = now.over or now.waits
    return joined(
        _control("leave", None, False, words) if can_leave else None,
        _control("back", "ArrowLeft", now.at_start, words),
        _control("next", "ArrowRight", stuck, words, "primary"),
        _control("end", "End", stuck, words, key="to-question"),
        _control("undo", "U", not can_undo, words),
        correct_button(words, now.over) if now.has_corrections else None,
    )


def correct_button(words: Words, disabled: bool = False) -> Markup:
    return _control("correct", "C", disabled, words)


def cards_button(words: Words) -> Markup:
    return _control("cards", "C", False, words)


def _control(
    action: str, keys: str | None, disabled: bool, words: Words, *style: str, key: str = ""
) -> Markup:
    key = key or action
    label, short = words.plain(key), f"{key}.short"
    return button(
        action,
        icon(action),
        el("span", words(key), class_="label"),
        el("small", words.first(short)) if words.catalog.has(words.langs[0], short) else None,
        class_=classes(action, *style),
        title=label,
        aria_label=label,
        aria_keyshortcuts=keys,
        aria_disabled=disabled,
    )
