"""The Rules screen: every rule, section by section."""

from itertools import groupby

from markupsafe import Markup

from widgets.art import Art
from widgets.markup import Parts, el, joined
from widgets.screens.page import Page
from widgets.screens.rules import game_title, origin_tag, rule_article, section_heading
from widgets.words import Words


class RulesPage(Page):
    def __init__(self, art: Art) -> None:
        self.box, self.art = art.box, art

    def draw(self, words: Words) -> Parts:
        by_section = groupby(self.box.rules.values(), lambda rule: rule.section)
        sections = {
            section: joined(rule_article(self.box, rule, words, "h3") for rule in rules)
            for section, rules in by_section
        }
        for name, more in self.art.appendix(self.box, words).items():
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
