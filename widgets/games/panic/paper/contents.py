"""The first sheet of the kit: how to make it, and a list to tick off."""

from rulesengine.panic.components import Components
from widgets.games.panic.dummy import dummy, head
from widgets.games.panic.paper.limbs import LIMBS
from widgets.games.panic.paper.tokens import KINDS, face
from widgets.games.panic.pieces import PIECES, blade
from widgets.ui import Markup, el
from widgets.ui.paper.drawing import label, plan
from widgets.ui.paper.order import Order
from widgets.ui.paper.page import masthead, tag
from widgets.ui.shapes import INK, at, die, framed, line

_STEPS = ("print", "glue", "cut", "join", "build")
_RULER = 100  # mm


def contents(order: Order, tables: int) -> Markup:
    parts: Components = order.box.parts
    shared = [
        *((kind, face(kind), parts.tokens[kind]) for kind in KINDS),
        ("meter", PIECES["badge"], 1),
        ("marker", PIECES["paper-marker"], 1),
    ]
    players = [
        ("tables", at(0, -22, dummy("calm"), scale=0.155), tables),
        ("limbs", at(0, 0, head("calm"), scale=0.8), tables * len(LIMBS)),
        ("saws", blade(), tables * len(parts.saws)),
        ("motors", PIECES["paper-motor-token"], tables * len(parts.motors)),
    ]
    missing = [("die", die(6, size=32), 1)]
    beside = _checklist(order, "players", players), _checklist(order, "missing", missing)
    return el(
        "section",
        masthead(order, "cut-outs"),
        el(
            "p",
            tag(order, order.box.rules["panic.components"].origin),
            " ",
            order.say("paper-contents.ours"),
            class_="lead",
        ),
        el("h2", order.say("paper-make")),
        el("ol", (el("li", order.say(f"paper-make.{step}")) for step in _STEPS)),
        _ruler(order),
        el("h2", order.say("paper-contents")),
        el("div", _checklist(order, "shared", shared), el("div", beside), class_="lists"),
        class_="sheet contents",
    )


def _checklist(order: Order, heading: str, items: list[tuple[str, Markup, int]]) -> Markup:
    squares = len(order.box.parts.dice)
    rows = (
        el("li", framed(picture, 44), el("b", count), name, data_item=kind)
        for kind, picture, count in items
        if count
        for name in [order.say(f"paper-item.{kind}", squares=squares)]
    )
    return el("div", el("h3", order.say(f"paper-contents.{heading}")), el("ul", rows))


def _ruler(order: Order) -> Markup:
    ticks = "".join(f"M{x} 0v3" for x in range(0, _RULER + 1, 10))
    caption = label(order.say("paper-make.ruler"), 0, 6.5, 3.2, "start")
    return plan(_RULER + 60, 9, line(f"M0 3H{_RULER}{ticks}", INK, 0.3), caption)
