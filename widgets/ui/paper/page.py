"""What printed pages share: their headings, and the marks that say where a rule comes from."""

from markupsafe import Markup

from widgets.ui.markup import Child, el, joined, svg
from widgets.ui.paper.order import Order

# Each mark is a shape, so none needs colour.
_SHAPES = {
    "rulebook": ("M5 1.5a3.5 3.5 0 1 0 .01 0Z", "none"),
    "ruling": ("M5 .7 9.3 5 5 9.3 .7 5Z", "#000"),
    "box": ("M1.7 1.7H8.3V8.3H1.7Z", "none"),
    "stand-in": ("M5 1.2 9 8.5H1Z", "#000"),
    "own": ("M1.7 1.7H8.3V8.3H1.7Z", "#000"),
    "house": ("M5 1 9 4.8H7.8V8.8H2.2V4.8H1Z", "#000"),
}


def masthead(order: Order, section: str) -> Markup:
    """The name never goes without the edition, which says whose rules these are."""
    title = el("hgroup", el("h1", order.say("title.name")), el("p", order.say("title.edition")))
    return el("header", title, el("b", order.say(f"paper-{section}")), class_="masthead")


def section_name(order: Order, section: str) -> Markup:
    number = order.box.phase_number(section)
    return joined(number and el("span", number, class_="number"), order.say(f"phase-{section}"))


def sheet(order: Order, kind: str, /, *pieces: Child, **args: int) -> Markup:
    """A page of pieces to cut out."""
    heading = el("h2", order.say(f"paper-{kind}", **args))
    header = el("header", heading, el("p", order.say(f"paper-{kind}.how")))
    return el("section", header, *pieces, class_=f"sheet pieces {kind}")


def origins(order: Order) -> list[str]:
    """Those that this game's rules have."""
    used = {fact.origin for fact in order.box.facts.values()}
    return [origin for origin in _SHAPES if origin in used]


def mark(order: Order, origin: str) -> Markup:
    path, fill = _SHAPES[origin]
    shape = el("path", d=path, fill=fill, stroke="#000")
    return svg(10, 10, shape, class_="mark", role="img", aria_label=order.say(f"origin-{origin}"))


def tag(order: Order, origin: str) -> Markup:
    return el("span", mark(order, origin), " ", order.say(f"origin-{origin}"), class_="tag")
