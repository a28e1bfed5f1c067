"""What every widget is: a thin link between a screen in Python and its views in the browser."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import Any, ClassVar, Self
from uuid import uuid4

from anywidget import AnyWidget
from IPython.core.getipython import get_ipython
from ipywidgets import CallbackDispatcher
from traitlets import Bool, Int, List, Unicode, observe, validate

from rulesengine import PasoError
from rulesengine.core import shown
from rulesengine.core.errors import check_type
from rulesengine.core.settings import check_language
from rulesengine.core.text import system_language
from widgets.components.bundled import Bundled
from widgets.components.notebook import NOTEBOOK
from widgets.components.traits import Drawn, Language
from widgets.ui import Markup, Words, assets
from widgets.ui.header import LANGUAGE_CHOICES
from widgets.ui.navigator import Answered, Chose, Navigator
from widgets.ui.session import Frame, Session
from widgets.ui.still import Still, stored


def _cell_number() -> int | None:
    shell = get_ipython()
    return shell.execution_count if shell else None


class ScreenWidget(Bundled, AnyWidget):
    _arguments: ClassVar[str] = "lang, layout"
    _needs: Collection[str] = ()  # of the assets
    _usual_width = 1100  # pixels, in a box that lets it choose
    _ready = _stale_frame = _stale_traits = _observed = _greeted = False

    lang = Language("en", help='"es", "en" or "both"; at first, the browser\'s').tag(sync=True)
    _frame = Drawn().tag(sync=True)
    _sheets: "List[dict[str, Any]]" = List().tag(sync=True)
    _id = Unicode().tag(sync=True)
    _width = Int().tag(sync=True)
    _reads_link = Bool(False).tag(sync=True)
    _keeps_progress = Bool(False).tag(sync=True)

    def __init__(
        self, session: Session, lang: str | None, usual: str | None = None, **kwargs: Any
    ) -> None:
        """With no `lang`, it has the notebook's language, or the `usual` one, or the browser's."""
        for name in kwargs:
            if not self.has_trait(name) or self.traits()[name].read_only:
                details = {"name": type(self).__name__, "valid": self._arguments}
                raise PasoError("error-keyword", value=shown(name), **details)
        lang = NOTEBOOK.lang or usual if lang is None else lang
        session.set_language(None if lang is None else check_language(lang, LANGUAGE_CHOICES))
        self._session, self._esm = session, assets.script({*assets.ALWAYS, *self._needs})
        self._events: list[Chose | Answered] = []
        self._choice_callbacks = CallbackDispatcher()
        self._unsent: set[str] = set()
        self._cell = _cell_number()
        kwargs |= {"lang": session.lang, "_frame": session.frame(whole=True), "_id": uuid4().hex}
        kwargs |= {"_sheets": self._adopt(session.nav), "_width": self._usual_width}
        super().__init__(model_id=kwargs["_id"], **kwargs)
        self._ready = self._stale_traits = True
        NOTEBOOK.widgets.add(self)
        self.on_msg(self._receive)

    def _adopt(self, nav: Navigator) -> list[dict[str, Any]]:
        """Show a navigator's screens. Gives the sheets that they need."""
        self._session.nav, nav.lang, nav.report = nav, self._session.nav.lang, self._note
        games = self._games(nav) if "board" in self._needs else ()
        sheets = assets.sheets({*assets.ALWAYS, *self._needs}, games)
        return [{"rank": rank, "text": text} for rank, text in sheets.items()]

    def _games(self, nav: Navigator) -> Collection[str]:
        return [nav.view.box.name]

    def on_choice(self, callback: Callable[[Self], object], remove: bool = False) -> None:
        """Call `callback(widget)` after each move that a person makes in this widget.

        >>> from rulesengine import Game
        >>> from widgets import Board
        >>> board = Board(Game("panic", bots=[None, "careful", "careful"]).end())
        >>> board.on_choice(lambda board: board.game.end())  # the bots reply at once
        """
        check_type(callback, Callable, "callable")
        self._choice_callbacks.register_callback(callback, remove=remove)

    # From the page

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """The page may set the language and the cursor, and nothing else."""
        for name in sync_data.keys() & {"lang", "cursor"}:
            with NOTEBOOK.changing(), suppress(PasoError):
                super().set_state({name: sync_data[name]})

    def _receive(self, widget: object, message: object, buffers: object) -> None:
        with NOTEBOOK.changing():
            if message == {"action": "gone"}:
                self._greeted, self._cell = False, None
                self.send("any-view-left")
                return
            self._greeted = True
            if frame := self._session.receive(message):
                self._show(frame)
                if not (isinstance(message, dict) and message["action"] == "hello"):
                    self._pressed()
                    NOTEBOOK.in_a_pause(self._session.prepare)
            events, self._events = self._events, []
        for event in events:
            self._report(event)

    def _note(self, event: Chose | Answered) -> None:
        """Callbacks wait until the screen has finished with the press."""
        self._events.append(event)

    def _pressed(self) -> None:
        """Something has been done in this widget."""

    def _report(self, event: Chose | Answered) -> None:
        if isinstance(event, Chose):
            self._choice_callbacks(self)

    # To the page

    @property
    def _has_view(self) -> bool:
        """A view cannot say that it is there while its cell runs, so until the next it may be."""
        return self._greeted or (self._cell is not None and self._cell == _cell_number())

    @validate("lang")
    def _set_language(self, proposal: Any) -> Any:
        """Not an observer, because setting the same language again is still a choice."""
        if self._ready:
            self._stale_frame |= proposal["value"] != self._session.lang
            self._session.choose_language(proposal["value"])
        return proposal["value"]

    @observe("lang")
    def _language_changed(self, change: object) -> None:
        if self._stale_frame:
            self._redraw()

    def observe(self, *args: Any, **kwargs: Any) -> None:
        self._catch_up()
        self._observed = self._ready
        super().observe(*args, **kwargs)

    def _redraw(self) -> None:
        """What it shows has changed. With no view and no observer, that costs next to nothing."""
        self._stale_frame = self._stale_traits = self._ready
        if self._observed or self._has_view:
            NOTEBOOK.afterwards(self._refresh)

    def _refresh(self) -> None:
        if self._has_view:
            self._draw()
        self._catch_up()

    def _draw(self, whole: bool = False) -> None:
        if whole or self._stale_frame:
            with NOTEBOOK.changing():
                self._show(self._session.redraw(whole or not self._greeted))

    def _show(self, frame: Frame) -> None:
        """Send a frame and the traits in one message."""
        self._stale_frame, self._stale_traits = False, True
        with self.hold_sync():
            self._frame = frame
            self._catch_up()

    def _catch_up(self) -> None:
        if self._stale_traits:
            with NOTEBOOK.changing():
                self._stale_traits = False
                self._mirror()

    def _mirror(self) -> None:
        """Set the public traits from the screen."""
        with self.cross_validation_lock:  # the browser's language is no choice
            self.lang = self._session.lang

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        """With no view, changes wait for one."""
        if key is None:
            super().send_state()
            return
        self._unsent.update([key] if isinstance(key, str) else key)
        if self._unsent and self._has_view:
            keys, self._unsent = self._unsent, set()
            super().send_state(keys)

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> Any:
        """The whole state, as an export asks for it, has a whole frame."""
        if key is None and self._ready:
            self._draw(whole=not self._frame.get("whole"))
        return super().get_state(key, drop_defaults)

    # Where no kernel runs

    @property
    def _languages(self) -> tuple[str, ...]:
        return (system_language(),) if self._session.follows_browser else self._session.languages

    def _still(self, lang: str) -> Still:
        return self._session.nav.subject.still(lang)

    def __repr__(self) -> str:
        return "\n".join(self._still(lang).text() for lang in self._languages)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """Beside the live view go its picture and its words, for a reader with no kernel."""
        self._cell = _cell_number()
        NOTEBOOK.afterwards(self._refresh)
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | self._stored(), metadata

    def _stored(self) -> dict[str, str]:
        view = self._session.nav.subject.view
        words = Words(view.text, self._languages)
        stills = [self._still(lang) for lang in words.langs]
        return {"text/plain": repr(self), **stored(stills, view, words)}

    def _on_paper(self) -> Markup:
        """For an export, which may be longer than what a notebook stores."""
        return Markup(self._stored()["text/html"])
