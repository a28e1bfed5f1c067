"""Rules as a learner reads them: a chip that names one, and the whole rule."""

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from rulesengine.core import Box
from rulesengine.core.house_rules import HOUSE
from rulesengine.core.rules import Fact, Rule
from widgets.ui.icons import icon
from widgets.ui.markup import Child, button, el, joined
from widgets.ui.words import Words


@lru_cache(maxsize=128)
def rule_chips(box: Box[Any], words: Words, *ids: str, first: Markup | None = None) -> Markup:
    chips = (
        button(
            "rule",
            icon("book"),
            el("span", words(f"{rule.key}.title"), class_="name"),
            origin_tag(rule, words),
            value=rule.id,
            class_="chip",
        )
        for rule in (box.rules[each] for each in ids)
    )
    return el("div", first, chips, class_="chips")


def cited(box: Box[Any], words: Words, *ids: str) -> str:
    """What the chips say, as plain text."""
    say, rules = words.first, (box.rules[each] for each in ids)
    named = (f"{say(f'{rule.key}.title')} ({say(f'origin-{rule.origin}')})" for rule in rules)
    return say("cited", count=len(ids), rules=tuple(named))


@lru_cache(maxsize=64)
def section_heading(box: Box[Any], section: str, words: Words) -> Markup:
    """A section's name, after its number if it is a phase."""
    number = box.phase_number(section)
    return joined(number and el("span", number, class_="number"), words(f"phase-{section}"))


def game_title(words: Words) -> Markup:
    """The name never goes without the edition, which says whose rules these are."""
    return el("hgroup", el("h1", words("title.name")), el("p", words("title.edition")))


def origin_tag(rule: Rule | Fact, words: Words) -> Markup:
    return el("span", words(f"origin-{rule.origin}"), class_=f"origin {rule.origin}")


def fact_words(box: Box[Any], fact: Fact, words: Words) -> Markup:
    return words.each(lambda lang: box.fact_text(lang, fact))


def reason_label(rule: Rule) -> str:
    return "rule-reason.house" if rule.origin == HOUSE else "rule-reason"


def rule_article(
    box: Box[Any],
    rule: Rule,
    words: Words,
    heading: str,
    show: str | None = None,
    facts: bool = True,
) -> Markup:
    """With `show`, each fact has a button that sends that action."""

    def line(fact: Fact) -> Markup:
        label = f"{words.plain('show-me')}: {box.fact_text(words.langs[0], fact)}"
        names = {"aria_label": label, "title": words.plain("show-me")}
        own = None if fact.origin == rule.origin != HOUSE else origin_tag(fact, words)
        return el(
            "li",
            el("div", el("p", fact_words(box, fact, words), class_="prose"), own),
            show and button(show, icon("eye"), value=fact.id, class_="plain show", **names),
            data_fact=fact.id,
        )

    reason = None
    if box.rule_text(words.langs[0], rule.id, "reason"):
        text = el(
            "p", words.each(lambda lang: box.rule_text(lang, rule.id, "reason")), class_="prose"
        )
        reason = el("details", el("summary", words(reason_label(rule))), text, class_="reason")
    return el(
        "article",
        el("header", el(heading, words(f"{rule.key}.title")), origin_tag(rule, words)),
        el("ul", map(line, rule.facts), class_="facts") if facts else None,
        reason,
        class_="rule",
        data_rule_id=rule.id,
    )


def prompt_panel(
    box: Box[Any], rule: str, words: Words, *children: Child, chip: Markup | None = None
) -> Markup:
    """A question, which stands in the explanation's place, over the rule that asks it."""
    chips = rule_chips(box, words, rule, first=chip)
    return el("div", *children, chips, class_="prompt", data_explanation=True, data_rule=rule)
