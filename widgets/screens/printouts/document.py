"""A printout is one HTML document that needs no script and no other file."""

from collections.abc import Sequence
from pathlib import Path

from widgets.ui import Child, Markup, el
from widgets.ui.assets import sheet_of
from widgets.ui.paper.order import Order

_STYLE = Path(__file__).with_name("paper.css")
_META = Markup('<meta charset="utf-8"><meta name="viewport" content="width=800">')


def document(order: Order, title: str, pages: Child, sections: Sequence[str]) -> str:
    """`sections` are the ids among its pages, each worded as `paper-<id>`."""
    style = _STYLE.read_text(encoding="utf-8") + sheet_of(order.box.name, "paper")
    head = el("head", _META, el("title", title), el("style", Markup(style)))
    body = el("body", _how_to_print(order, sections), el("main", pages))
    return f"<!DOCTYPE html>\n{el('html', head, body, lang=order.lang)}\n"


def _how_to_print(order: Order, sections: Sequence[str]) -> Markup:
    links = (el("a", order.say(f"paper-{name}"), href=f"#{name}") for name in sections)
    return el(
        "aside",
        el("b", order.say("paper-how")),
        el("p", order.say("paper-how.steps")),
        el("p", order.say("paper-how.cut-outs")) if "cut-outs" in sections else None,
        el("nav", links),
        class_="how",
    )
