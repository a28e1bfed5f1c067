"""The report in a stored notebook, in the plain tags that a viewer's sanitiser lets through."""

from collections.abc import Iterator

from rulesengine.teaching.report import wording
from rulesengine.teaching.report.totals import USUAL_MISREADINGS, Common, GameTotal, Report
from rulesengine.teaching.report.wording import say
from widgets.screens.report.chart import MARKS
from widgets.screens.report.page import picture
from widgets.ui import Markup, el
from widgets.ui.still import NO_MATHS

_COLOURS = {"missed": "#f0968a", "learning": "#ffe9a8", "mastered": "#9adbd0"}
_TIGHT = "padding:2px 4px;text-align:center"
_CELLS = {
    standing: el("td", MARKS[standing], style=f"{_TIGHT};color:#000;background-color:{colour}")
    for standing, colour in _COLOURS.items()
} | {"new": el("td")}


def stored_report(report: Report, langs: tuple[str, ...]) -> str:
    parts = (el("div", _report(report, lang), lang=lang) for lang in langs)
    return str(el("div", parts, class_=NO_MATHS))


def _report(report: Report, lang: str) -> Iterator[Markup]:
    yield el("p", el("b", say(lang, "report")), f" · {wording.headline(report, lang)}")
    yield from (el("p", el("i", remark)) for remark in wording.remarks(report, lang))
    if report.problems:
        yield el("p", say(lang, "problems", count=len(report.problems)))
        yield el("ul", (el("li", each.text(lang)) for each in report.problems))
    for game in report.games:
        yield el("p", el("b", game.course.text.say(lang, "title")))
        yield from _chart(game, lang)
        yield el("p", el("b", say(lang, "commonest" if game.misreadings else "commonest.none")))
        yield el("ol", (_misreading(each, lang) for each in game.misreadings[:USUAL_MISREADINGS]))


def _chart(game: GameTotal, lang: str) -> Iterator[Markup]:
    """Text cannot stand on end here, so the rules are numbered columns."""
    yield el("p", " · ".join(f"{MARKS[each]} {say(lang, f'pupil-{each}')}" for each in _COLOURS))
    numbers = (el("th", n, style=_TIGHT) for n in range(1, len(game.rules) + 1))
    rows = (
        el(
            "tr",
            el("th", pupil.name, dir="auto"),
            (_CELLS[pupil.progress.standing(rule.id)] for rule in game.rules),
        )
        for pupil in game.pupils
    )
    head = el("thead", el("tr", el("th", say(lang, "chart.pupil")), numbers))
    yield el("table", head, el("tbody", rows), style="table-layout:auto;white-space:nowrap")
    yield el("p", say(lang, "hardest"))
    titled = ((game.course.box.rule_text(lang, rule.id, "title"), rule) for rule in game.rules)
    items = (el("li", el("b", title), f". {wording.rule_figures(r, lang)}") for title, r in titled)
    yield el("ol", items)


def _misreading(common: Common, lang: str) -> Markup:
    position = wording.position(common, lang, pictured=True)
    parts = position._asdict().items() if position else ()
    return el(
        "li",
        el(
            "p", el("b", wording.misreading(common, lang)), f" ({wording.how_common(common, lang)})"
        ),
        el("p", f"{wording.truth(common, lang)} [{wording.source(common, lang)}]"),
        el("div", picture(common, (lang,)), style="max-width:32em"),
        (el("p", el("i", say(lang, f"position.{key}")), f" {text}") for key, text in parts),
    )
