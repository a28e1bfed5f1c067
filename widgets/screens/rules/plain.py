"""The rules of a game that has no course, and so nothing to search or to show."""

from rulesengine.core.rules import Rule
from widgets.ui import Markup, Regions, Screen, Words, el
from widgets.ui.rules import rule_article
from widgets.ui.still import Still


class PlainRulesScreen(Screen):
    state: None

    def draw(self, words: Words) -> Regions:
        box = self.view.box
        rules = (self._rule(rule, words) for rule in box.rules.values())
        text = el("div", el("h1", words.each(box.title)), rules, class_="text")
        return {"page": el("div", text, class_="plain-rules scroll", tabindex=0, data_key="rules")}

    def _rule(self, rule: Rule, words: Words) -> Markup:
        box = self.view.box
        if box.text.has(words.langs[0], f"{rule.key}.title"):
            return rule_article(box, rule, words, "h2")
        return el("article", el("h2", words(rule.key)), class_="rule", data_rule_id=rule.id)

    def still(self, lang: str) -> Still:
        box = self.view.box
        return Still(box.title(lang), items=[box.rule_text(lang, rule) for rule in box.rules])
