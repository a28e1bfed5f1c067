"""What the start screen and the Table screen share: the settings, folded away, and files."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from rulesengine import PasoError
from rulesengine.files.fields import FileError
from rulesengine.files.saves import SAVE
from rulesengine.game import load_among
from widgets.games import view_for
from widgets.screens.play.kept import slot_for
from widgets.screens.start.own_parts import OwnParts
from widgets.screens.start.setup import Setup, SetupState
from widgets.ui import Child, Markup, Navigator, Screen, Words, action, button, el, icon, joined
from widgets.ui.files import Download, Upload
from widgets.ui.game_view import GameView
from widgets.ui.house_rules import house_rules_note
from widgets.ui.kept_game import KeptGame
from widgets.ui.links import Link, Query
from widgets.ui.notices import Feedback


@dataclass
class SetupScreenState:
    setup: SetupState = field(default_factory=SetupState)
    unfolded: bool = False
    error: Feedback = field(default_factory=Feedback)
    parts: Feedback = field(default_factory=Feedback)


class SetupScreen(Screen):
    state: SetupScreenState
    real_table = False

    def __init__(self, nav: Navigator, view: GameView, state: SetupScreenState) -> None:
        super().__init__(nav, view, state)
        self.parts = OwnParts(nav.store, view, state.parts)
        self.setup = Setup(self.parts, state.setup, self.real_table)
        if error := self.parts.unreadable:
            self.refuse(error)

    @property
    def view(self) -> GameView:
        return view_for(self.setup.chosen_box)

    @property
    def _latest(self) -> KeptGame | None:
        return self.nav.store.latest(slot_for(self.view.box.name, self.real_table))

    def owners(self) -> Iterable[object]:
        return self, self.setup, self.parts

    def pressed(self) -> None:
        self.state.error.say()
        self.state.parts.say()

    def refuse(self, error: PasoError) -> None:
        self.state.error.say("open.failed" if isinstance(error, FileError) else "", error)

    def link(self) -> Query:
        return self.setup.link()

    def follow(self, link: Link) -> None:
        self.setup.adopt(link)

    @action("unfold")
    def _unfold(self) -> None:
        self.state.unfolded = not self.state.unfolded

    @action("open")
    def _open_file(self, file: Upload) -> None:
        self.nav.play_on(file.read(SAVE, partial(load_among, self.nav.games)))

    @action("download")
    def _download(self, what: str, id_: str) -> None:
        if what == "parts":
            self.nav.store.download(self.parts.file(self.nav.lang))
        elif what == "kit":
            from widgets.screens.printouts import kit  # the start should not wait for it

            box, lang = self.view.box, self.nav.lang
            page = kit(box, lang, self.setup.options, self.setup.typed_names())
            self.nav.store.download(
                Download(f"pasoapaso-{box.name}-{lang}.html", page, "text/html")
            )
        elif kept := self.nav.store.find(id_) if id_ else self._latest:
            self.nav.store.download(Download.of(kept.open()))

    def _unfold_button(self, words: Words) -> Markup:
        label = icon("options"), words("settings")
        return button("unfold", *label, class_="plain", aria_expanded=self.state.unfolded)

    def _error(self, words: Words) -> Markup:
        """It is among the settings while they are unfolded."""
        return el("div") if self.state.unfolded else self.state.error.draw(words)

    def _settings(self, words: Words, ways_in: Child) -> Markup:
        if not self.state.unfolded:
            return Markup()
        go = el("div", self.state.error.draw(words), ways_in, class_="go")
        return el("section", self.setup.draw(words), go, class_="settings", data_follow=True)

    def _what_is_theirs(self, words: Words) -> Markup:
        tag = el("span", words("own-parts.tag"), class_="origin own")
        own_parts = el("p", tag) if self.parts.in_use else None
        return joined(own_parts, house_rules_note(self.view.box, words))
