"""The headings that the pages share."""

from markupsafe import Markup

from widgets.ui.markup import el, joined
from widgets.ui.paper.order import Order


def masthead(order: Order, part: str) -> Markup:
    """The name never goes without the edition, which says whose rules these are."""
    title = el("hgroup", el("h1", order.say("title.name")), el("p", order.say("title.edition")))
    return el("header", title, el("b", order.say(f"paper-{part}")), class_="masthead")


def section_name(order: Order, section: str) -> Markup:
    number = order.box.phase_number(section)
    return joined(number and el("span", number, class_="number"), order.say(f"phase-{section}"))
