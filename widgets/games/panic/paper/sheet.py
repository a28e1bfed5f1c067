"""A page of pieces to cut out."""

from widgets.ui import Child, Markup, el
from widgets.ui.paper.order import Order


def sheet(order: Order, kind: str, /, *pieces: Child, **args: int) -> Markup:
    heading = el("h2", order.say(f"paper-{kind}", **args))
    header = el("header", heading, el("p", order.say(f"paper-{kind}.how")))
    return el("section", header, *pieces, class_=f"sheet pieces {kind}")
