"""What Panic on the Table adds: all its pieces, since its rulebook comes without them."""

from rulesengine.panic.components import HEAD, Components
from widgets.games.panic.paper.contents import contents
from widgets.games.panic.paper.meter import meter_sheet
from widgets.games.panic.paper.table import table_sheet
from widgets.games.panic.paper.tokens import token_sheets
from widgets.ui import Markup, el
from widgets.ui.paper.order import Extras, Order
from widgets.ui.paper.page import mark
from widgets.ui.shapes import die, framed


def _legend(order: Order) -> Markup:
    parts: Components = order.box.parts

    def ours(saw: str) -> Markup | None:
        """The rulebook does not say which face is the left and which the right."""
        return (
            None if saw == HEAD else mark(order, order.box.facts["panic.components.faces"].origin)
        )

    faces = (
        el("li", framed(die(face), 26), order.say("limb-name", saw=saw).capitalize(), ours(saw))
        for face, saw in enumerate(parts.saws, 1)
    )
    return el("ul", faces, class_="faces")


def _cut_outs(order: Order) -> list[Markup]:
    names = order.names or ("",) * order.box.players[-1]
    tables = (table_sheet(order, name) for name in names)
    return [contents(order, len(names)), meter_sheet(order), *token_sheets(order), *tables]


EXTRAS = Extras(legend=_legend, cut_outs=_cut_outs)
