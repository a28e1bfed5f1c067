"""Pupils by rules. A rule is a row, since its title is longer than a name."""

from functools import lru_cache, partial

from rulesengine.teaching.report import wording
from rulesengine.teaching.report.reading import Pupil
from rulesengine.teaching.report.totals import STANDINGS, GameTotal, RuleTotal
from widgets.ui import Markup, Words, classes, el

MARKS = dict(zip(STANDINGS, ("!", "½", "✓", ""), strict=True))


def key(words: Words) -> Markup:
    items = (
        el("li", el("i", mark, class_=standing, aria_hidden=True), words(f"pupil-{standing}"))
        for standing, mark in MARKS.items()
    )
    return el("ul", items, class_="key small")


def chart(game: GameTotal, words: Words, counts: bool) -> Markup:
    """With `counts`, a cell has its right answers and tries in place of its mark."""
    names = (
        el("th", el("bdi", each.name), scope="col", title=f"{each.name} · {each.file}")
        for each in game.pupils
    )
    scores = (el("td", right, el("small", tried)) for right, tried in map(game.score, game.pupils))
    table = el(
        "table",
        el("thead", el("tr", el("td", words("chart.rule")), names)),
        el("tbody", (_row(game, rule, words, counts) for rule in game.rules)),
        el("tfoot", el("tr", el("th", words("chart.score"), scope="row"), scores)),
    )
    label = f"{words.plain('chart')}: {game.course.text.say(words.langs[0], 'title')}"
    style = classes("chart", "scroll", counts=counts)
    return el("div", table, class_=style, tabindex=0, role="region", aria_label=label)


def _row(game: GameTotal, rule: RuleTotal, words: Words, counts: bool) -> Markup:
    title = words.each(partial(game.course.box.rule_text, rule=rule.id, part="title"))
    shares = (
        el("i", class_=each, style=f"flex:{rule.standings[each]}")
        for each in STANDINGS
        if rule.standings[each]
    )
    figures = " / ".join(wording.rule_figures(rule, lang) for lang in words.langs)
    bar = el("span", shares, class_="shares", role="img", aria_label=figures)
    heading = el("th", el("div", el("span", title), bar), scope="row", title=figures)
    cells = (_cell(words, counts, *_standing(pupil, rule.id)) for pupil in game.pupils)
    return el("tr", heading, cells, data_rule=rule.id)


def _standing(pupil: Pupil, rule: str) -> tuple[str, int, int]:
    """With the right answers and the tries."""
    if (skill := pupil.progress.rules.get(rule)) is None:
        return "new", 0, 0
    return pupil.progress.standing(rule), skill.total.tries - skill.total.misses, skill.total.tries


@lru_cache(maxsize=2048)
def _cell(words: Words, counts: bool, standing: str, right: int, tries: int) -> Markup:
    if standing == "new":
        return el("td", class_=standing)
    score = words.plain("chart.cell", right=right, tries=tries)
    said = f"{words.plain(f'pupil-{standing}')}; {score}"
    return el("td", f"{right}/{tries}" if counts else MARKS[standing], class_=standing, title=said)
