from typing import Any

from widgets.components.study_widget import StudyWidget
from widgets.screens.learn.lesson import LessonState
from widgets.screens.learn.stages import Watching


class Lesson(StudyWidget):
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
        super().__init__("learn", game, (Watching, LessonState(lesson)), lang, seed, **kwargs)
