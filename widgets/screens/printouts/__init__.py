"""Pages to print, on A4 or Letter: a player aid, a rules booklet and whatever the game adds."""

from collections.abc import Mapping, Sequence
from typing import Any

from rulesengine.core import Box
from rulesengine.core.options import OptionValue
from rulesengine.core.settings import full_options
from widgets.games import view_for
from widgets.screens.printouts.aid import aid
from widgets.screens.printouts.booklet import booklet
from widgets.screens.printouts.document import document
from widgets.ui import Markup as Markup
from widgets.ui import el
from widgets.ui.assets import sheet_of as sheet_of
from widgets.ui.paper.order import Order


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
        "aid": [] if view.is_plain else [aid(order, extras.legend(order))],
        "booklet": [booklet(order, extras.appendix(order))],
        "cut-outs": extras.cut_outs(order),
    }
    sections = {name: pages for name, pages in sections.items() if pages}
    main = (el("div", pages, id=name) for name, pages in sections.items())
    return document(order, order.say("paper-title", game=order.say("title")), main, list(sections))
