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
        label=words.plain("auto"),
        aria_pressed=speed is not None,
        aria_disabled=now.over,
    )
    return joined(
        control_button("start", "Home", now.at_start, words),
        control_button("back", "ArrowLeft", now.at_start, words),
        control_button("next", "ArrowRight", stuck, words, "primary"),
        control_button("next-phase", "Shift+ArrowRight", stuck, words),
        None if now.can_skip is None else control_button("my-turn", "T", not now.can_skip, words),
        control_button("end", "End", stuck, words),
        auto,
        speed and button("speed", f"{speed}x", aria_label=words.plain("speed", times=speed)),
        cards_button(words) if now.has_cards else None,
    )


@lru_cache(maxsize=16)
def following_controls(now: Controls, can_undo: bool, can_leave: bool, words: Words) -> Markup:
    stuck = now.over or now.waits
    return joined(
        control_button("leave", None, False, words) if can_leave else None,
        control_button("back", "ArrowLeft", now.at_start, words),
        control_button("next", "ArrowRight", stuck, words, "primary"),
        control_button("end", "End", stuck, words, key="to-question"),
        control_button("undo", "U", not can_undo, words),
        correct_button(words, now.over) if now.has_corrections else None,
    )


def correct_button(words: Words, disabled: bool = False) -> Markup:
    return control_button("correct", "C", disabled, words)


def cards_button(words: Words) -> Markup:
    return control_button("cards", "C", False, words)


def control_button(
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
        label=label,
        aria_keyshortcuts=keys,
        aria_disabled=disabled,
    )
