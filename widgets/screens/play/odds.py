"""The odds at a decision: each figure in round terms, with a small bar."""

from rulesengine.teaching.odds import COST, Case, Figure, Odds
from widgets.ui import Markup, Words, button, el, icon, joined


def odds_switch(on: bool, words: Words) -> Markup:
    state = {"role": "switch", "aria_checked": on, "aria_keyshortcuts": "O"}
    return button("odds", icon("odds"), words("odds"), class_="chip ask", **state)


def odds_panel(odds: Odds, words: Words) -> Markup:
    assumed = {words.of(case.assumes): None for case in odds}
    labels = [[figure.label for figure in case.figures] for case in odds]
    side_by_side = len(odds) == 2 and labels[0] == labels[1] and len(words.langs) == 1
    cases = (_case(case, words) for case in odds)
    return el(
        "div",
        el("div", cases, class_="compared") if side_by_side else cases,
        (el("p", text, class_="assumes prose") for text in assumed),
        class_="odds",
        role="group",
        tabindex=0,  # on a phone it scrolls
        aria_label=words.plain("odds"),
        data_odds=True,
    )


def _case(case: Case, words: Words) -> Markup:
    rows = (_row(figure, words) for figure in case.figures)
    return joined(el("h3", words.of(case.title)), el("dl", rows))


def _row(figure: Figure, words: Words) -> Markup:
    value, said = figure.value, words.of(figure.in_round_terms)
    filled = el("i", style=f"width:{float(value):.1%}")
    bar = None if figure.kind == COST else el("span", filled, class_="gauge", aria_hidden=True)
    return el(
        "div",
        el("dt", words.of(figure.label)),
        el("dd", said, bar, title=words.plain("odds-exactly", fraction=str(value))),
        class_=figure.kind,
        data_figure=figure.name,
        data_exact=str(value),
    )
