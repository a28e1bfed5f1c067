"""A header with tabs over a few pages, and the stepper, which is a game and its rules."""

from markupsafe import Markup

from rulesengine import Game
from widgets.screens.play.screen import PlayScreen
from widgets.screens.rules import rules_page
from widgets.ui.files import Download
from widgets.ui.icons import icon
from widgets.ui.markup import Regions, button, classes, el, joined, slot
from widgets.ui.screen import Request, Screen
from widgets.ui.session import LANGUAGE_CHOICES
from widgets.ui.words import Words

_ICONS = {
    "learn": "learn",
    "play": "auto",
    "practise": "practise",
    "rules": "book",
    "table": "table",
}


class Tabs(Screen):
    tabbed = True
    main = "div"  # the tag under the header. A notebook has a <main> of its own

    def __init__(self, tab: str, page: Screen) -> None:
        self._pages: dict[str, Screen] = {"rules": rules_page(page.view)}
        self._show(tab, page)

    def _show(self, tab: str, page: Screen | None = None) -> None:
        self._tab, self._shown = tab, page or self._pages[tab]
        self._pages[tab] = self._shown
        self.view = self._shown.view
        self.game = self._shown.game or self._pages.get("play", self._shown).game

    def act(self, request: Request) -> None:
        tab = request.action.removeprefix("tab-")
        if tab != request.action and tab in self._pages:
            self._show(tab)
        else:
            self._shown.act(request)
            self._show(self._tab)  # it may have another game by now, or other components

    def download(self, what: str, lang: str) -> Download | None:
        return self._shown.download(what, lang)

    def position(self) -> object:
        return self._shown.position()

    def dialog(self, words: Words) -> Markup | None:
        return self._shown.dialog(words)

    def wake_in(self) -> int | None:
        return self._shown.wake_in()

    def draw(self, words: Words) -> Regions:
        parts = self._shown.draw(words)
        layout = joined(
            slot("header", "header", class_="bar"), slot("main", self.main, class_="main")
        )
        return parts | {"page": layout, "header": self._header(words), "main": parts["page"]}

    def _brand(self, words: Words) -> Markup:
        return el("span", icon("steps"), el("span", "Paso a paso"), class_="brand")

    def _header(self, words: Words) -> Markup:
        tabs = [
            button(
                f"tab-{tab}",
                icon(drawing),
                words(f"tab-{tab}"),
                aria_current="page" if tab == self._tab else None,
            )
            for tab, drawing in _ICONS.items()
            if tab in self._pages
        ]
        current = words.langs[0] if len(words.langs) == 1 else "both"
        languages = (
            button(
                f"lang-{lang}",
                "ES+EN" if lang == "both" else lang.upper(),
                el("span", ": ", words(f"lang-{lang}"), class_="unseen"),
                title=words.plain(f"lang-{lang}"),
                aria_pressed=lang == current,
            )
            for lang in LANGUAGE_CHOICES
        )
        return joined(
            self._brand(words),
            el("nav", tabs, class_=classes(many=len(tabs) > 2, full=len(tabs) > 4) or None),
            el("div", languages, class_="switch", role="group", aria_label=words.plain("language")),
        )


class StepperScreen(Tabs):
    def __init__(self, game: Game) -> None:
        super().__init__("play", PlayScreen(game))
