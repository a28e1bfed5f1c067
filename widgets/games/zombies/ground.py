"""A tile seen from above, around (0, 0): streets, roofs, and named buildings with their doors."""

from functools import lru_cache

from rulesengine.zombies.tiles import (
    CITY,
    ORIGIN,
    SIDES,
    TOWN_SQUARE,
    UNNAMED,
    Design,
    Square,
    Tile,
    beside,
)
from widgets.games.zombies import scenery
from widgets.games.zombies.geometry import SQUARE, TILE, through, xy
from widgets.games.zombies.pieces import label
from widgets.games.zombies.scenery import LANDMARKS, LOOKS, PAINTS
from widgets.ui import Markup, el, joined
from widgets.ui.shapes import CREAM, GOLD, INK, at, line, tile

_COBBLES = "#a98a62"
_STREET = 34  # wide, which leaves a pavement on each side
_EDGE = TILE // 2 - 2
_LETTER, _LETTERS_ON_A_SIGN = 6.1, 19  # a longer name is written smaller


@lru_cache(maxsize=512)
def ground(design: Design, turns: int, variety: int = 0) -> Markup:
    """`variety` changes the roofs, so that no two streets look the same."""
    shape, look = Tile(design, ORIGIN, turns), LOOKS[design.zone]
    blocks = (
        look.block(*xy(square), variety + 3 * square[0] + 7 * square[1])
        for square, mark in shape.marks.items()
        if mark == UNNAMED
    )
    landmark = LANDMARKS.get(design.name, Markup())
    landmark += _gate(design) if design.connection else ""
    return joined(
        tile(TILE, TILE, 0, look.verge, stroke=INK, stroke_opacity=0.5),
        None if design.pack.is_open else _streets(shape),
        scenery.trees(shape.roads, variety) if design.pack.is_open else None,
        blocks,
        _building(shape) if shape.indoors else None,
        el("g", landmark, transform=f"rotate({90 * turns})") if landmark else None,
        _grid(shape.roads, "#fff", 0.22),
    )


def _streets(shape: Tile) -> Markup:
    design, look = shape.design, LOOKS[shape.design.zone]
    paving = _COBBLES if shape.name == TOWN_SQUARE else look.paving
    if len(shape.roads) == len(shape.marks):
        markings = scenery.helipad() if design.escape else scenery.car_park()
        exits = el("path", d="M-60 0H60M0-60V60", stroke=paving, stroke_width=_STREET)
        return joined(tile(TILE - 6, TILE - 6, 4, paving), exits, markings)
    lanes = "".join(
        through((here, there))
        for here in shape.roads
        for there in shape.links[here]
        if here < there and there in shape.roads
    )
    lanes += "".join(
        "M{} {}l{} {}".format(*xy(square), *(SQUARE // 2 * step for step in square))
        for square in (beside(ORIGIN, side) for side in SIDES if side in shape.exits)
    )
    squares = "".join("M{} {}h0".format(*xy(square)) for square in shape.roads)
    street = {"fill": "none", "stroke": paving, "stroke_width": _STREET}
    dashes = {"stroke_dasharray": "8 12", "stroke_dashoffset": -6, "stroke_width": 1.8}
    marked = look.dashes and shape.name != TOWN_SQUARE
    return joined(
        el("path", d=lanes, **street),
        el("path", d=squares, stroke_linecap="square", **street),
        el("path", d=lanes, fill="none", stroke=look.dashes, **dashes) if marked else None,
    )


def _gate(design: Design) -> Markup:
    """A strip of the town along one end, and arrows that lead away from it."""
    town = LOOKS[CITY]
    return joined(
        tile(TILE, 12, 0, town.verge, y=54),
        tile(_STREET, 12, 0, town.paving, y=54),
        line("M-58 47H-17M17 47H58", INK, 3),
        line("M-17 47H17", CREAM, 5),
        line("M-17 47H17", LOOKS[design.zone].gate, 3.4),
        line("M-8 24 0 16 8 24M-8-16 0-24 8-16", CREAM, 3),
    )


def _paint(design: Design) -> tuple[str, str]:
    """A named tile's walls and floor."""
    usual = LOOKS[design.zone].paints or ((INK, CREAM),)
    return PAINTS.get(design.name, usual[len(design.name) % len(usual)])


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
    wall, floor = _paint(shape.design)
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


def _has_sign(design: Design) -> bool:
    return design.kind == "named" or design.connection


@lru_cache(maxsize=256)
def sign(design: Design, turns: int, name: str) -> Markup:
    """A named tile's name, along its back wall."""
    if not _has_sign(design):
        return Markup()
    width = min(TILE - 6, round(12 + _LETTER * len(name)))
    size = round(9.5 * min(1, _LETTERS_ON_A_SIGN / len(name)), 1)
    plank = tile(width, 12, 3, _paint(design)[0], stroke=CREAM, stroke_width=0.8)
    board = joined(plank, label(name, size, "#fff"))
    x, y = (step * (TILE // 2 - 5) for step in beside(ORIGIN, SIDES[turns]))
    return at(x, y, el("g", board, transform=f"rotate({90 if x > 0 else -90})") if x else board)


def clear_of_sign(each: Tile, square: Square) -> tuple[int, int]:
    """Where a figure stands: in the middle of its square, unless the sign is in the way."""
    (x, y), (across, down) = xy(square), beside(ORIGIN, SIDES[each.turns])
    at_the_back = (square[0] - each.centre[0]) * across + (square[1] - each.centre[1]) * down == 1
    shift = 5 if at_the_back and _has_sign(each.design) else 0
    return x - shift * across, y - shift * down


def whole_tile(design: Design, turns: int, name: str) -> Markup:
    return joined(ground(design, turns), sign(design, turns, name))
