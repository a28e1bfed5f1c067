"""The tokens. They are drawn face down, so all are the same square, and they share their cuts."""

from functools import cache

from rulesengine.panic.components import Components
from rulesengine.panic.tokens import CLOCK, COLOURS, JOKER, SAW
from widgets.games.panic.pieces import PAINT, blade
from widgets.ui import Markup, el, joined
from widgets.ui.paper.drawing import cut_out, label, plan
from widgets.ui.paper.order import Order
from widgets.ui.paper.page import sheet
from widgets.ui.shapes import INK, at, disc, line, tile

KINDS = (*COLOURS, JOKER, SAW, CLOCK)
_SIDE = 23
_ACROSS, _DOWN = 8, 10

# The shapes that the colours have on the screen.
_SHAPES = {
    "red": "M0-13 11.5 7.5H-11.5Z",
    "blue": "M0-11a11 11 0 1 0 .01 0ZM0-5a5 5 0 1 1-.01 0Z",
    "green": "M-9-9H9V9H-9Z",
    "yellow": "M0-14 3.7-5.1 13.3-4.3 6 1.9 8.2 11.3 0 6.3-8.2 11.3-6 1.9-13.3-4.3-3.7-5.1Z",
}


def token_sheets(order: Order) -> list[Markup]:
    parts: Components = order.box.parts
    tokens = [kind for kind in KINDS for _ in range(parts.tokens[kind])]
    size = _ACROSS * _DOWN
    batches = [tokens[start : start + size] for start in range(0, len(tokens), size)]
    return [
        sheet(order, "tokens", _grid(order, batch), page=page, pages=len(batches))
        for page, batch in enumerate(batches, 1)
    ]


def _grid(order: Order, tokens: list[str]) -> Markup:
    placed = (
        at(_SIDE * (n % _ACROSS + 0.5), _SIDE * (n // _ACROSS + 0.5), _token(order, kind))
        for n, kind in enumerate(tokens)
    )
    return plan(_SIDE * _ACROSS, _SIDE * _DOWN, placed)


def _token(order: Order, kind: str) -> Markup:
    name = label(order.say(f"paper-token.{kind}"), 0, 8.2, font_weight="bold")
    return cut_out(f"token-{kind}", _SIDE, _SIDE, at(0, -2.2, face(kind), scale=0.35), name)


@cache
def face(kind: str) -> Markup:
    """44 wide, and in outline to save ink. As on the screen, only the good ones are round."""
    if kind in COLOURS:
        return joined(disc(20, "none", stroke=PAINT[kind], stroke_width=2.5), _shape(kind))
    if kind == JOKER:
        spots = zip(COLOURS, ((0, -10), (10, 0), (0, 10), (-10, 0)), strict=True)
        shapes = (at(x, y, _shape(colour), scale=0.52) for colour, (x, y) in spots)
        return joined(disc(20, "none", stroke=INK, stroke_width=1.5), shapes)
    clock = joined(disc(14, "#fff", stroke=INK, stroke_width=1.5), line("M0-9V0L6 4", INK, 2.4))
    frame = tile(39, 39, 7, "none", stroke=INK, stroke_width=2.5)
    return joined(frame, blade() if kind == SAW else clock)


def _shape(colour: str) -> Markup:
    outline = {"stroke": INK, "stroke_width": 1.4, "stroke_linejoin": "round"}
    return el("path", d=_SHAPES[colour], fill=PAINT[colour], **outline)
