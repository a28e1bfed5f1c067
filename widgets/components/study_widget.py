"""What the widgets that ask share. They record progress in the browser, as the app does."""

from collections.abc import Callable
from typing import Any, Self

from ipywidgets import CallbackDispatcher

from rulesengine.core.errors import check_type
from rulesengine.core.settings import whole_number
from widgets.components.base import ScreenWidget
from widgets.components.traits import Count, Flag
from widgets.screens.course.board import StudyScreen
from widgets.screens.notebook import NotebookSession
from widgets.ui import assets
from widgets.ui.navigator import Answered, Chose


def checked_seed(seed: object) -> int | None:
    return None if seed is None else whole_number("seed", seed, 0)


class StudyWidget(ScreenWidget):
    """`answers` lists each one given so far: its `question`, `answer`, `right` and `rules`."""

    _needs = assets.STUDY

    score = Count(read_only=True, help="how many questions have been answered rightly")
    done = Flag(read_only=True, help="whether there is nothing left to answer")

    def __init__(
        self, screen: StudyScreen, lang: str | None, usual: str | None = None, **kwargs: Any
    ) -> None:
        screen.nav.push(screen)
        self.answers: list[Answered] = []
        self._answer_callbacks = CallbackDispatcher()
        super().__init__(NotebookSession(screen.nav), lang, usual, _keeps_progress=True, **kwargs)

    def on_answer(self, callback: Callable[[Self], object], remove: bool = False) -> None:
        """Call `callback(widget)` after each answer, right or wrong.

        >>> from widgets import Quiz
        >>> quiz = Quiz("panic", count=5)
        >>> quiz.on_answer(lambda quiz: print(quiz.answers[-1].right, quiz.score))
        """
        check_type(callback, Callable, "callable")
        self._answer_callbacks.register_callback(callback, remove=remove)

    def _report(self, event: Chose | Answered) -> None:
        super()._report(event)
        if isinstance(event, Answered):
            self._answer_callbacks(self)

    def _mirror(self) -> None:
        super()._mirror()
        screen = self._session.nav.subject
        assert isinstance(screen, StudyScreen)
        with self.hold_trait_notifications():
            self.set_trait("score", screen.score)
            self.set_trait("done", screen.done)

    def _note(self, event: Chose | Answered) -> None:
        super()._note(event)
        if isinstance(event, Answered):
            self.answers.append(event)
