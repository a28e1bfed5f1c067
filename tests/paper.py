"""Panic with an owner's components, at both ends of what is allowed."""

from dataclasses import replace

from rulesengine.panic.box import BOX as PANIC


def panic_with(**changes):
    parts = replace(PANIC.parts, **changes)
    return replace(PANIC, parts=parts, figures={**PANIC.figures, **parts.figures()})


LARGEST = panic_with(
    tokens=PANIC.parts.tokens | {"red": 99, "blue": 1},
    dice=(0, *(5 - square % 5 for square in range(21)), 0),
    start=11,
    blackout=1,
    gears=22,
    red=dict.fromkeys(PANIC.parts.saws, 8),
    saws=("head", "right-arm", "left-arm", "right-leg", "left-leg"),
)
SMALLEST = panic_with(
    tokens=dict.fromkeys(PANIC.parts.tokens, 0) | {"green": 3},
    dice=(0, 1, 2, 1, 0),
    start=2,
    blackout=1,
    gears=4,
    red=dict.fromkeys(PANIC.parts.saws, 1),
    motors=("legs",),
    motor_of=dict.fromkeys(PANIC.parts.saws, "legs"),
)
