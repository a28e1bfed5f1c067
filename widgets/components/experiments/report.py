"""A comparison on show: as HTML in the panel, and as text and a picture in a notebook."""

from base64 import b64encode
from collections.abc import Callable, Iterable

from rulesengine.core.errors import check_type, errors_in
from rulesengine.core.settings import chosen_language, whole_number
from rulesengine.core.text import languages
from rulesengine.simulation.result import Simulation
from widgets.components.experiments.comparison import MOST_SIDES, Comparison, Side
from widgets.components.notebook import IN_A_BROWSER
from widgets.ui import Markup, el

_Lines = Callable[[Side], Iterable[str]]


def report(comparison: Comparison) -> Markup:
    from widgets.components.experiments import charts

    say, sides = comparison.say, comparison.sides

    def figure(key: str, chart: charts.Chart) -> Markup:
        drawing = charts.svg(chart, comparison)
        return el(
            "figure",
            el("h3", say(key)),
            el("div", drawing, role="img", aria_label=say("chart-alt", title=say(key))),
            el("figcaption", say(f"{key}.how")),
        )

    endings = figure(f"chart-{comparison.charted}", charts.endings)
    figures = _listed(sides, comparison.figures, class_="figures")
    return el(
        "section",
        el("h2", say("results")),
        el("p", comparison.common, class_="soft"),
        _listed(sides, comparison.findings, class_="findings"),
        el("div", endings, figure("chart-lengths", charts.lengths), class_="charts"),
        el("details", el("summary", say("figures")), figures),
        lang=say.lang,
        data_results=len(sides),
    )


class Report:
    """What `compare` gives. It prints as its findings, and a notebook adds the charts."""

    def __init__(self, comparisons: list[Comparison]) -> None:
        self._comparisons = comparisons  # one for each language

    def __repr__(self) -> str:
        return "\n".join(map(_findings, self._comparisons))

    def _ipython_display_(self) -> None:
        for comparison in self._comparisons:
            _publish(comparison)


def _findings(comparison: Comparison) -> str:
    return f"{comparison.common}\n{_told(comparison.sides, comparison.findings)}".strip()


def _publish(comparison: Comparison) -> None:
    from IPython import display

    publish: Callable[..., None] = display.publish_display_data
    html = el("p", comparison.common) + _listed(comparison.sides, comparison.findings)
    publish({"text/plain": _findings(comparison), "text/html": str(html)})
    if IN_A_BROWSER:
        publish({"text/plain": comparison.say("charts-need-kernel")})
        return
    from widgets.components.experiments import charts

    # A PNG, which GitHub shows and nbval does not compare. It does compare the figures.
    picture, width = charts.png([charts.endings, charts.lengths], comparison)
    text = _told(comparison.sides, comparison.figures)
    publish(
        {"text/plain": text, "image/png": b64encode(picture).decode()},
        {"image/png": {"width": width, "alt": text}},
    )


def compare(*results: Simulation, lang: str | None = None) -> Report:
    """Set what `simulate` gave side by side, and say how each differs from the first.

    >>> from rulesengine import simulate
    >>> report = compare(simulate("panic", 20), simulate("panic", 20, jokers=False))
    """
    lang = chosen_language(lang)
    with errors_in(lang):
        for result in results:
            check_type(result, Simulation, "Simulation")
        whole_number("len(results)", len(results), 1, MOST_SIDES)
    return Report([Comparison(results, each) for each in languages(lang)])


def _listed(sides: list[Side], lines: _Lines, **attributes: object) -> Markup:
    items = (
        el("li", el("b", side.title), (el("div", line) for line in lines(side))) for side in sides
    )
    return el("ul", items, **attributes)


def _told(sides: list[Side], lines: _Lines) -> str:
    return "\n".join("\n    ".join((side.title, *lines(side))) for side in sides)
