"""Each piece by itself, for the glossary and the look-up."""

from functools import cache
from typing import Any

from rulesengine.core import Box
from widgets.games.panic.dummy import dummy
from widgets.games.panic.pieces import NIGHT, PIECES, blade, gears, token
from widgets.ui import Markup, Words, joined
from widgets.ui.shapes import CREAM, GOLD, SLATE, at, die, disc, framed, line, tile


def _tokens(*names: str) -> Markup:
    places = ((-12, 11), (12, 11), (0, -10))
    return joined(
        at(x, y, token(name), scale=0.56) for (x, y), name in zip(places, names, strict=True)
    )


def _meter() -> Markup:
    squares = (tile(17, 24, 4, SLATE, x, stroke=CREAM) for x in (-18, 0, 18))
    ends = at(-18, 0, PIECES["badge"], scale=0.4), at(18, 0, gears(), scale=0.36)
    return joined(squares, *ends, die(3, size=11))


@cache
def _drawings() -> dict[str, Markup]:
    return {
        "token": _tokens("saw", "clock", "green"),
        "sphere": token("blue"),
        "joker": token("joker"),
        "set": _tokens("red", "red", "red"),
        "saw-token": token("saw"),
        "clock": token("clock"),
        "dummy": at(0, -28, dummy("happy"), scale=0.19),
        "saw": joined(line("M-24 0H24", CREAM, 3), at(0, 0, blade(), scale=1.3)),
        "motor": PIECES["motor-on"],
        "motor-token": PIECES["motor-off"],
        "die": die(6, size=36),
        "meter": _meter(),
        "marker": joined(tile(34, 42, 8, SLATE, stroke=GOLD, stroke_width=5), die(3, size=16)),
        "blackout": joined(disc(22, NIGHT), at(0, 0, PIECES["moon"], scale=1.4)),
        "gears": gears(),
        **{name: PIECES[name] for name in ("badge", "pile", "discards")},
    }


def exhibit(box: Box[Any], name: str, words: Words) -> Markup | None:
    drawing = _drawings().get(name.removeprefix("term."))
    return framed(drawing, 60) if drawing else None
