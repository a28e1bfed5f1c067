"""The widgets: a thin link between a screen in Python and its view in the browser."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from anywidget import AnyWidget
from traitlets import Any as AnyTrait
from traitlets import Bool, Dict, observe, validate

from rulesengine import Game, PasoError
from rulesengine.core.errors import shown
from rulesengine.core.registry import find_box
from rulesengine.core.settings import check_language, errors_in, whole_number
from rulesengine.core.text import LANGUAGES, system_language
from rulesengine.teaching.lessons import find_lesson
from rulesengine.teaching.practice import Practice
from widgets.games import picture, view_of
from widgets.screens.app import StudyScreen
from widgets.screens.course.classroom import Classroom
from widgets.screens.learn.lesson import LessonScreen
from widgets.screens.play.alone import BoardScreen, ExplanationScreen, StripScreen
from widgets.screens.practise.screen import ExercisesScreen
from widgets.ui import assets
from widgets.ui.navigator import StepperScreen
from widgets.ui.screen import Screen
from widgets.ui.session import LANGUAGE_CHOICES, Frame, Session


class ScreenWidget(AnyWidget):
    _arguments: ClassVar[str] = "lang, layout"
    _esm = assets.script()
    _css = assets.style_sheet()

    lang = AnyTrait("en", help='"es", "en" or "both"; at first, the browser\'s').tag(sync=True)
    _frame: Frame = Dict().tag(sync=True)  # type: ignore[assignment]
    _reads_link = Bool(False).tag(sync=True)
    _keeps_progress = Bool(False).tag(sync=True)

    def __init__(self, page: Screen, lang: str | None, **kwargs: Any) -> None:
        for name in kwargs:
            if not self.has_trait(name):
                details = {"name": type(self).__name__, "valid": self._arguments}
                raise PasoError("error-keyword", value=shown(name), **details)
        self._session = Session(
            page, None if lang is None else check_language(lang, LANGUAGE_CHOICES)
        )
        kwargs["_keeps_progress"] = page.keeper is not None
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
        if not self._busy and self.comm is not None:
            with self._changing():
                self._frame = self._session.frame(whole=True)

    def _receive(self, widget: object, message: object, buffers: object) -> None:
        with self._changing():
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


class _GameScreen(ScreenWidget):
    """A view of a game. Every view of one game moves with it."""

    _arguments = "game, lang, cursor, layout"
    _page: ClassVar[Any]
    _has_picture: ClassVar[bool] = False

    cursor = AnyTrait(0, help="how many entries have happened; set it to go there").tag(sync=True)

    def __init__(
        self, game: Game, lang: str | None = None, cursor: int | None = None, **kwargs: Any
    ) -> None:
        if not isinstance(game, Game):
            raise PasoError("error-type", value=shown(game), wanted="Game")
        self.game = game
        with errors_in(game.lang):
            lang = game.lang if lang is None else lang
            super().__init__(self._page(game), lang, cursor=game.cursor, **kwargs)
        game.watch(self._redraw)
        if cursor is not None:
            game.go(cursor)

    @validate("cursor")
    def _check_cursor(self, proposal: Any) -> int:
        return whole_number("cursor", proposal["value"], 0)

    @observe("cursor")
    def _go(self, change: Any) -> None:
        if not self._busy and change["new"] != self.game.cursor:
            with self._changing():
                self.game.go(change["new"])
                self._frame = self._session.frame(whole=True)

    def _mirror(self) -> None:
        super()._mirror()
        self.cursor = self.game.cursor

    def __repr__(self) -> str:
        return self.game.describe(self._text_language)

    def _pictured(self) -> Game | None:
        return self.game if self._has_picture else None


class Stepper(_GameScreen):
    """A game with its board, phase strip, explanation, controls, log and rules."""

    _page, _has_picture = StepperScreen, True


class Board(_GameScreen):
    """The table alone. People's choices can be made on it."""

    _page, _has_picture = BoardScreen, True


class PhaseStrip(_GameScreen):
    """The round, and which of its phases is being played."""

    _page = StripScreen

    def __repr__(self) -> str:
        return super().__repr__().partition("\n")[0]


class Explanation(_GameScreen):
    """What has just happened, why, and under which rule."""

    _page = ExplanationScreen

    def __repr__(self) -> str:
        return super().__repr__().partition("\n")[2]


class _Study(ScreenWidget):
    """It records progress in the browser, as the app does."""

    _study: LessonScreen | ExercisesScreen

    def __init__(
        self,
        tab: str,
        game: str,
        make: Callable[[Classroom], LessonScreen | ExercisesScreen],
        lang: str | None,
        **kwargs: Any,
    ) -> None:
        with errors_in(lang if lang in LANGUAGES else None):
            page = StudyScreen(tab, view_of(find_box(game).name), make)
        self._study = page.study
        super().__init__(page, lang, **kwargs)

    def _pictured(self) -> Game:
        return self._study.shown_game

    def __repr__(self) -> str:
        return self._study.summary(self._text_language)


class Lesson(_Study):
    """One lesson of a game's course: watch, do, predict. `pasoapaso lessons GAME` lists the ids."""

    _arguments = "game, lesson, lang, seed, layout"

    def __init__(
        self,
        game: str,
        lesson: str,
        lang: str | None = None,
        *,
        seed: int | None = None,
        **kwargs: Any,
    ) -> None:
        def make(room: Classroom) -> LessonScreen:
            return LessonScreen(room, find_lesson(room.course, lesson), _checked_seed(seed))

        super().__init__("learn", game, make, lang, **kwargs)


class Exercises(_Study):
    """Endless exercises on a game: about one `rule`, or of one `kind`, if either is given."""

    _arguments = "game, rule, lang, kind, seed, layout"

    def __init__(
        self,
        game: str,
        rule: str | None = None,
        lang: str | None = None,
        *,
        kind: str | None = None,
        seed: int | None = None,
        **kwargs: Any,
    ) -> None:
        def make(room: Classroom) -> ExercisesScreen:
            return ExercisesScreen(room, Practice(room.course, _checked_seed(seed), kind, rule))

        super().__init__("practise", game, make, lang, **kwargs)


def _checked_seed(seed: object) -> int | None:
    return None if seed is None else whole_number("seed", seed, 0)
