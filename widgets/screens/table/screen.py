"""The Table screen: the way into the turn guide, a followed game and the printed kit."""

from functools import partial

from widgets.screens.play.kept import kept_by_link
from widgets.screens.start.setup_screen import SetupScreen
from widgets.screens.table.guide import GuideScreen, guide_slot
from widgets.screens.table.sheet import Sheet
from widgets.ui import Child, Markup, Regions, Words, action, button, el, icon, slot
from widgets.ui.actions import Request
from widgets.ui.files import download_button, open_button
from widgets.ui.kept_game import KeptGame
from widgets.ui.links import Link, Query
from widgets.ui.switches import game_switch


class TableScreen(SetupScreen):
    name, real_table = "table", True

    def link(self) -> Query:
        return {"screen": self.name, **super().link()}

    def follow(self, link: Link) -> None:
        super().follow(link)
        self.setup.state.seed = None  # real dice have none
        if link.screen == "guide":
            self._resume_guide()
        elif link.screen == "follow" and (kept := self._followed_by(link)):
            self._resume_followed(kept.id)

    def _followed_by(self, link: Link) -> KeptGame | None:
        """A link that names no game in particular means the one that is under way."""
        if link.given.keys() <= {"game", "screen", "lang"} and (latest := self._latest):
            return None if latest.summary.over else latest
        return kept_by_link(self.nav.store, link, self.view.box)

    @property
    def _has_guide(self) -> bool:
        return bool(self.nav.store.text(guide_slot(self.view)))

    @action("new-guide")
    def _new_guide(self) -> None:
        if self._has_guide:
            self.setup.followed_game()  # a wrong name is refused before the question
            self.nav.confirm(self._replace_guide, cancel="keep-game")
        else:
            self._replace_guide()

    @action("replace-guide", confirmed=True)
    def _replace_guide(self) -> None:
        sheet = Sheet(self.setup.followed_game().settings)
        self.nav.store.keep_text(guide_slot(self.view), sheet.dumps())
        self._resume_guide()

    @action("resume-guide")
    def _resume_guide(self) -> None:
        if self._has_guide:
            self.nav.push(guide := GuideScreen(self.nav, self._view, None))
            self.setup.seat(guide.sheet.settings)
            self.state.unfolded = False  # or on leaving, the form would hide the way back

    @action("new-followed")
    def _new_followed(self) -> None:
        self.nav.play_on(self.setup.followed_game())
        self.state.unfolded = False

    @action("resume-followed")
    def _resume_followed(self, id_: str) -> None:
        if kept := self.nav.store.find(id_):
            self.setup.seat(kept.open().settings)
            self.nav.dispatch(Request("resume", kept.id))

    def draw(self, words: Words) -> Regions:
        kept = self._latest
        save = download_button("save", icon("save"), words("save"), class_="plain")
        ways = (
            self._way("guide", "list", "" if self._has_guide else None, words),
            self._way("followed", "eye", kept.id if kept else None, words, save),
        )
        begin = (
            button(f"new-{name}", words(f"way-{name}.begin"), class_="big")
            for name in ("guide", "followed")
        )
        seated = words("seated", names=tuple(self.setup.seated()))
        heading = el("h1", words("home-table", game=words.first("title.name")))
        text = el(
            "div",
            game_switch(self.nav, words),
            el("hgroup", heading, el("p", words("title.edition")), self._what_is_theirs(words)),
            self._error(words),
            el("div", el("p", seated, class_="prose"), self._unfold_button(words), class_="seated"),
            slot("settings"),
            el("div", ways, self._printing(words), class_="ways"),
            el("div", open_button(words), class_="actions quiet"),
            class_="text",
        )
        return {
            "page": el("div", text, class_="home table scroll", data_key="table"),
            "settings": self._settings(words, el("div", begin, class_="actions")),
        }

    def _way(
        self, name: str, drawing: str, kept: str | None, words: Words, *more: Markup
    ) -> Markup:
        begin = partial(button, f"new-{name}")
        actions: Child = begin(words(f"way-{name}.begin"), class_="primary")
        if kept is not None:
            resume = button(f"resume-{name}", words("way-resume"), value=kept, class_="primary")
            actions = (resume, begin(words("way-anew")), *more)
        return _card(name, drawing, actions, words)

    def _printing(self, words: Words) -> Markup:
        return _card("print", "print", download_button("kit", words("way-print.begin")), words)


def _card(name: str, drawing: str, actions: Child, words: Words) -> Markup:
    return el(
        "section",
        el("h2", icon(drawing), words(f"way-{name}")),
        el("p", words(f"about-{name}"), class_="prose"),
        el("div", actions, class_="actions"),
    )
