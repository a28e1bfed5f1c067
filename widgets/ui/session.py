"""One visitor's screen: takes the browser's messages and gives numbered frames."""

import logging
import sys
from contextlib import suppress
from typing import Any

from markupsafe import Markup

from rulesengine.core import PasoError
from rulesengine.core.text import LANGUAGES
from widgets.ui.actions import Handler, Request, action, find_handler
from widgets.ui.files import Intake, well_formed
from widgets.ui.header import LANGUAGE_CHOICES, header
from widgets.ui.kept_game import NotFetched
from widgets.ui.markup import Child, Regions, classes, el, joined, slot
from widgets.ui.navigator import Navigator
from widgets.ui.notices import fault_notice, troubles
from widgets.ui.words import Words

LONGEST_VALUE = 2000

Frame = dict[str, Any]

log = logging.getLogger("pasoapaso")


class Session:
    def __init__(self, nav: Navigator) -> None:
        self.nav = nav
        self.lang = "en"
        self.follows_browser = True
        self._faulted = False
        self._fault: BaseException | None = None
        self._intake = Intake()
        self._waiting: Request | None = None  # for the browser to send a kept game
        self._number = 0
        self._regions: Regions = {}
        self._position: object = None
        self._position_since = 0  # the first frame that showed this position

    def set_language(self, lang: str | None) -> None:
        """One that we do not have is ignored."""
        if lang and lang in LANGUAGE_CHOICES:
            self.lang, self.follows_browser = lang, False
            self.nav.lang = lang if lang in LANGUAGES else self.nav.lang

    @property
    def languages(self) -> tuple[str, ...]:
        langs = tuple(dict.fromkeys((self.nav.lang, *LANGUAGES)))
        return langs if self.lang == "both" else langs[:1]

    def receive(self, message: object) -> Frame | None:
        """The frame that answers a message. None if it needs none, or no page of ours sends it."""
        match message:
            case {"action": "file-part", **more}:
                self._intake.add(more)
                return None
            case {"action": "kept", "slot": str(name), **more}:
                self.nav.store.found(name, more, self._intake.finish(more).content)
                request, self._waiting = self._waiting, None
                return request and self._answer(request)
            case {"action": str(name), "value": str(value), "frame": int(number), **more}:
                if isinstance(book := more.get("book"), str):
                    self.nav.book = well_formed(book[:LONGEST_VALUE])
                stale, file = number < self._position_since, self._intake.finish(more)
                request = Request(name, well_formed(value[:LONGEST_VALUE]), stale, file)
                return self._answer(request, has_all=more.get("complete") is True)
        return None

    def handler(self, action: str) -> Handler | None:
        return find_handler([self], action) or self.nav.handler(action)

    def _answer(self, request: Request, has_all: bool = False) -> Frame:
        self._faulted = False
        try:
            (find_handler([self], request.action) or self.nav.dispatch)(request)
        except NotFetched as wanted:
            self._waiting = request
            return {"fetch": wanted.kept.id, "slot": wanted.kept.slot}
        except Exception:
            self._report_fault()
        return self.frame(whole=request.action in ("hello", "reloaded") and not has_all)

    @action("hello")
    def greet(self, languages: str) -> None:
        """A view has appeared. It says what its browser reads: "es-MX,en"."""
        if self.follows_browser:
            wanted = (tag.partition("-")[0].lower() for tag in languages.split(","))
            self.set_language(next((lang for lang in wanted if lang in LANGUAGES), "en"))
            self.set_language(self.nav.store.text("lang"))

    @action("lang-")
    def choose_language(self, lang: str) -> None:
        self.set_language(lang)
        if self.nav.is_app:
            self.nav.store.keep_text("lang", self.lang)

    @action("dismiss")
    def _dismiss_fault(self) -> None:
        self._faulted = False

    def frame(self, whole: bool) -> Frame:
        """The next frame: every region, or those that differ from the frame before."""
        nav, screen = self.nav, self.nav.screen
        words = Words(screen.view.text, self.languages)
        try:
            regions = self._draw(words)
        except Exception:
            self._report_fault()
            regions = self._regions | {"root": self._regions.get("root", slot("fault"))}
        regions["fault"] = fault_notice(words, self._cause(words)) if self._faulted else Markup()
        changed = {
            name: str(html)
            for name, html in regions.items()
            if whole or html != self._regions.get(name)
        }
        self._regions = regions
        self._number += 1
        if (position := (screen, screen.position())) != self._position:
            self._position, self._position_since = position, self._number
        return {
            "number": self._number,
            "whole": whole,
            "regions": changed,
            "lang": nav.lang,
            "both": self.lang == "both",
            "wake": None if self._faulted else nav.top.wake_in(),
            "fault": self._faulted,
            **self._browser_commands(),
        }

    def _browser_commands(self) -> Frame:
        return self.nav.store.browser_commands()

    def redraw(self, whole: bool) -> Frame:
        """After a change that was not a press."""
        self._faulted = False
        return self.frame(whole)

    def prepare(self) -> None:
        """For a pause between presses. It changes nothing but how soon the next is answered."""
        with suppress(Exception):  # if the step is ever taken, its fault is reported then
            self.nav.screen.prepare(Words(self.nav.screen.view.text, self.languages))

    def _footer(self, words: Words) -> Markup | None:
        return None

    def _draw(self, words: Words) -> Regions:
        nav, tabbed = self.nav, len(self.nav.routes) > 1
        dialog, regions = nav.top.dialog(words), nav.screen.draw(words)
        root = joined(
            slot("fault", class_=classes(over_tabs=tabbed)),
            slot("trouble", class_=classes(over_tabs=tabbed)),
            slot(
                "page",
                class_=classes("page", nav.screen.height, tabbed=tabbed),
                inert=dialog is not None,
            ),
            el("div", dialog, class_="veil") if dialog else None,
            self._footer(words),
        )
        if tabbed:
            icons = tuple(
                (tab, route.icon)
                for tab, route in nav.routes.items()
                if route.icon and nav.offers(tab) and (route.home or nav.stack(tab))
            )
            main = slot("main", "main" if nav.is_app else "div", class_="main")  # Lab has a <main>
            regions |= {
                "page": slot("header", "header", class_="bar") + main,
                "header": header(icons, nav.tab, nav.is_app, words),
                "main": regions["page"],
            }
        return {"root": root, **troubles(words, nav.is_app), **regions}

    def _report_fault(self) -> None:
        # Jupyter would swallow the exception. The game is intact: rules only ever run on a copy.
        log.exception("A screen failed")
        self._faulted, self._fault = True, sys.exception()

    def _cause(self, words: Words) -> Child:
        """In someone's own game it is most likely theirs to mend, so they are told what it was."""
        if not self.nav.view.is_plain:
            return None
        error = self._fault
        return words.each(error.text) if isinstance(error, PasoError) else repr(error)
