"""The pages with a header: the stepper (a game and its rules) and the whole app."""

from markupsafe import Markup

from rulesengine import Game, PasoError
from rulesengine.core.settings import check_language
from widgets.games import ARTS
from widgets.markup import Parts, button, el, joined, slot
from widgets.screens.icons import icon
from widgets.screens.links import parameters, read_link
from widgets.screens.page import Page, Request
from widgets.screens.play import PlayPage
from widgets.screens.rules import RulesPage
from widgets.screens.session import LANGUAGE_CHOICES
from widgets.screens.start import StartPage
from widgets.words import Words


class Tabs(Page):
    """A header over either the main page or the rules."""

    tabbed = True

    def __init__(self, main: Page) -> None:
        self._show(main)

    def _show(self, main: Page) -> None:
        self._main = self._shown = main
        self.art, self.game, self._rules = main.art, main.game, RulesPage(main.art)

    def act(self, request: Request) -> None:
        if request.action in ("tab-play", "tab-rules"):
            self._shown = self._main if request.action == "tab-play" else self._rules
        else:
            self._shown.act(request)

    def dialog(self, words: Words) -> Markup | None:
        return self._shown.dialog(words)

    def wake_in(self) -> int | None:
        return self._shown.wake_in()

    def draw(self, words: Words) -> Parts:
        parts = self._shown.draw(words)
        layout = joined(slot("header", "header", class_="bar"), slot("main", class_="main"))
        return parts | {"page": layout, "header": self._header(words), "main": parts["page"]}

    def _brand(self, words: Words) -> Markup:
        return el("span", icon("steps"), el("span", "Paso a paso"), class_="brand")

    def _header(self, words: Words) -> Markup:
        tabs = (
            button(tab, words(tab), aria_current="page" if page is self._shown else None)
            for tab, page in (("tab-play", self._main), ("tab-rules", self._rules))
        )
        current = words.langs[0] if len(words.langs) == 1 else "both"
        languages = (
            button(
                f"lang-{lang}",
                "ES+EN" if lang == "both" else lang.upper(),
                aria_label=words.plain(f"lang-{lang}"),
                title=words.plain(f"lang-{lang}"),
                aria_pressed=lang == current,
            )
            for lang in LANGUAGE_CHOICES
        )
        return joined(
            self._brand(words),
            el("nav", tabs),
            el("div", languages, class_="switch", role="group", aria_label=words.plain("language")),
        )


class StepperPage(Tabs):
    def __init__(self, game: Game) -> None:
        super().__init__(PlayPage(game))


class AppPage(Tabs):
    def __init__(self) -> None:
        self._starts = {name: StartPage(art) for name, art in ARTS.items()}
        self._start = next(iter(self._starts.values()))
        self._play: PlayPage | None = None
        self._link_followed = False
        super().__init__(self._start)

    def act(self, request: Request) -> None:
        at_start = self._shown is self._start
        try:
            if request.action == "home":
                self._show(self._start)
            elif request.action == "game" and at_start and request.value in self._starts:
                self._offer(request.value)
            elif request.action == "resume" and self._play:
                self._offer(self._play.art.box.name)
                self._show(self._play)
            elif request.action in ("watch", "play") and at_start:
                self._begin(watching=request.action == "watch")
            elif request.action == "again" and self.game and self.game.over:
                self._begin(watching=all(self.game.settings.bots))
            else:
                super().act(request)
        except PasoError as error:
            if not at_start and request.action != "again":
                raise
            self._start.error = error
            self._show(self._start)

    def _offer(self, game: str) -> None:
        self._start = self._starts[game]
        self._start.can_resume = self._play is not None
        self._show(self._start)

    def _begin(self, watching: bool) -> None:
        self._play = PlayPage(self._start.new_game(watching), can_restart=True)
        self._start.can_resume, self._start.error = True, None
        self._show(self._play)

    def follow_link(self, query: str) -> str | None:
        if self._link_followed:  # a second view must not restart the game
            return None
        self._link_followed = True
        pairs, lang = parameters(query), None
        given = dict(pairs)
        try:
            lang = check_language(given["lang"], LANGUAGE_CHOICES) if "lang" in given else None
            link = read_link(pairs)
        except PasoError as error:
            self._start.error = error
            return lang
        self._offer(link.settings.box.name)
        self._start.adopt(link)
        screen = None if link.doubt else link.screen
        if screen == "rules":
            self._shown = self._rules
        elif screen:
            self._begin(watching=screen == "watch")
        return lang

    def _brand(self, words: Words) -> Markup:
        label = words.plain("home")
        return button("home", super()._brand(words), class_="plain", title=label, aria_label=label)
