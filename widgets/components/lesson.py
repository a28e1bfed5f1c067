from typing import Any

from rulesengine import Game
from rulesengine.core.errors import errors_in
from widgets.components.keywords import view_given
from widgets.components.study_widget import StudyWidget, checked_seed
from widgets.components.traits import spoken
from widgets.screens.learn.lesson import LessonState
from widgets.screens.learn.stages import Watching
from widgets.screens.notebook import NotebookNavigator
from widgets.ui import assets


class Lesson(StudyWidget):
    """One lesson of a game's course: watch, do, predict. `pasoapaso lessons GAME` lists the ids.

    >>> Lesson("panic", "goal").done
    False
    """

    _arguments, _needs = "game, lesson, lang, seed, layout", assets.STUDY | assets.RULES

    def __init__(
        self,
        game: str | Game,
        lesson: str,
        lang: str | None = None,
        *,
        seed: int | None = None,
        **kwargs: Any,
    ) -> None:
        with errors_in(spoken(lang)):
            nav = NotebookNavigator(view_given(game, kwargs), "learn")
            screen = Watching(nav, nav.view, LessonState(lesson), checked_seed(seed))
            super().__init__(screen, lang, **kwargs)
