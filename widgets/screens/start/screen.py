"""The start screen: what the game is, the ways in, and the settings behind them."""

from markupsafe import Markup

from rulesengine import PasoError
from rulesengine.files.fields import FileError
from widgets.screens.start.own_parts import OwnParts
from widgets.screens.start.setup import Setup, game_switch
from widgets.ui.files import Download, download_button, file_notice, open_button
from widgets.ui.icons import icon
from widgets.ui.markup import Regions, button, classes, el, slot
from widgets.ui.notices import notice
from widgets.ui.rules import game_title
from widgets.ui.screen import Request, Screen
from widgets.ui.words import Words


class SetupScreen(Screen):
    """A page with the settings folded away in it."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.view = setup, setup.view
        self.error: PasoError | None = None
        self._unfolded = False

    def act(self, request: Request) -> None:
        if request.action != "wake":
            self.error = None
        self._unfolded ^= request.action == "unfold"
        self.setup.act(request)
        self.refresh()

    def refresh(self) -> None:
        self.view = self.setup.view

    def download(self, what: str, lang: str) -> Download | None:
        return self.setup.parts.download(lang) if what == "parts" else None

    def _unfold_button(self, words: Words) -> Markup:
        label = icon("options"), words("settings")
        return button("unfold", *label, class_="plain", aria_expanded=self._unfolded)

    def _error(self, words: Words) -> Markup | None:
        if isinstance(self.error, FileError):
            return file_notice(self.error, "open.failed", words)
        if self.error is None:
            return None
        return notice(el("p", words.each(self.error.text), class_="prose"), data_follow=True)

    def _own_parts_note(self, words: Words) -> Markup | None:
        tag = el("span", words("own-parts.tag"), class_="origin stand-in")
        return el("p", tag) if self.setup.parts.in_use else None


class StartScreen(SetupScreen):
    def __init__(self, parts: OwnParts) -> None:
        super().__init__(Setup(parts))
        self.can_resume = self.can_experiment = False

    def draw(self, words: Words) -> Regions:
        resume = (
            button("resume", icon("again"), words("resume"), class_="plain"),
            download_button("save", icon("save"), words("save"), class_="plain"),
        )
        experiments = button("tab-experiments", icon("odds"), words("experiments"), class_="plain")
        intro = el(
            "div",
            el("p", words("tagline"), class_="tagline"),
            game_title(words),
            self._own_parts_note(words),
            el("p", words("title.about"), class_="lead prose"),
            button("learn", icon("learn"), words("learn"), class_="primary big learn"),
            self._ways_in(words, lead=False),
            el(
                "div",
                resume if self.can_resume else None,
                self._unfold_button(words),
                open_button(words),
                button("lang-both", icon("languages"), words("lang-both"), class_="plain spare"),
                experiments if self.can_experiment else None,
                class_="actions quiet",
            ),
        )
        notes = (
            el("p", words(key), class_="prose")
            for key in ("note-stand-ins", "note-theme", "title.credit")
            if key != "note-stand-ins" or not self.setup.parts.in_use
        )
        page = el(
            "div",
            el("div", self._error(words) if not self._unfolded else None),
            game_switch(self.view, words),
            el("div", intro, el("div", self.view.cover(), class_="cover"), class_="hero"),
            slot("settings"),
            el("footer", notes, class_="small"),
            class_="text",
        )
        return {
            "page": el("div", page, class_="home scroll", data_key="home"),
            "settings": self._settings(words) if self._unfolded else Markup(),
        }

    def _ways_in(self, words: Words, lead: bool) -> Markup:
        return el(
            "div",
            button("watch", icon("eye"), words("watch"), class_=classes("big", primary=lead)),
            button("play", icon("auto"), words("play"), class_="big"),
            class_="actions",
        )

    def _settings(self, words: Words) -> Markup:
        ways_in = el(
            "div", el("div", self._error(words)), self._ways_in(words, lead=True), class_="go"
        )
        return el("section", self.setup.draw(words), ways_in, class_="settings", data_follow=True)
