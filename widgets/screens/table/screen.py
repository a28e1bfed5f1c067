"""The Table screen: the way into the turn guide, a followed game and the printed kit."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from rulesengine import Game
from widgets.screens.play.screen import PlayScreen
from widgets.screens.start.own_parts import OwnParts
from widgets.screens.start.screen import SetupScreen
from widgets.screens.start.setup import Setup, game_switch
from widgets.screens.start.underway import Underway
from widgets.screens.table.guide import GuideScreen
from widgets.screens.table.sheet import Sheet
from widgets.ui.files import Download, download_button, open_button
from widgets.ui.game_view import TableView
from widgets.ui.icons import icon
from widgets.ui.markup import Child, Regions, button, el, slot
from widgets.ui.notices import confirmation
from widgets.ui.screen import Place, Request, Screen
from widgets.ui.store import Journal
from widgets.ui.words import Words


class _Unconfirmed(NamedTuple):
    question: str
    act: Callable[[], None]


class TableScreen(SetupScreen):
    """`inside` is the guide or the game that has been opened from it."""

    def __init__(self, parts: OwnParts, journal: Journal) -> None:
        super().__init__(Setup(parts, real_table=True))
        name = parts.view.box.name
        self.inside: Screen | None = None
        self._journal, self._guide_slot = journal, f"guide-{name}"
        self._guide: GuideScreen | None = None
        self._followed = Underway(journal, f"followed-{name}", partial(PlayScreen, can_leave=True))
        self._unconfirmed: _Unconfirmed | None = None

    def act(self, request: Request) -> None:
        waiting, self._unconfirmed = self._unconfirmed, None
        if waiting and request.action == waiting.question:
            waiting.act()
        elif request.action == "leave":
            self.inside = None
        elif self.inside:
            self.inside.act(request)
        else:
            super().act(request)
            self._choose(request.action)
        self.refresh()

    def refresh(self) -> None:
        self.view = self.inside.view if self.inside else self.setup.view
        self.game = self.inside.game if self.inside else None

    def _choose(self, action: str) -> None:
        if action == "new-guide":
            sheet = Sheet(self.setup.followed_game().settings, self._table)
            self._once_sure(self._has_guide, "replace-guide", partial(self._open_guide, sheet))
        elif action == "new-followed":
            self.follow(self.setup.followed_game())
        elif action == "resume-guide" and self._guide:
            self.inside = self._guide
        elif action == "resume-guide" and self._has_guide:
            content = self._journal.content(self._guide_slot)
            self._open_guide(Sheet.loads(content, self.setup.view.box, self._table))
        elif action == "resume-followed" and self._followed.exists:
            self.inside = page = self._followed.resume()
            self.setup.seat(page.game.settings.names, page.game.settings.options)

    @property
    def _table(self) -> TableView:
        assert self.view.table
        return self.view.table

    @property
    def _has_guide(self) -> bool:
        return self._guide is not None or self._journal.has(self._guide_slot)

    def _open_guide(self, sheet: Sheet) -> None:
        self.inside = self._guide = GuideScreen(
            sheet, partial(self._journal.keep, self._guide_slot)
        )
        self._journal.keep(self._guide_slot, sheet.dumps())
        self.setup.seat(sheet.settings.names, sheet.settings.options)

    def follow(self, game: Game) -> None:
        def begin() -> None:
            self.inside = self._followed.begin(game)

        self._once_sure(self._followed.would_be_lost, "replace-game", begin)
        self.refresh()

    def _once_sure(self, loses_something: bool, question: str, act: Callable[[], None]) -> None:
        if loses_something:
            self._unconfirmed = _Unconfirmed(question, act)
        else:
            act()

    def place(self) -> Place:
        if self.inside is None:
            return self.setup.place()
        topic = "guide" if self.inside is self._guide else "followed"
        return self.inside.place() | {"topic": topic}

    def return_to(self, place: Place) -> None:
        self.setup.return_to(place)
        self._choose(f"resume-{place.get('topic')}")
        if self.inside:
            self.inside.return_to(place)
        self.refresh()

    def position(self) -> object:
        return self.inside and self.inside.position()

    def download(self, what: str, lang: str) -> Download | None:
        if what == "kit":
            from widgets.screens.printouts import (
                kit,  # few visits print, and the start should not wait for it
            )

            page = kit(self.view.box, lang, self.setup.options, self.setup.typed_names())
            return Download(f"pasoapaso-{self.view.box.name}-{lang}.html", page, "text/html")
        if what == "save" and self._followed.exists:
            return Download.of(self._followed.resume().game)
        return super().download(what, lang)

    def dialog(self, words: Words) -> Markup | None:
        if self._unconfirmed:
            return confirmation(words, self._unconfirmed.question, "keep-game")
        return self.inside.dialog(words) if self.inside else None

    def draw(self, words: Words) -> Regions:
        if self.inside:
            return self.inside.draw(words)
        save = download_button("save", icon("save"), words("save"), class_="plain")
        ways = (
            self._way("guide", "list", self._has_guide, words),
            self._way("followed", "eye", self._followed.exists, words, save),
        )
        seated = words("seated", names=tuple(self.setup.seated()))
        heading = el("h1", words("home-table", game=words.first("title.name")))
        text = el(
            "div",
            game_switch(self.view, words),
            el("hgroup", heading, el("p", words("title.edition")), self._own_parts_note(words)),
            el("div", None if self._unfolded else self._error(words)),
            el("div", el("p", seated, class_="prose"), self._unfold_button(words), class_="seated"),
            slot("settings"),
            el("div", ways, self._printing(words), class_="ways"),
            el("div", open_button(words), class_="actions quiet"),
            class_="text",
        )
        return {
            "page": el("div", text, class_="home table scroll", data_key="table"),
            "settings": self._settings(words) if self._unfolded else Markup(),
        }

    def _way(self, name: str, drawing: str, exists: bool, words: Words, *more: Markup) -> Markup:
        begin = partial(button, f"new-{name}")
        actions: Child = begin(words(f"way-{name}.begin"), class_="primary")
        if exists:
            resume = button(f"resume-{name}", words("way-resume"), class_="primary")
            actions = (resume, begin(words("way-anew")), *more)
        return _card(name, drawing, actions, words)

    def _printing(self, words: Words) -> Markup:
        return _card("print", "print", download_button("kit", words("way-print.begin")), words)

    def _settings(self, words: Words) -> Markup:
        begin = (
            button(f"new-{name}", words(f"way-{name}.begin"), class_="big")
            for name in ("guide", "followed")
        )
        go = el(
            "div", el("div", self._error(words)), el("div", begin, class_="actions"), class_="go"
        )
        return el("section", self.setup.draw(words), go, class_="settings", data_follow=True)


def _card(name: str, drawing: str, actions: Child, words: Words) -> Markup:
    return el(
        "section",
        el("h2", icon(drawing), words(f"way-{name}")),
        el("p", words(f"about-{name}"), class_="prose"),
        el("div", actions, class_="actions"),
    )
