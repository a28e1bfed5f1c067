"""From squares and places to the drawing's units, and to the names that touches carry."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rulesengine.zombies.tiles import Place, Square, centre_of
from widgets.ui import Child, Markup, el

SQUARE = 40
TILE = 3 * SQUARE

_SPOT = re.compile(r"(square|place) (-?[0-9]{1,3}) (-?[0-9]{1,3})")


def xy(square: Square) -> tuple[int, int]:
    return SQUARE * square[0], SQUARE * square[1]


def tile_xy(place: Place) -> tuple[int, int]:
    return xy(centre_of(place))


def through(squares: Iterable[Square]) -> str:
    """An SVG path from centre to centre."""
    return "M" + " ".join("{},{}".format(*xy(square)) for square in squares)


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, squares: Iterable[Square], margin: float) -> "Bounds":
        """`margin` is in squares, from their centres."""
        xs, ys = zip(*map(xy, squares), strict=True)
        reach = margin * SQUARE
        return cls(min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach)

    def __str__(self) -> str:
        return " ".join(f"{edge:g}" for edge in self)


def corners(place: Place) -> list[Square]:
    x, y = centre_of(place)
    return [(x - 1, y - 1), (x + 1, y + 1)]


def layer(*children: Child, **attributes: object) -> Markup:
    """A sheet of the map. All share one origin, and each is as large as what is drawn on it."""
    return el("svg", *children, width=1, height=1, **attributes)


def piece(kind: str, spot: Square | Place) -> str:
    return f"{kind} {spot[0]} {spot[1]}"


def spot_of(name: str) -> Square | Place:
    _, x, y = name.split()
    return int(x), int(y)


def square_of(name: str) -> Square | None:
    """The square that a piece stands for: "square 3 -1", or the centre of "place 1 0"."""
    if not (found := _SPOT.fullmatch(name)):
        return None
    return centre_of(spot_of(name)) if found[1] == "place" else spot_of(name)
