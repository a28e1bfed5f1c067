"""Facts in running text. One that is not the rulebook's has a badge, which opens its reason."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from markupsafe import Markup

from rulesengine.core import Box
from rulesengine.core.rules import Fact
from widgets.ui.markup import Child, classes, el, joined
from widgets.ui.rules import origin_tag
from widgets.ui.words import Words


def quoted(
    box: Box[Any], facts: Iterable[Fact], words: Words, style: str = "", all_badges: bool = False
) -> Markup:
    """Their own sentences. Neighbours of one origin share a paragraph."""

    def paragraph(group: list[Fact]) -> Markup:
        text = el("span", _sentences(box, group, words), class_=classes("prose", style))
        ids = " ".join(fact.id for fact in group)
        if group[0].origin != "rulebook":
            return _with_reasons(box, text, group, words, None, data_facts=ids)
        badge = joined(" ", origin_tag(group[0], words)) if all_badges else None
        return el("p", text, badge, data_facts=ids)

    in_force = (box.facts[fact.id] for fact in facts)  # a house rule changes a fact's origin
    return joined(paragraph(list(each)) for _, each in groupby(in_force, lambda fact: fact.origin))


def reworded(box: Box[Any], text: Child, facts: Iterable[Fact], words: Words, style: str) -> Markup:
    """Facts in other words. The badge may be for only a part, so it opens that fact as well."""
    ours = [fact for fact in facts if fact.origin != "rulebook"]
    if not ours:
        return el("p", text, class_=classes("prose", style))
    said = el("span", text, class_=classes("prose", style))
    exactly = el("p", _sentences(box, ours, words), class_="prose exactly")
    return _with_reasons(box, said, ours, words, exactly)


def _sentences(box: Box[Any], facts: Sequence[Fact], words: Words) -> Markup:
    return words.each(lambda lang: " ".join(box.fact_text(lang, fact) for fact in facts))


def _with_reasons(
    box: Box[Any], text: Markup, facts: Sequence[Fact], words: Words, first: Child, **marks: str
) -> Markup:
    badges = {fact.origin: origin_tag(fact, words) for fact in facts}
    reasons = (
        el("p", words.each(partial(box.rule_text, rule=rule, part="reason")), class_="prose")
        for rule in dict.fromkeys(fact.rule for fact in facts)
    )
    tail = el("span", badges.values(), el("span", words.first("why"), class_="ask"), class_="tail")
    return el(
        "details",
        el("summary", text, " ", tail),
        el("div", first, reasons, class_="reasons"),
        class_="ruled",
        data_key=" ".join(fact.id for fact in facts),
        **marks,
    )
