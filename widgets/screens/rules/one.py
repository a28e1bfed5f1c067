"""One rule by itself, to be quoted in a notebook."""

from widgets.screens.rules.showing import ShowingScreen, ShowingState
from widgets.ui import Regions, Screen, Words, action, el
from widgets.ui.dialogs import RuleState
from widgets.ui.rules import reason_label, rule_article
from widgets.ui.still import Still


class OneRuleScreen(Screen):
    height = "auto"
    state: RuleState

    @action("show-rule")
    def _show(self, fact: str) -> None:
        if fact in self.view.box.facts:
            state = ShowingState(rule=fact, house_rules=dict(self.view.box.changed_figures))
            self.nav.push(ShowingScreen(self.nav, self.view, state))

    def draw(self, words: Words) -> Regions:
        box = self.view.box
        rule = rule_article(box, box.rules[self.state.rule], words, "h3", "show-rule")
        return {"page": el("div", el("div", rule, class_="entry"), class_="alone quoted")}

    def still(self, lang: str) -> Still:
        box, say = self.view.box, self.view.text.say
        rule = box.rules[self.state.rule]
        title = f"{box.rule_text(lang, rule.id, 'title')} ({say(lang, f'origin-{rule.origin}')})"
        reason = box.rule_text(lang, rule.id, "reason")
        notes = [f"{say(lang, reason_label(rule))}: {reason}"] if reason else []
        return Still(title, [box.rule_text(lang, rule.id)], notes=notes)
