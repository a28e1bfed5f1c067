"""The meter, in strips that are glued end to end, and its marker."""

from math import ceil

from rulesengine.panic.components import BADGE, Components
from widgets.games.panic.pieces import PIECES, gears
from widgets.ui import Markup, el, joined
from widgets.ui.paper.drawing import GREY, WIDTH, cut_out, label, plan, space
from widgets.ui.paper.order import Order
from widgets.ui.paper.page import sheet
from widgets.ui.shapes import INK, at, line, tile

_PITCH, _HEIGHT = 25, 46
_MOST_TO_A_STRIP = 7
_TAB, _GAP = 10, 5
_SPACE, _MARKER = 21, 19
_DIE, _DICE_TO_A_ROW = 6.2, {1: (1,), 2: (2,), 3: (1, 2), 4: (2, 2), 5: (2, 3)}


def meter_sheet(order: Order) -> Markup:
    squares = range(len(order.box.parts.dice))
    length = ceil(len(squares) / ceil(len(squares) / _MOST_TO_A_STRIP))  # strips of about one size
    strips = [squares[start : start + length] for start in squares[::length]]
    placed = (
        at(0, n * (_HEIGHT + _GAP), _strip(order, strip, n + 1, last=strip is strips[-1]))
        for n, strip in enumerate(strips)
    )
    below = len(strips) * (_HEIGHT + _GAP)
    name = label(order.say("paper-marker"), 0, 6.3, font_weight="bold")
    picture = at(0, -2, PIECES["paper-marker"], scale=0.3)
    counter = cut_out("marker", _MARKER, _MARKER, picture, name)
    beneath = at(_MARKER / 2, below + _MARKER / 2, counter)
    return sheet(order, "meter", plan(WIDTH - 1, below + _MARKER, placed, beneath))


def _strip(order: Order, squares: range, number: int, last: bool) -> Markup:
    """Each has its number at its start, and the next one's on its tab."""
    end = _PITCH * len(squares)
    width = end if last else end + _TAB
    next_number = label(order.say("paper-meter.tab", next=number + 1), 0, 0, transform="rotate(90)")
    tab = line(f"M{end} 0v{_HEIGHT}", GREY, 0.2), at(end + _TAB / 2, _HEIGHT / 2, next_number)
    return joined(
        (at(_PITCH * (n + 0.5), 0, _square(order, square)) for n, square in enumerate(squares)),
        (line(f"M{x} 2v{_HEIGHT - 4}", GREY, 0.2) for x in range(_PITCH, end, _PITCH)),
        label(number, 2.2, 2.8),
        None if last else tab,
        at(width / 2, _HEIGHT / 2, cut_out("strip", width, _HEIGHT)),
    )


def _square(order: Order, square: int) -> Markup:
    """The dice are above the marker's space, so that it never hides them."""
    parts: Components = order.box.parts
    moon = el("g", PIECES["moon"], stroke=INK, stroke_width=0.8, transform="scale(1.6)")
    special = {
        BADGE: ("meter-badge", PIECES["badge"]),
        parts.start: ("paper-meter.start", PIECES["paper-flag"]),
        parts.blackout: ("meter-blackout", moon),
        parts.gears: ("meter-gears", gears()),
    }
    ending = {BADGE: "ending-rescued", parts.gears: "ending-gears"}.get(square)
    above = label(order.say(ending), 0, 9.5, 3.4) if ending else _dice(parts.dice[square])
    if square not in special:
        return el("g", above, at(0, 28, space("marker", _SPACE, _SPACE)), data_square=square)
    name, picture = special[square]
    return el(
        "g",
        above,
        at(0, 28, space("marker", _SPACE, _SPACE, edge=0.8), at(0, 0, picture, scale=0.4)),
        label(order.say(name), 0, 42, 3.2, font_weight="bold"),
        data_square=square,
    )


def _dice(count: int) -> Markup:
    rows, pitch = _DICE_TO_A_ROW[count], _DIE + 0.8
    # With pips, one die would read as their number.
    outline = tile(_DIE, _DIE, 1.2, "#fff", stroke=INK, stroke_width=0.35)
    unrolled = joined(outline, label("?", 0, 1.5, 4.2, font_weight="bold"))
    spots = (
        (pitch * (n - (across - 1) / 2), 9 + pitch * (row - (len(rows) - 1) / 2))
        for row, across in enumerate(rows)
        for n in range(across)
    )
    return joined(at(x, y, unrolled, data_die=True) for x, y in spots)
