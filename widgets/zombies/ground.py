"""A tile seen from above, around (0, 0): streets, roofs, and named buildings with their doors."""

from functools import lru_cache

from markupsafe import Markup

from rulesengine.zombies.components import HELIPAD, TOWN_SQUARE
from rulesengine.zombies.tiles import ORIGIN, SIDES, UNNAMED, Design, Square, Tile, beside
from widgets.markup import el, joined
from widgets.shapes import CREAM, GOLD, INK, at, disc, line, tile
from widgets.zombies.geometry import SQUARE, TILE, through, xy
from widgets.zombies.pieces import helicopter, label

_PAVEMENT, _ASPHALT, _COBBLES = "#b9b7a6", "#4d585f", "#a98a62"
_ROOFS = ("#96705f", "#78858f", "#8c8168", "#74857a", "#8d7478")
_STREET = 34  # wide, which leaves a pavement on each side
_EDGE = TILE // 2 - 2
# A named building's walls and floor.
_PAINT = {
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
}
_PLAIN_PAINT = (INK, CREAM)


@lru_cache(maxsize=256)
def ground(design: Design, turns: int, variety: int = 0) -> Markup:
    """`variety` changes the roofs, so that no two streets look the same."""
    shape = Tile(design, ORIGIN, turns)
    roofs = (
        _roof(square, variety + 3 * square[0] + 7 * square[1])
        for square, mark in shape.marks.items()
        if mark == UNNAMED
    )
    return joined(
        tile(TILE, TILE, 0, _PAVEMENT, stroke=INK, stroke_opacity=0.5),
        _streets(shape),
        roofs,
        _building(shape) if shape.indoors else None,
    )


def _roof(square: Square, variety: int) -> Markup:
    x, y = xy(square)
    ridge = (
        f"M{x - 16} {y - 16}l9 16-9 16M{x + 16} {y - 16}l-9 16 9 16M{x - 7} {y}h14",
        f"M{x - 16} {y - 16}l16 9 16-9M{x - 16} {y + 16}l16-9 16 9M{x} {y - 7}v14",
        f"M{x - 16} {y}h32M{x + 5} {y - 11}h5v6h-5z",
    )[variety % 3]
    return joined(
        tile(32, 32, 2, _ROOFS[variety % len(_ROOFS)], x, y, stroke=INK, stroke_opacity=0.55),
        el("path", d=ridge, fill="none", stroke=INK, stroke_opacity=0.3),
    )


def _streets(shape: Tile) -> Markup:
    is_open = len(shape.roads) == len(shape.marks)
    paving = _COBBLES if shape.name == TOWN_SQUARE else _ASPHALT
    lanes = "".join(
        through((here, there))
        for here in shape.roads
        for there in shape.links[here]
        if here < there and there in shape.roads
    )
    exits = "".join(
        "M{} {}l{} {}".format(*xy(square), *(SQUARE // 2 * step for step in square))
        for square in (beside(ORIGIN, side) for side in SIDES if side in shape.exits)
    )
    squares = "".join("M{} {}h0".format(*xy(square)) for square in shape.roads)
    street = {"fill": "none", "stroke": paving, "stroke_width": _STREET}
    return joined(
        tile(TILE - 6, TILE - 6, 4, paving) if is_open else None,
        el("path", d=lanes + exits, **street),
        el("path", d=squares, stroke_linecap="square", **street),
        _grid(shape.roads, "#fff", 0.22),
        _markings(shape, is_open, lanes + exits),
    )


def _markings(shape: Tile, is_open: bool, middle: str) -> Markup:
    if shape.name == HELIPAD:
        ring = disc(47, "none", stroke=GOLD, stroke_width=4)
        return joined(ring, disc(21, GOLD), at(-4, 0, helicopter(), scale=1.15))
    if shape.name == TOWN_SQUARE:
        return joined(disc(19, "#c7ab84", stroke=CREAM, stroke_width=1.5), disc(8, _COBBLES))
    if is_open:
        bays = "".join(f"M{x} {y}h26" for x in (-55, 29) for y in (-52, -38, -24, 24, 38, 52))
        return joined(line(bays, CREAM, 1.2, opacity=0.6), label("P", 22, "#93a4ad"))
    dashes = {"stroke_dasharray": "8 12", "stroke_dashoffset": -6, "stroke_width": 1.8}
    return el("path", d=middle, fill="none", stroke="#f1dd94", **dashes)


def _grid(squares: list[Square], colour: str, opacity: float) -> Markup:
    """The lines between neighbours, so that steps can be counted."""
    lines = (
        _side(square, side, _STREET // 2)
        for square in squares
        for side in ("east", "south")
        if beside(square, side) in squares
    )
    return el("path", d="".join(lines), stroke=colour, stroke_opacity=opacity)


def _side(square: Square, side: str, half: int = SQUARE // 2) -> str:
    """A path along one side of a square, kept inside the tile."""
    across, down = beside(ORIGIN, side)
    x, y = xy(square)
    x, y = x + across * SQUARE // 2, y + down * SQUARE // 2
    ends = (x - half * down, y - half * across, x + half * down, y + half * across)
    return "M{} {}L{} {}".format(*(max(-_EDGE, min(_EDGE, each)) for each in ends))


def _building(shape: Tile) -> Markup:
    wall, floor = _PAINT.get(shape.name, _PLAIN_PAINT)
    outer = [
        (square, side)
        for square in shape.indoors
        for side in SIDES
        if beside(square, side) not in shape.indoors
    ]
    doors = "".join(
        _side(at, side, 11) for at, side in outer if beside(at, side) in shape.links[at]
    )
    squares = "".join("M{} {}m-20-20h40v40h-40z".format(*xy(square)) for square in shape.indoors)
    return joined(
        el("path", d=squares, fill=floor),
        _grid(shape.indoors, wall, 0.3),
        line("".join(_side(*each) for each in outer), wall, 4),
        el("path", d=doors, stroke=INK, stroke_width=10, stroke_linecap="square"),
        el("path", d=doors, stroke=GOLD, stroke_width=7.5, stroke_linecap="square"),
    )


@lru_cache(maxsize=128)
def sign(design: Design, turns: int, name: str) -> Markup:
    """A named tile's name, along its back wall."""
    if design.kind != "named":
        return Markup()
    wall, _ = _PAINT.get(design.name, _PLAIN_PAINT)
    width = min(TILE - 6, 12 + 6.1 * len(name))
    board = joined(
        tile(round(width), 12, 3, wall, stroke=CREAM, stroke_width=0.8), label(name, 9.5, "#fff")
    )
    x, y = (step * (TILE // 2 - 5) for step in beside(ORIGIN, SIDES[turns]))
    return at(x, y, el("g", board, transform=f"rotate({90 if x > 0 else -90})") if x else board)


def clear_of_sign(each: Tile, square: Square) -> tuple[int, int]:
    """Where a figure stands: in the middle of its square, unless the sign is in the way."""
    (x, y), (across, down) = xy(square), beside(ORIGIN, SIDES[each.turns])
    at_the_back = (square[0] - each.centre[0]) * across + (square[1] - each.centre[1]) * down == 1
    shift = 5 if at_the_back and each.design.kind == "named" else 0
    return x - shift * across, y - shift * down


def whole_tile(design: Design, turns: int, name: str) -> Markup:
    return joined(ground(design, turns), sign(design, turns, name))
