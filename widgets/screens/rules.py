"""Rules as a learner reads them: a chip that names one, the whole rule, and the Rules page."""

from functools import lru_cache
from itertools import groupby
from typing import Any

from markupsafe import Markup

from rulesengine.core.box import Box, Rule
from widgets.art import Art
from widgets.markup import Parts, button, el, joined
from widgets.screens.icons import icon
from widgets.screens.notices import dialog, dismiss_button
from widgets.screens.page import Page
from widgets.words import Words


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


def rule_dialog(box: Box[Any], rule_id: str, words: Words) -> Markup:
    rule = box.rules[rule_id]
    return dialog(
        words.plain(f"{rule.key}.title"),
        _rule(box, rule, words, "h2"),
        el("p", words(f"origin-{rule.origin}.about"), class_="prose small"),
        el("div", dismiss_button("close-rule", words("close")), class_="actions"),
    )


@lru_cache(maxsize=64)
def section_heading(box: Box[Any], section: str, words: Words) -> Markup:
    """A section's name, after its number if it is a phase."""
    number = box.phase_number(section)
    return joined(number and el("span", number, class_="number"), words(f"phase-{section}"))


def game_title(words: Words) -> Markup:
    """The name never goes without the edition, which says whose rules these are."""
    return el("hgroup", el("h1", words("title.name")), el("p", words("title.edition")))


def origin_tag(rule: Rule, words: Words) -> Markup:
    return el("span", words(f"origin-{rule.origin}"), class_=f"origin {rule.origin}")


def _rule(box: Box[Any], rule: Rule, words: Words, heading: str) -> Markup:
    reason = None
    if rule.origin != "rulebook":
        text = words.each(lambda lang: box.rule_text(lang, rule.id, "reason"))
        reason = el(
            "div", el("b", words("rule-reason")), el("p", text, class_="prose"), class_="reason"
        )
    return el(
        "article",
        el("header", el(heading, words(f"{rule.key}.title")), origin_tag(rule, words)),
        el("p", words.each(lambda lang: box.rule_text(lang, rule.id)), class_="prose"),
        reason,
        class_="rule",
        data_rule_id=rule.id,
    )


class RulesPage(Page):
    def __init__(self, art: Art) -> None:
        self.box, self.art = art.box, art

    def draw(self, words: Words) -> Parts:
        by_section = groupby(self.box.rules.values(), lambda rule: rule.section)
        sections = {
            section: joined(_rule(self.box, rule, words, "h3") for rule in rules)
            for section, rules in by_section
        }
        for name, more in self.art.appendix(words).items():
            sections[name] = sections.get(name, Markup()) + more
        index = (
            el("button", section_heading(self.box, name, words), type="button", data_scroll_to=name)
            for name in sections
        )
        origins = {rule.origin: rule for rule in self.box.rules.values()}
        key = (
            el("li", origin_tag(rule, words), words(f"origin-{origin}.about"))
            for origin, rule in origins.items()
        )
        text = el(
            "div",
            game_title(words),
            el("p", words("title.about"), class_="prose lead"),
            el("ul", key, class_="key small"),
            (self._section(name, content, words) for name, content in sections.items()),
            el("p", words("title.credit"), class_="prose small"),
            class_="text",
        )
        return {
            "page": el(
                "div",
                el("nav", index, aria_label=words.plain("rules-index")),
                el("div", text, class_="scroll", tabindex=0),
                class_="rules",
                data_key="rules",
            )
        }

    def _section(self, name: str, content: Markup, words: Words) -> Markup:
        return el(
            "section",
            el("h2", section_heading(self.box, name, words)),
            el("p", words(f"phase-{name}.about"), class_="prose about"),
            content,
            data_section=name,
        )
