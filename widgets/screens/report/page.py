"""The report's page: in a widget, with its buttons, or as a document that needs nothing else."""

from collections.abc import Callable, Mapping
from functools import partial

from rulesengine.teaching.report import wording
from rulesengine.teaching.report.positions import exercise_against
from rulesengine.teaching.report.reading import REPORT_TEXT
from rulesengine.teaching.report.totals import Common, GameTotal, Report
from widgets.games import view_for
from widgets.screens.course.board import open_scene
from widgets.screens.report.chart import chart, key
from widgets.ui import Markup, Words, assets, button, el, icon, joined
from widgets.ui.still import NO_MATHS, image

_MOST_OPEN = 5  # problems, beyond which their list is folded
_META = Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width">')


def page(
    report: Report, words: Words, shown: Mapping[str, int], counts: bool = False, live: bool = True
) -> Markup:
    """`shown` is how many misreadings, by game."""
    words = Words(REPORT_TEXT, words.langs)
    remarks = zip(*(wording.remarks(report, lang) for lang in words.langs), strict=True)
    said = (words.each(dict(zip(words.langs, each, strict=True)).__getitem__) for each in remarks)
    headline = el("p", words.each(partial(wording.headline, report)), class_="small")
    return el(
        "div",
        el("header", el("h1", words("report")), headline),
        (el("p", remark, class_="prose small") for remark in said),
        _problems(report, words),
        (_game(each, words, shown[each.course.box.name], counts, live) for each in report.games),
        class_=f"report {NO_MATHS}",
    )


def document(report: Report, lang: str, count: int) -> str:
    words = Words(REPORT_TEXT, (lang,))
    style = "".join(assets.sheets({"base", "report"}, ()).values())
    head = el("head", _META, el("title", words("report")), el("style", Markup(style)))
    shown = {game.course.box.name: count for game in report.games}
    main = el("main", page(report, words, shown, live=False), class_="paso whole", data_frame=0)
    return f"<!DOCTYPE html>\n{el('html', head, el('body', main), lang=lang)}\n"


def picture(common: Common, langs: tuple[str, ...]) -> Markup | None:
    if (exercise := exercise_against(common.course, common.misreading.name)) is None:
        return None
    view = view_for(common.course.box)
    words = Words(view.text, langs)
    scene = open_scene(exercise.game, exercise.deal.point, moved=False)
    return image(str(view.picture(scene, words)), words)


def _problems(report: Report, words: Words) -> Markup | None:
    if not (count := len(report.problems)):
        return None
    items = (
        el("li", el("b", el("bdi", file)), el("p", words.each(cause.text), class_="prose"))
        for file, cause in report.problems
    )
    summary = el("summary", words("problems", count=count))
    return el("details", summary, el("ul", items), class_="problems", open=count <= _MOST_OPEN)


def _game(game: GameTotal, words: Words, shown: int, counts: bool, live: bool) -> Markup:
    name, left = game.course.box.name, len(game.misreadings) - shown
    ways = (
        button("cells", words(f"chart.{way}"), value=way, aria_pressed=counts == (way == "counts"))
        for way in ("marks", "counts")
    )
    more = button("more", words("commonest.more", count=left), value=name)
    return el(
        "section",
        el("h2", game.course.text.say(words.langs[0], "title")),
        el("div", key(words), el("div", ways, class_="switch") if live else None, class_="over"),
        chart(game, words, counts),
        el("h3", words("commonest" if game.misreadings else "commonest.none")),
        (_misreading(n, each, words, live) for n, each in enumerate(game.misreadings[:shown], 1)),
        more if live and left > 0 else None,
        data_game=name,
    )


def _misreading(number: int, common: Common, words: Words, live: bool) -> Markup:
    def said(text: Callable[[Common, str], str]) -> Markup:
        return words.each(partial(text, common))

    def who(lang: str) -> str:
        return wording.say(lang, "chosen.who", names=wording.some(common.pupils, lang))

    chosen = el("details", el("summary", said(wording.how_common)), el("p", words.each(who)))
    text = el(
        "div",
        el("h4", el("span", number, class_="number"), said(wording.misreading)),
        chosen,
        el("p", said(wording.truth)),
        el("p", said(wording.source), class_="small"),
    )
    return el("article", text, _position(common, words, live), data_misreading=common.id)


def _position(common: Common, words: Words, live: bool) -> Markup | None:
    found = {lang: wording.position(common, lang, pictured=True) for lang in words.langs}
    if not (told := {lang: each._asdict() for lang, each in found.items() if each}):
        return None

    def line(part: str) -> Markup:
        text = words.each(lambda lang: told[lang][part])
        return el("div", el("b", words(f"position.{part}")), el("p", text), class_=part)

    ask = button("ask", icon("eye"), words("position"), value=common.id) if live else None
    lines = map(line, wording.Position._fields)
    return joined(el("figure", picture(common, words.langs)), el("div", lines, ask))
