"""The player aid: the turn guide on one page."""

from rulesengine.core.options import spell
from rulesengine.core.text import join
from rulesengine.teaching.guide import Advice, Line, guide
from widgets.ui import Child, Markup, classes, el
from widgets.ui.paper.order import Order
from widgets.ui.paper.page import mark, masthead, origins, section_name, tag

_FEW_LINES = 29  # so many fit the page in larger type


def aid(order: Order, legend: Child) -> Markup:
    stages = guide(order.box, order.options)
    lines = sum(len(todo + forgotten) for todo, forgotten in stages.values())
    columns = (el("th", order.say(f"paper-aid.{each}"), scope="col") for each in Advice._fields)
    table = el(
        "table",
        el("thead", el("tr", el("td"), columns)),
        el("tbody", (_stage(order, stage, advice) for stage, advice in stages.items())),
    )
    key = (tag(order, origin) for origin in origins(order) if origin != "rulebook")
    return el(
        "section",
        masthead(order, "aid"),
        _options(order),
        table,
        legend,
        el("footer", key, order.say("paper-aid.summary")),
        class_=classes("sheet", "aid", roomy=lines <= _FEW_LINES),
    )


def _stage(order: Order, stage: str, advice: Advice) -> Markup:
    name = order.say("paper-aid.winning") if stage == "winning" else section_name(order, stage)
    return el(
        "tr",
        el("th", el("h2", name), scope="row"),
        (el("td", el("ul", (_line(order, line) for line in lines))) for lines in advice),
    )


def _line(order: Order, line: Line) -> Markup:
    bullet = "•" if line.origin == "rulebook" else mark(order, line.origin)
    return el("li", el("span", bullet), el("span", order.say(line.key)))


def _options(order: Order) -> Markup | None:
    """Those that are not the usual ones, so that two printouts can be told apart."""
    changed = [
        f"{order.say(f'option-{name}')}: {join(order.lang, labels)}"
        for name, value in order.options.items()
        if value != order.box.usual_options[name] and name not in order.box.changed_figures
        for labels in [[order.say(f"option-{name}.is-{each}") for each in spell(value).split(",")]]
    ]
    figures = order.box.changed_figures.items()
    changed += [f"{order.say(f'option-{name}')}: {value}" for name, value in figures]
    return el("p", " · ".join(changed), class_="options") if changed else None
