"""Every rule, section by section, then the glossary and whatever a game adds."""

from markupsafe import Markup

from rulesengine.core.box import Rule
from widgets.screens.rules.answers import show_me
from widgets.screens.rules.glossary import glossary
from widgets.ui.game_view import GameView
from widgets.ui.markup import Regions, button, el, joined, slot
from widgets.ui.rules import game_title, origin_tag, rule_article, section_heading
from widgets.ui.words import Words

_GLOSSARY = "glossary"


class Contents:
    """It is long, so it is drawn once and not for each letter of a question."""

    def __init__(self, view: GameView) -> None:
        self._view, self._box = view, view.box
        self._drawn: tuple[object, Regions] = (None, {})

    def draw(self, words: Words, in_view: str | None) -> Regions:
        """The parts "index" and "contents", and one for each section. `in_view` is a rule."""
        if self._drawn[0] != (words, in_view):
            self._drawn = (words, in_view), self._parts(words, in_view)
        return self._drawn[1]

    def _parts(self, words: Words, in_view: str | None) -> Regions:
        box = self._box
        sections: Regions = {}
        for rule in box.rules.values():
            entry = self._entry(rule, words, rule.id == in_view)
            sections[rule.section] = sections.get(rule.section, Markup()) + entry
        sections[_GLOSSARY] = glossary(self._view, words)
        for name, more in self._view.appendix(box, words).items():
            sections[name] = sections.get(name, Markup()) + more
        headings = {name: section_heading(box, name, words) for name in sections}
        contents = joined(
            game_title(words),
            el("p", words("title.about"), class_="prose lead"),
            self._key(words),
            (slot(f"section-{name}", "section", data_section=name) for name in sections),
            el("p", words("title.credit"), class_="prose small"),
        )
        index = (
            button("close-index", each, data_scroll_to=name) for name, each in headings.items()
        )
        return {"index": joined(index), "contents": contents} | {
            f"section-{name}": joined(
                el("h2", headings[name]),
                el("p", words(f"phase-{name}.about"), class_="prose about"),
                content,
            )
            for name, content in sections.items()
        }

    def _entry(self, rule: Rule, words: Words, in_view: bool) -> Markup:
        show = show_me("show-rule", words.first(f"{rule.key}.title"), rule.id, words, "plain show")
        article = rule_article(self._box, rule, words, "h3")
        return el("div", article, show, class_="entry", data_follow=in_view)

    def _key(self, words: Words) -> Markup:
        origins = {rule.origin: rule for rule in self._box.rules.values()}
        lines = (
            el("li", origin_tag(rule, words), words(f"origin-{origin}.about"))
            for origin, rule in origins.items()
        )
        return el("ul", lines, class_="key small")
