"""What `Lesson` and `Exercises` share. They record progress in the browser, as the app does."""

from collections.abc import Callable
from typing import Any

from rulesengine import Game
from rulesengine.core.errors import errors_in
from rulesengine.core.settings import whole_number
from rulesengine.core.text import LANGUAGES
from widgets.components.base import ScreenWidget
from widgets.games import view_of
from widgets.screens.course.board import StudyScreen
from widgets.screens.notebook import NotebookNavigator
from widgets.ui.session import Session


class StudyWidget(ScreenWidget):
    def __init__(
        self,
        tab: str,
        game: str,
        screen: tuple[Callable[..., StudyScreen], object],
        lang: str | None,
        seed: int | None,
        **kwargs: Any,
    ) -> None:
        """`screen` is its class and its first state."""
        with errors_in(lang if lang in LANGUAGES else None):
            nav, (kind, state) = NotebookNavigator(view_of(game)), screen
            seed = None if seed is None else whole_number("seed", seed, 0)
            nav.tab = tab
            nav.push(kind(nav, nav.view, state, seed))
        self._stack = nav.stack()
        super().__init__(Session(nav), lang, _keeps_progress=True, **kwargs)

    @property
    def _study(self) -> StudyScreen:
        assert isinstance(self._stack[0], StudyScreen)
        return self._stack[0]

    def _pictured(self) -> Game:
        return self._study.shown_game

    def __repr__(self) -> str:
        return self._study.summary(self._text_language)
