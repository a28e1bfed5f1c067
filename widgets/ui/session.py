"""One visitor's screen: takes the browser's messages and gives numbered frames."""

import logging
from typing import Any

from markupsafe import Markup

from rulesengine.core.text import LANGUAGES
from rulesengine.files.saves import SAVE
from widgets.ui.files import Download, Intake, well_formed
from widgets.ui.markup import Regions, classes, el, joined, slot
from widgets.ui.notices import fault_notice, troubles
from widgets.ui.rules import rule_dialog
from widgets.ui.screen import Request, Screen
from widgets.ui.words import Words

LANGUAGE_CHOICES = (*LANGUAGES, "both")
LONGEST_VALUE = 2000
_MOST_KEPT = 3 * SAVE.largest  # a game in play, and one of each kind at the table

Frame = dict[str, Any]

log = logging.getLogger("pasoapaso")


class Session:
    def __init__(self, page: Screen, lang: str | None) -> None:
        self.page = page
        self.lang = "en"
        self._first_lang = "en"  # the one that leads when both are shown
        self.follows_browser = True
        self._open_rule: str | None = None
        self._faulted = self._greeted = False
        self._intake = Intake()
        self._kept_bytes = 0
        self._download: Download | None = None
        self._number = 0
        self._parts: Regions = {}
        self._position: object = None
        self._position_since = 0  # the first frame that showed this position
        if lang:
            self.set_language(lang)

    def set_language(self, lang: str) -> None:
        self.lang, self.follows_browser = lang, False
        if lang in LANGUAGES:
            self._first_lang = lang

    def receive(self, message: object) -> Frame | None:
        """The frame that answers a message. None if it needs none, or no page of ours sends it."""
        match message:
            case {"action": "file-part", **more}:
                self._intake.add(more)
                return None
            case {"action": str(action), "value": str(value), "frame": int(number), **more}:
                stale, file = number < self._position_since, self._intake.finish(more)
                request = Request(action, well_formed(value[:LONGEST_VALUE]), stale, file)
            case _:
                return None
        if action == "kept":
            self._kept_bytes += len(file.content)
            if (journal := self.page.journal) and self._kept_bytes <= _MOST_KEPT:
                journal.found(request.value, more.get("id"), more.get("records"), file.content)
            return None
        self._faulted = False
        try:
            if self.page.keeper and "stored" in more:
                self.page.keeper.found(more["stored"])
            self._act(request, more)
        except Exception:
            self._report_fault()
        return self.frame(whole=action == "hello")

    def _act(self, request: Request, more: dict[object, object]) -> None:
        action, value = request.action, request.value
        if action == "hello":
            self._greet(*value.partition("?")[::2], more.get("chosen"), more.get("place"))
        elif action.startswith("lang-") and action[5:] in LANGUAGE_CHOICES:
            self.set_language(action[5:])
        elif action == "rule" and value in self.page.view.box.rules:
            self._open_rule = value
        elif action == "close-rule":
            self._open_rule = None
        elif action == "download":
            self._download = self.page.download(value, self._first_lang)
        elif action == "keep-again" and self.page.journal:
            self.page.journal.start_over(value or None)
        else:
            self.page.act(request)

    def _greet(self, browser_languages: str, query: str, chosen: object, place: object) -> None:
        """A view has appeared. It says "es-MX,en?game=panic": its languages, then its link.

        It may add the language `chosen` on an earlier visit and, after a reload, its place.
        """
        wanted = (tag.partition("-")[0].lower() for tag in browser_languages.split(","))
        if self.follows_browser:
            self.set_language(next((lang for lang in wanted if lang in LANGUAGES), "en"))
            self._set_any_language(chosen)
        if self._greeted:  # a second view must not restart the game
            return
        self._greeted = True
        if isinstance(place, dict) and all(type(each) is str for each in place.values()):
            self._set_any_language(place.get("first"), place.get("lang"))
            self.page.return_to(place)
        else:
            self._set_any_language(self.page.follow_link(query))

    def _set_any_language(self, *langs: object) -> None:
        for lang in langs:
            if lang in LANGUAGE_CHOICES:
                self.set_language(str(lang))

    def frame(self, whole: bool) -> Frame:
        """The next frame: every part, or those that differ from the frame before."""
        langs = (self._first_lang, *(lang for lang in LANGUAGES if lang != self._first_lang))
        words = Words(self.page.view.text, langs if self.lang == "both" else langs[:1])
        try:
            parts = self._draw(words)
        except Exception:
            self._report_fault()
            parts = self._parts | {"root": self._parts.get("root", slot("fault"))}
        parts["fault"] = fault_notice(words) if self._faulted else Markup()
        changed = {
            name: str(html)
            for name, html in parts.items()
            if whole or html != self._parts.get(name)
        }
        self._parts = parts
        self._number += 1
        position = self.page.position()
        if position != self._position:
            self._position, self._position_since = position, self._number
        return {
            "number": self._number,
            "whole": whole,
            "parts": changed,
            "lang": self._first_lang,
            "both": self.lang == "both",
            "wake": None if self._open_rule or self._faulted else self.page.wake_in(),
            "fault": self._faulted,
            **self._errands(),
        }

    def _errands(self) -> Frame:
        """What the browser is to store or download. Each is asked once."""
        page, download, self._download = self.page, self._download, None
        errands = page.keeper.errands() if page.keeper else {}
        if download:
            errands["download"] = download._asdict()
        if page.journal:
            place = page.place() | {"lang": self.lang, "first": self._first_lang}
            errands |= {"keep": page.journal.errands(), "place": place}
        return errands

    def _draw(self, words: Words) -> Regions:
        box = self.page.view.box
        if self._open_rule and self._open_rule in box.rules:
            dialog: Markup | None = rule_dialog(box, self._open_rule, words)
        else:
            dialog = self.page.dialog(words)
        root = joined(
            slot("fault", class_=classes(over_tabs=self.page.tabbed)),
            slot("trouble", class_=classes(over_tabs=self.page.tabbed)),
            slot("page", class_=classes("page", tabbed=self.page.tabbed), inert=dialog is not None),
            el("div", dialog, class_="veil") if dialog else None,
        )
        return {"root": root, **troubles(words), **self.page.draw(words)}

    def _report_fault(self) -> None:
        # Jupyter would swallow the exception. The game is intact: rules only ever run on a copy.
        log.exception("A screen failed")
        self._faulted = True
