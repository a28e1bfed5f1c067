"""Every rule, section by section, then the glossary and whatever a game adds."""

from functools import lru_cache

from widgets.screens.rules.glossary import glossary
from widgets.ui import Markup, Regions, Words, button, el, joined, slot
from widgets.ui.game_view import GameView
from widgets.ui.rules import game_title, origin_tag, rule_article, section_heading

_GLOSSARY = "glossary"


@lru_cache(maxsize=2)
def contents(view: GameView, words: Words, in_view: str | None) -> Regions:
    """The regions "index" and "contents", and one for each section. `in_view` is a rule."""
    box = view.box
    sections: Regions = {}
    for rule in box.rules.values():
        article = rule_article(box, rule, words, "h3", show="show-rule")
        entry = el("div", article, class_="entry", data_follow=rule.id == in_view)
        sections[rule.section] = sections.get(rule.section, Markup()) + entry
    if not view.is_plain:
        sections[_GLOSSARY] = glossary(view, words)
    for name, more in view.appendix(box, words).items():
        sections[name] = sections.get(name, Markup()) + more
    headings = {name: section_heading(box, name, words) for name in sections}
    origins = (
        el("li", origin_tag(rule, words), words(f"origin-{origin}.about"))
        for origin, rule in {rule.origin: rule for rule in box.rules.values()}.items()
    )
    whole = joined(
        game_title(words),
        el("p", words("title.about"), class_="prose lead"),
        el("ul", origins, class_="key small"),
        (slot(f"section-{name}", "section", data_section=name) for name in sections),
        el("p", words("title.credit"), class_="prose small"),
    )
    index = (button("close-index", each, data_scroll_to=name) for name, each in headings.items())
    return {"index": joined(index), "contents": whole} | {
        f"section-{name}": joined(
            el("h2", headings[name]),
            el("p", words(f"phase-{name}.about"), class_="prose about"),
            content,
        )
        for name, content in sections.items()
    }
