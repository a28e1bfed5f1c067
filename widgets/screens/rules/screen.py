"""The Rules screen: a question and its answers, over every rule and the glossary."""

from markupsafe import Markup

from rulesengine.teaching.lookup.search import LONGEST_QUESTION, look_up
from widgets.screens.rules.answers import answers
from widgets.screens.rules.asking import examples, search_bar
from widgets.screens.rules.contents import Contents
from widgets.screens.rules.showing import ShowingScreen
from widgets.ui.files import Download
from widgets.ui.game_view import GameView
from widgets.ui.markup import Regions, classes, el, slot
from widgets.ui.screen import Handlers, Place, Request, Screen
from widgets.ui.words import Words


class RulesScreen(Screen):
    def __init__(self, view: GameView) -> None:
        self.box, self.view = view.box, view
        self._contents = Contents(view)
        self._question = ""
        self._found: list[str] = []
        self._rewrites = 0  # of the search box by a button. Typing never makes a new box
        self._index_open = False  # on a narrow screen, the sections are behind a button
        self._showing: ShowingScreen | None = None
        self._came_from: str | None = None  # the rule of the list to go back to

    def act(self, request: Request) -> None:
        handlers: Handlers = {
            "search": lambda value: self._ask(value.partition("=")[2]),
            "ask": self._rewrite,
            "index": self._toggle_index,
            "close-index": self._close_index,
            "show-answer": lambda rule: self._show(rule, None),
            "show-rule": lambda rule: self._show(rule, rule),
            "stop-showing": self._stop_showing,
        }
        if handler := handlers.get(request.action):
            handler(request.value)
        elif self._showing:
            self._showing.act(request)

    def _ask(self, question: str) -> None:
        self._question = question[:LONGEST_QUESTION]
        self._found = look_up(self.box, question) if question.strip() else []
        self._came_from, self._index_open = None, False

    def _rewrite(self, question: str) -> None:
        self._rewrites += 1
        self._ask(question)

    def _toggle_index(self, _: str) -> None:
        self._index_open = not self._index_open

    def _close_index(self, _: str) -> None:
        self._index_open = False

    def _show(self, rule: str, came_from: str | None) -> None:
        if rule in self.box.rules:
            way_back = "back-to-rules" if came_from else "back-to-answers"
            self._showing, self._came_from = ShowingScreen(self.view, rule, way_back), came_from

    def _stop_showing(self, _: str) -> None:
        self._showing = None

    def place(self) -> Place:
        return {"question": self._question}

    def return_to(self, place: Place) -> None:
        self._rewrite(place.get("question", ""))

    def position(self) -> object:
        return self._showing and self._showing.position()

    def download(self, what: str, lang: str) -> Download | None:
        return self._showing.download(what, lang) if self._showing else None

    def dialog(self, words: Words) -> Markup | None:
        return self._showing.dialog(words) if self._showing else None

    def wake_in(self) -> int | None:
        return self._showing.wake_in() if self._showing else None

    def draw(self, words: Words) -> Regions:
        if self._showing:
            return self._showing.draw(words)
        contents = self._contents.draw(words, self._came_from)
        question = self._question
        found = (
            answers(self.view, question, self._found, words, follow=not self._came_from)
            if question.strip()
            else examples(words)
        )
        return {
            "page": self._layout(words),
            "search": search_bar(question, self._rewrites, self._index_open, words),
            "answers": found,
            **contents,
        }

    def _layout(self, words: Words) -> Markup:
        text = el("div", slot("answers"), slot("contents", class_="contents"), class_="text")
        return el(
            "div",
            slot("search", class_="search", role="search"),
            slot("index", "nav", aria_label=words.plain("rules-index")),
            el("div", text, class_="scroll", tabindex=0),
            class_=classes("rules", with_index=self._index_open),
            data_key="rules",
        )
