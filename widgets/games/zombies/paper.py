"""What Zombies!!! adds to its booklet: the published rules compared, and every tile's numbers."""

from rulesengine.zombies.components import Components
from rulesengine.zombies.tiles import DOOR, INDOORS, ORIGIN, ROAD, UNNAMED, ZOMBIE, Design, Tile
from widgets.games.zombies.appendix import comparison, stock, stock_icons
from widgets.ui import Markup, Words, el, joined
from widgets.ui.paper.drawing import GREY, plan
from widgets.ui.paper.order import Extras, Order
from widgets.ui.paper.page import mark
from widgets.ui.shapes import INK, at, line, tile

_SQUARE = 5  # mm
_BUILDING = "#d8cdb4"
_GROUNDS = {ROAD: "street", INDOORS: "building", UNNAMED: "closed"}


def _comparison(order: Order) -> Markup:
    return el(
        "section",
        el("h2", order.say("phase-compare")),
        el("p", order.say("phase-compare.about"), class_="about"),
        comparison(Words(order.text, (order.lang,))),
        class_="together",
    )


def _tiles(order: Order) -> Markup:
    parts: Components = order.box.parts
    heading = el(
        "div",
        el("h2", order.say("paper-tiles")),
        el("p", order.say("paper-tiles.about"), class_="about"),
        _key(order),
        class_="together opening",
    )
    packs = (
        el(
            "div",
            el("h3", order.say(f"name-{pack}")),
            el("div", (_tile(order, each) for each in parts.tiles_of(pack) if each.copies)),
            class_="pack",
        )
        for pack in parts.packs
    )
    return el("section", heading, packs)


def _key(order: Order) -> Markup:
    half = _SQUARE / 2
    samples = {name: _ground(ground) for ground, name in _GROUNDS.items()}
    samples["door"] = joined(_ground(INDOORS), _door(0, 1))
    pictures = {name: plan(_SQUARE, _SQUARE, at(half, half, it)) for name, it in samples.items()}
    pictures |= stock_icons(ZOMBIE) | {"stand-in": mark(order, "stand-in")}
    items = (el("li", it, order.say(f"paper-tiles.{name}")) for name, it in pictures.items())
    return el("ul", items, class_="tile-key")


def _tile(order: Order, design: Design) -> Markup:
    guessed = (mark(order, "stand-in"), " ") if design.stand_in else None
    caption = el(
        "figcaption",
        el("b", guessed, order.say(f"name-{design.name}")),
        stock(design, Words(order.text, (order.lang,))),
        el("small", order.say("copies", count=design.copies)) if design.copies > 1 else None,
    )
    return el("figure", _layout(Tile(design, ORIGIN)), caption, data_tile=design.name)


def _layout(laid: Tile) -> Markup:
    squares = (at(x * _SQUARE, y * _SQUARE, _ground(each)) for (x, y), each in laid.marks.items())
    doors = (
        at(x * _SQUARE, y * _SQUARE, _door(there[0] - x, there[1] - y))
        for (x, y), each in laid.marks.items()
        if each == DOOR
        for there in laid.links[x, y]
        if there in laid.roads
    )
    side = 3 * _SQUARE
    frame = tile(side, side, 0, "none", stroke=INK, stroke_width=0.3)
    return plan(side, side, at(side / 2, side / 2, squares, doors, frame), aria_hidden=True)


def _ground(ground: str) -> Markup:
    fill = _BUILDING if ground in (INDOORS, DOOR) else "#fff"
    square = tile(_SQUARE, _SQUARE, 0, fill, stroke=GREY, stroke_width=0.15)
    hatching = "M-2.4 2.4 2.4-2.4M-2.4 0 0-2.4M0 2.4 2.4 0"
    return joined(square, line(hatching, GREY, 0.2) if ground == UNNAMED else None)


def _door(across: int, down: int) -> Markup:
    """On that side of a square."""
    width, height = (3, 1) if down else (1, 3)
    return tile(width, height, 0, INK, across * _SQUARE / 2, down * _SQUARE / 2)


EXTRAS = Extras(appendix=lambda order: joined(_comparison(order), _tiles(order)))
