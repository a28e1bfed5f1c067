"""Each piece by itself, for the glossary and the look-up."""

from collections.abc import Callable
from typing import Any

from rulesengine.core import Box
from widgets.games.panic import pieces
from widgets.games.panic.dummy import dummy
from widgets.ui import Markup, Words, joined
from widgets.ui.shapes import CREAM, GOLD, SLATE, at, die, disc, framed, line, tile


def _tokens(*names: str) -> Markup:
    places = ((-12, 11), (12, 11), (0, -10))
    return joined(
        at(x, y, pieces.token(name), scale=0.56) for (x, y), name in zip(places, names, strict=True)
    )


def _meter() -> Markup:
    squares = (tile(17, 24, 4, SLATE, x, stroke=CREAM) for x in (-18, 0, 18))
    ends = at(-18, 0, pieces.badge(), scale=0.4), at(18, 0, pieces.gears(), scale=0.36)
    return joined(squares, *ends, die(3, size=11))


def _marker() -> Markup:
    frame = tile(34, 42, 8, SLATE, stroke=GOLD, stroke_width=5)
    return joined(frame, die(3, size=16))


_DRAWINGS: dict[str, Callable[[], Markup]] = {
    "token": lambda: _tokens("saw", "clock", "green"),
    "sphere": lambda: pieces.token("blue"),
    "joker": lambda: pieces.token("joker"),
    "set": lambda: _tokens("red", "red", "red"),
    "saw-token": lambda: pieces.token("saw"),
    "clock": lambda: pieces.token("clock"),
    "dummy": lambda: at(0, -28, dummy("happy"), scale=0.19),
    "saw": lambda: joined(line("M-24 0H24", CREAM, 3), at(0, 0, pieces.blade(), scale=1.3)),
    "motor": lambda: pieces.motor(off=False),
    "motor-token": lambda: pieces.motor(off=True),
    "die": lambda: die(6, size=36),
    "meter": _meter,
    "marker": _marker,
    "badge": pieces.badge,
    "blackout": lambda: joined(disc(22, pieces.NIGHT), at(0, 0, pieces.moon(), scale=1.4)),
    "gears": pieces.gears,
    "pile": lambda: pieces.pile(face_down=True),
    "discards": lambda: pieces.pile(face_down=False),
}


def exhibit(box: Box[Any], name: str, words: Words) -> Markup | None:
    drawing = _DRAWINGS.get(name.removeprefix("term."))
    return framed(drawing(), 60) if drawing else None
