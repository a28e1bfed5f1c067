"""The dialogs that can go over any screen: a rule, and "are you sure?"."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from widgets.ui.actions import Handler, Request, action
from widgets.ui.kept_game import NotFetched
from widgets.ui.markup import button, el
from widgets.ui.notices import dialog, dismiss_button
from widgets.ui.rules import rule_article
from widgets.ui.screen import Screen
from widgets.ui.words import Words


@dataclass
class RuleState:
    rule: str


class RuleDialog(Screen):
    name, is_dialog = "rule", True
    state: RuleState

    @action("close-rule")
    def _close(self) -> None:
        self.nav.pop()

    def dialog(self, words: Words) -> Markup:
        box = self.nav.screen.view.box
        rule = box.rules[self.state.rule]
        return dialog(
            words.plain(f"{rule.key}.title"),
            rule_article(box, rule, words, "h2"),
            el("p", words(f"origin-{rule.origin}.about"), class_="prose small"),
            el("div", dismiss_button("close-rule", words("close")), class_="actions"),
        )


@dataclass
class ConfirmState:
    action: str  # also the key of the question's words
    value: str
    cancel: str  # the action of the other button
    args: dict[str, Any]


class Confirm(Screen):
    name, is_dialog = "confirm", True
    state: ConfirmState

    def handler(self, action: str) -> Handler | None:
        return self._answer if action in (self.state.action, self.state.cancel) else None

    def _answer(self, request: Request) -> None:
        self.nav.pop()
        if request.action == self.state.action:
            try:
                self.nav.dispatch(Request(request.action, self.state.value, confirmed=True))
            except NotFetched:  # the press comes again, with the game
                self.nav.push(self)
                raise

    def dialog(self, words: Words) -> Markup:
        key = self.state.action
        yes = button(key, words(f"{key}.confirm"), data_choice=key)
        no = dismiss_button(self.state.cancel, words(f"{key}.cancel"))
        return dialog(
            words.plain(key),
            el("h2", words(key)),
            el("p", words(f"{key}.about", **self.state.args), class_="prose"),
            el("div", yes, no, class_="actions"),
        )
