"""What every widget is: a thin link between a screen in Python and its view in the browser."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Any, ClassVar

from anywidget import AnyWidget
from traitlets import Any as AnyTrait
from traitlets import Bool, Dict, observe, validate

from rulesengine import Game, PasoError
from rulesengine.core import shown
from rulesengine.core.settings import check_language, whole_number
from rulesengine.core.text import LANGUAGES, system_language
from widgets.games import picture
from widgets.ui import assets
from widgets.ui.header import LANGUAGE_CHOICES
from widgets.ui.session import Frame, Session


class ScreenWidget(AnyWidget):
    _arguments: ClassVar[str] = "lang, layout"
    _esm = assets.script()

    lang = AnyTrait("en", help='"es", "en" or "both"; at first, the browser\'s').tag(sync=True)
    _frame: Frame = Dict().tag(sync=True)  # type: ignore[assignment]
    _reads_link = Bool(False).tag(sync=True)
    _keeps_progress = Bool(False).tag(sync=True)

    def __init__(self, session: Session, lang: str | None, **kwargs: Any) -> None:
        for name in kwargs:
            if not self.has_trait(name):
                details = {"name": type(self).__name__, "valid": self._arguments}
                raise PasoError("error-keyword", value=shown(name), **details)
        self._session, self._css = session, assets.style_sheet()
        session.set_language(None if lang is None else check_language(lang, LANGUAGE_CHOICES))
        self._lock = RLock()  # a thread may move the game, or end an experiment
        self._busy = True  # the screen is making a change, and will send its own frame
        super().__init__(lang=self._session.lang, _frame=self._session.frame(whole=True), **kwargs)
        self._busy = False
        self.on_msg(self._receive)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """The page may set the public traits, but never the frame or the script."""
        try:  # beforehand, since traitlets undoes a change only for an error of its own
            check_language(sync_data.get("lang", self.lang), LANGUAGE_CHOICES)
            whole_number("cursor", sync_data.get("cursor", 0), 0)
        except PasoError:
            return
        super().set_state({name: sync_data[name] for name in sync_data if name[:1] != "_"})

    @validate("lang")
    def _check_language(self, proposal: Any) -> str:
        lang = check_language(proposal["value"], LANGUAGE_CHOICES)
        if not self._busy:  # here, because setting the same language again is still a choice
            self._session.set_language(lang)
        return lang

    @observe("lang")
    def _language_changed(self, change: object) -> None:
        self._redraw()

    def _redraw(self) -> None:
        with self._lock:
            if not self._busy and self.comm is not None:
                with self._changing():
                    self._frame = self._session.frame(whole=True)

    def _receive(self, widget: object, message: object, buffers: object) -> None:
        with self._lock, self._changing():
            self._frame = self._session.receive(message) or self._frame

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Change the screen, then send its frame and the public traits in one message."""
        self._busy = True
        try:
            with self.hold_sync():
                yield
                self._mirror()
        finally:
            self._busy = False

    def _mirror(self) -> None:
        self.lang = self._session.lang

    @property
    def _text_language(self) -> str:
        chosen = not self._session.follows_browser and self.lang in LANGUAGES
        return str(self.lang) if chosen else system_language()

    def _pictured(self) -> Game | None:
        return None

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """Where no kernel runs, as on GitHub, the stored output is the position itself."""
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        data["text/plain"] = repr(self)
        if game := self._pictured():
            data["image/svg+xml"] = picture(game, self._text_language)
        return data, metadata
