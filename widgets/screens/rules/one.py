"""One rule by itself, to be quoted in a notebook."""

from widgets.screens.rules.answers import show_me
from widgets.screens.rules.showing import ShowingScreen, ShowingState
from widgets.ui import Regions, Screen, Words, action, el
from widgets.ui.dialogs import RuleState
from widgets.ui.rules import rule_article
from widgets.ui.still import Still


class OneRuleScreen(Screen):
    height = "auto"
    state: RuleState

    @action("show-rule")
    def _show(self) -> None:
        self.nav.push(ShowingScreen(self.nav, self.view, ShowingState(rule=self.state.rule)))

    def draw(self, words: Words) -> Regions:
        box = self.view.box
        rule = box.rules[self.state.rule]
        title = words.first(f"{rule.key}.title")
        show = show_me("show-rule", title, rule.id, words, "plain show")
        entry = rule_article(box, rule, words, "h3"), show if self.view.taught else None
        return {"page": el("div", el("div", *entry, class_="entry"), class_="alone quoted")}

    def still(self, lang: str) -> Still:
        box, say = self.view.box, self.view.text.say
        rule = box.rules[self.state.rule]
        title = f"{box.rule_text(lang, rule.id, 'title')} ({say(lang, f'origin-{rule.origin}')})"
        reason = box.rule_text(lang, rule.id, "reason")
        notes = [f"{say(lang, 'rule-reason')}: {reason}"] if reason else []
        return Still(title, [box.rule_text(lang, rule.id)], notes=notes)
