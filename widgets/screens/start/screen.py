"""The start screen: what the game is, the ways in, and the settings behind them."""

from widgets.screens.play.kept import kept_by_link, linked_game
from widgets.screens.start.kept_list import kept_list
from widgets.screens.start.setup_screen import SetupScreen
from widgets.ui import Markup, Regions, Words, action, button, classes, el, icon, slot
from widgets.ui.actions import Request
from widgets.ui.files import download_button, open_button
from widgets.ui.links import Link
from widgets.ui.rules import game_title
from widgets.ui.switches import game_switch


class StartScreen(SetupScreen):
    name = "start"

    def follow(self, link: Link) -> None:
        super().follow(link)
        if link.screen:
            self.setup.state.seed = None
            store, box = self.nav.store, self.view.box
            kept = kept_by_link(store, link, box) or store.keep_game(
                "play", linked_game(link, box, link.seed)
            )
            self.nav.dispatch(Request("resume", kept.id))

    @action("watch")
    def _watch(self) -> None:
        self.nav.play_on(self.setup.new_game(watching=True), dealt=True)

    @action("play")
    def _play(self) -> None:
        self.nav.play_on(self.setup.new_game(watching=False), dealt=True)

    @action("ask-forget")
    def _ask_to_forget(self, id_: str) -> None:
        self.nav.confirm(self._forget, id_, cancel="keep-game")

    @action("forget-game", confirmed=True)
    def _forget(self, id_: str) -> None:
        if kept := self.nav.store.find(id_):
            self.nav.store.forget(kept)

    def draw(self, words: Words) -> Regions:
        experiments = button("tab-experiments", icon("odds"), words("experiments"), class_="plain")
        learn = button("learn", icon("learn"), words("learn"), class_="primary big learn")
        booklet = download_button("kit", icon("print"), words("booklet"), class_="plain")
        can_learn = self.nav.offers("learn")
        intro = el(
            "div",
            el("p", words("tagline"), class_="tagline"),
            game_title(words),
            self._what_is_theirs(words),
            el("p", words("title.about"), class_="lead prose"),
            learn if can_learn else None,
            self._ways_in(words, lead=not can_learn),
            el(
                "div",
                self._way_back(words),
                self._unfold_button(words),
                self._book_link(words),
                open_button(words),
                button("lang-both", icon("languages"), words("lang-both"), class_="plain spare"),
                None if self.nav.offers("table") else booklet,
                experiments if "experiments" in self.nav.routes else None,
                class_="actions quiet",
            ),
        )
        notes = (
            el("p", words(key), class_="prose")
            for key in ("note-stand-ins", "note-theme", "title.credit")
            if words.catalog.has("en", key) and not (key == "note-stand-ins" and self.parts.in_use)
        )
        page = el(
            "div",
            self._error(words),
            game_switch(self.nav, words),
            el("div", intro, el("div", self.view.cover(), class_="cover"), class_="hero"),
            slot("settings"),
            kept_list(self.nav.store, words),
            el("footer", notes, class_="small"),
            class_="text",
        )
        return {
            "page": el("div", page, class_="home scroll", data_key="home"),
            "settings": self._settings(words, self._ways_in(words, lead=True)),
        }

    def _way_back(self, words: Words) -> Markup | None:
        """To the game that was played last, which may be of another box than the one on show."""
        if not (kept := self._latest):
            return None
        box, label = kept.games.get(kept.summary.game), words("resume")
        if box and box.name != self.view.box.name:
            label = words("resume.other", game=box.short_title(words.langs[0]))
        resume = button("resume", icon("again"), label, value=kept.id, class_="plain")
        return resume + download_button("save", icon("save"), words("save"), class_="plain")

    def _book_link(self, words: Words) -> Markup | None:
        if not (address := self.nav.book.replace("{lang}", self.nav.lang)):
            return None
        return el("a", icon("book"), words("the-book"), href=address, class_="plain")

    def _ways_in(self, words: Words, lead: bool) -> Markup:
        return el(
            "div",
            button("watch", icon("eye"), words("watch"), class_="big"),
            button("play", icon("auto"), words("play"), class_=classes("big", primary=lead)),
            class_="actions",
        )
