"""What gives each zone its own look: its colours, what fills its blocks, and its landmarks."""

from collections.abc import Callable
from itertools import product
from pathlib import Path
from typing import NamedTuple

from rulesengine.zombies.tiles import CITY, Square
from widgets.games.zombies.pieces import FIGURES, WOOD, label
from widgets.ui import Markup, el, joined
from widgets.ui.shapes import CREAM, GOLD, INK, RED, at, disc, line, read_drawings, tile

_ROOFS = ("#96705f", "#78858f", "#8c8168", "#74857a", "#8d7478")
_AWNINGS = ("#e0607e", "#3aa7a3", "#e59a2f")
_SHOP_PAINTS = (("#a3275a", "#ffe3ee"), ("#0c6b72", "#d9f5f3"), ("#8a5200", "#ffedc7"))
_GLASS, _WATER = "#a9e4f2", "#2f7fa8"


def _block(fill: str, x: int, y: int, round_: int = 2) -> Markup:
    return tile(32, 32, round_, fill, x, y, stroke=INK, stroke_opacity=0.55)


def _sketch(path: str, colour: str = INK, opacity: float = 0.3) -> Markup:
    return el("path", d=path, fill="none", stroke=colour, stroke_opacity=opacity)


def _roof(x: int, y: int, variety: int) -> Markup:
    ridge = (
        f"M{x - 16} {y - 16}l9 16-9 16M{x + 16} {y - 16}l-9 16 9 16M{x - 7} {y}h14",
        f"M{x - 16} {y - 16}l16 9 16-9M{x - 16} {y + 16}l16-9 16 9M{x} {y - 7}v14",
        f"M{x - 16} {y}h32M{x + 5} {y - 11}h5v6h-5z",
    )[variety % 3]
    return joined(_block(_ROOFS[variety % len(_ROOFS)], x, y), _sketch(ridge))


def _tent(x: int, y: int, variety: int) -> Markup:
    if variety % 3:
        seams = f"M{x - 16} {y - 16}l32 32M{x + 16} {y - 16}l-32 32"
        return joined(_block(("#66733a", "#7d7a45")[variety % 2], x, y), _sketch(seams, INK, 0.45))
    star = f"M{x} {y - 9}l5.3 16.3-13.9-10h17.2l-13.9 10z"
    return joined(_block("#55633a", x, y, 9), el("path", d=star, fill="#d8d2a8"))


def _shuttered_shop(x: int, y: int, variety: int) -> Markup:
    slats = "".join(f"M{x - 13} {y + down}h26" for down in (0, 4, 8, 12))
    awning = {"d": f"M{x - 16} {y - 10}h32", "stroke_width": 11}
    return joined(
        _block("#6f6682", x, y),
        _sketch(slats, INK, 0.45),
        el("path", stroke=_AWNINGS[variety % len(_AWNINGS)], **awning),
        el("path", stroke=CREAM, stroke_dasharray="4.6", stroke_dashoffset=4.6, **awning),
    )


def _ripples(x: int, y: int, variety: int) -> Markup:
    waves = f"M{x - 12} {y - 8}q4-4 8 0t8 0M{x - 4} {y + 8}q4-4 8 0t8 0"
    return joined(tile(40, 40, 0, _WATER, x, y), _sketch(waves, _GLASS, 0.7))


def _hall(x: int, y: int, variety: int) -> Markup:
    roof = _block(("#49607f", "#5b6f8a")[variety % 2], x, y)
    if variety % 3:
        return joined(roof, _sketch(f"M{x - 16} {y}h32M{x} {y - 16}v32M{x - 6} {y - 6}h12v12h-12z"))
    return joined(roof, disc(8, "#dfe3e0", x, y), _sketch(f"M{x} {y - 5}v5h4", INK, 1))


def trees(ground: list[Square], variety: int) -> Markup:
    """Where four squares of open ground meet, so that none seems to be in the way."""
    corners = [
        (20 * x, 20 * y)
        for x, y in product((-1, 1), repeat=2)
        if {(0, 0), (x, 0), (0, y), (x, y)} <= {*ground}
    ]
    if len(corners) == 4:
        del corners[variety % 4]
    fir = "m0-11l6 9h-3l5 8h-6v3h-4v-3h-6l5-8h-3z"
    shape = "".join(f"M{x} {y}{fir}" for x, y in corners)
    return el("path", d=shape, fill=("#1f4a2c", "#27552a")[variety % 2])


class Look(NamedTuple):
    verge: str
    paving: str
    dashes: str | None  # down the middle of a street
    block: Callable[[int, int, int], Markup]  # a square where nobody can stand
    gate: str  # across its connection tile
    paints: tuple[tuple[str, str], ...] = ()  # walls and floor, where a building has none


LOOKS = {
    CITY: Look("#b9b7a6", "#4d585f", "#f1dd94", _roof, INK),
    "z2": Look("#c9b47c", "#6e6a52", "#fff", _tent, RED, (("#47551f", "#e6e8c8"),)),
    "z3": Look("#3f3752", "#9a7fb8", None, _shuttered_shop, _GLASS, _SHOP_PAINTS),
    "z4": Look("#4c7d42", "#4c7d42", None, _ripples, WOOD, (("#5a3719", "#dcbf92"),)),
    "z5": Look("#93c06f", "#a85c44", "#f6d9b8", _hall, GOLD, (("#27407a", "#e4ebfa"),)),
}

PAINTS = {
    "army-surplus": ("#4c5f23", "#dfe6bf"),
    "drug-store": ("#0f7a55", "#d3f2e4"),
    "gas-station": ("#a8480b", "#ffe1c2"),
    "skate-shop": ("#6d35a8", "#e8dcfa"),
    "florist": ("#b02a6f", "#fddceb"),
    "hardware-store": ("#6b4a2b", "#f0dfc4"),
    "toy-store": ("#8a6400", "#fff1b3"),
    "hospital": ("#0e7490", "#eefbff"),
    "garden-store": ("#2c7329", "#e2f5cf"),
    "police-station": ("#1d3f94", "#d6e2fb"),
    "sports-store": ("#37535f", "#d8ecf0"),
    "fire-station": ("#b3261e", "#ffdcd6"),
    "secret-lab": ("#0a6e5c", "#d4fff1"),
    "motor-pool": ("#6b4a12", "#e9dcb4"),
    "cave": ("#3a3f45", "#a9adb0"),
    "altar": ("#4b4560", "#cfcad9"),
    "burnt-cabin": ("#2b2622", "#a99c8e"),
    "campground": ("#9a4a10", "#f0d9a8"),
    "abandoned-cars": ("#6e3a2c", "#c9bdb0"),
    "campus-hospital": ("#0e7490", "#eefbff"),
    "gym": ("#9a4a10", "#ffe6c4"),
    "subway-station": ("#22262b", "#ffe9a3"),
    "record-shop": ("#7a1f7d", "#f6dcf7"),
    "bank": ("#14532d", "#e9f0d6"),
    "liquor-store": ("#7c1d2f", "#f7dfe0"),
}


def helipad() -> Markup:
    ring = disc(47, "none", stroke=GOLD, stroke_width=4)
    return joined(ring, disc(21, GOLD), at(-4, 0, FIGURES["helicopter"], scale=1.15))


def car_park() -> Markup:
    bays = "".join(f"M{x} {y}h26" for x in (-55, 29) for y in (-52, -38, -24, 24, 38, 52))
    return joined(line(bays, CREAM, 1.2, opacity=0.6), label("P", 22, "#ffffff70"))


LANDMARKS = read_drawings(Path(__file__).with_name("landmarks.svg"))
LANDMARKS |= {"cabin": FIGURES["trapdoor"], "subway-station": LANDMARKS["drain-junction"]}
