"""Pages to print, on A4 or Letter: a player aid, a rules booklet and whatever the game adds.

The whole printout is one HTML document that needs no script and no other file.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from rulesengine.core import Box
from rulesengine.core.options import OptionValue
from rulesengine.core.settings import full_options
from widgets.games import view_for
from widgets.screens.printouts.aid import aid
from widgets.screens.printouts.booklet import booklet
from widgets.ui import Markup, el
from widgets.ui.assets import sheet_of
from widgets.ui.paper.order import Order

_STYLE = Path(__file__).with_name("paper.css")
_META = Markup('<meta charset="utf-8"><meta name="viewport" content="width=800">')


def kit(
    box: Box[Any],
    lang: str,
    options: Mapping[str, OptionValue] | None = None,
    names: Sequence[str] | None = None,
) -> str:
    """With `names`, each player's pieces are labelled. Without, there are enough for the most."""
    chosen = full_options(box, options, len(names or ()))
    view = view_for(box := box.with_house_rules(chosen))
    order = Order(box, view.text, lang, chosen, tuple(names or ()))
    extras = view.paper
    sections = {
        "aid": [aid(order, extras.legend(order))],
        "booklet": [booklet(order, extras.appendix(order))],
        "cut-outs": extras.cut_outs(order),
    }
    sections = {name: pages for name, pages in sections.items() if pages}
    head = el(
        "head",
        _META,
        el("title", order.say("paper-title", game=order.say("title"))),
        el("style", Markup(_STYLE.read_text(encoding="utf-8") + sheet_of(box.name, "paper"))),
    )
    main = el("main", (el("div", pages, id=name) for name, pages in sections.items()))
    body = el("body", _how_to_print(order, list(sections)), main)
    return f"<!DOCTYPE html>\n{el('html', head, body, lang=lang)}\n"


def _how_to_print(order: Order, sections: list[str]) -> Markup:
    links = (el("a", order.say(f"paper-{name}"), href=f"#{name}") for name in sections)
    return el(
        "aside",
        el("b", order.say("paper-how")),
        el("p", order.say("paper-how.steps")),
        el("p", order.say("paper-how.cut-outs")) if "cut-outs" in sections else None,
        el("nav", links),
        class_="how",
    )
