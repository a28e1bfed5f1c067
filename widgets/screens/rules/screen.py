"""The Rules screen: a question and its answers, over every rule and the glossary."""

from dataclasses import dataclass

from rulesengine.teaching.lookup.answers import look_up
from rulesengine.teaching.lookup.search import LONGEST_QUESTION, TOP, find
from widgets.screens.rules.answers import answers
from widgets.screens.rules.asking import examples, search_bar
from widgets.screens.rules.contents import contents
from widgets.screens.rules.showing import ShowingScreen, ShowingState
from widgets.ui import Markup, Regions, Screen, Words, action, classes, el, slot
from widgets.ui.game_view import GameView
from widgets.ui.links import Link, Query
from widgets.ui.still import Still
from widgets.ui.switches import game_switch


@dataclass
class RulesState:
    question: str = ""
    rewrites: int = 0  # of the search box by a button. Typing never makes a new box
    index_open: bool = False  # on a narrow screen, the sections are behind a button
    came_from: str | None = None  # the rule of the list to go back to


class RulesScreen(Screen):
    name = "rules"
    state: RulesState

    @property
    def view(self) -> GameView:
        return self.nav.view_in_play(self._view)

    def link(self) -> Query:
        question = self.state.question.strip()
        return super().link() | ({"question": question} if question else {})

    def follow(self, link: Link) -> None:
        self._rewrite(link.given.get("question", ""))
        if rule := link.given.get("rule"):
            box = self.view.box
            self._show_rule(f"{box.name}.{rule.removeprefix(f'{box.name}.')}")

    @action("search")
    def _ask(self, field: str, question: str) -> None:
        self.state = RulesState(question[:LONGEST_QUESTION], self.state.rewrites)

    @action("ask")
    def _rewrite(self, question: str) -> None:
        self.state = RulesState(question[:LONGEST_QUESTION], self.state.rewrites + 1)

    @action("index")
    def _toggle_index(self) -> None:
        self.state.index_open = not self.state.index_open

    @action("close-index")
    def _close_index(self) -> None:
        self.state.index_open = False

    @action("show-answer")
    def _show_answer(self, rule: str) -> None:
        self._show(rule, from_list=False)

    @action("show-rule")
    def _show_rule(self, rule: str) -> None:
        self._show(rule, from_list=True)

    def _show(self, id_: str, from_list: bool) -> None:
        if fact := self.view.box.facts.get(id_):
            self.state.came_from = fact.rule if from_list else None
            figures = dict(self.view.box.changed_figures)
            state = ShowingState(rule=id_, from_list=from_list, house_rules=figures)
            self.nav.push(ShowingScreen(self.nav, self._view, state))

    def draw(self, words: Words) -> Regions:
        view, state, found = self.view, self.state, examples(words)
        if state.question.strip():
            ids = find(view.box, state.question)
            found = answers(view, state.question, ids, words, follow=not state.came_from)
        return {
            "page": self._layout(words),
            "search": search_bar(state.question, state.rewrites, state.index_open, words),
            "answers": found,
            **contents(view, words, state.came_from),
        }

    def still(self, lang: str) -> Still:
        box, question = self.view.box, self.state.question.strip()
        if not question:
            titles = [box.rule_text(lang, rule, "title") for rule in box.rules]
            return Still(box.title(lang), [self.view.text.say(lang, "title.about")], titles)
        say = self.view.text.say
        found = [
            f"{each.answer} ({each.title}; {say(lang, f'origin-{each.answer_origin}')})"
            for each in look_up(box, question, lang)[:TOP]
        ]
        return Still(question, [] if found else [say(lang, "nothing-found")], found)

    def _layout(self, words: Words) -> Markup:
        switch = game_switch(self.nav, words) if self.nav.is_app else None
        text = el(
            "div", switch, slot("answers"), slot("contents", class_="contents"), class_="text"
        )
        return el(
            "div",
            slot("search", class_="search", role="search"),
            slot("index", "nav", aria_label=words.plain("rules-index")),
            el("div", text, class_="scroll", tabindex=0),
            class_=classes("rules", with_index=self.state.index_open),
            data_key="rules",
        )
