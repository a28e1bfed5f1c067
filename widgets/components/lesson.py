from collections.abc import Mapping
from os import PathLike
from typing import Any

from rulesengine import Game
from rulesengine.core import Box
from rulesengine.core.errors import errors_in
from rulesengine.teaching.lesson_files import lesson_id
from widgets.components.keywords import view_given
from widgets.components.study_widget import StudyWidget, checked_seed
from widgets.components.traits import spoken
from widgets.games import view_for
from widgets.screens.learn.lesson import LessonState
from widgets.screens.learn.stages import Watching
from widgets.screens.notebook import NotebookNavigator
from widgets.screens.own_games import taught
from widgets.ui import assets


class Lesson(StudyWidget):
    """One lesson of a game's course: watch, do, predict. `pasoapaso lessons GAME` lists the ids.

    Or a lesson of your own, as a .toml file or a dict. It is checked as it loads.

    >>> Lesson("panic", "goal").done
    False
    >>> beats = [{"say": "Ana kept a clock."}, {"to": "kept-clock", "point": "marker"}]
    >>> position = {"phase": "kept", "players": [{"hand": "clock red red blue green"}]}
    >>> Lesson("panic", {"title": "Clocks", "watch": {"position": position, "beats": beats}}).done
    False
    """

    _arguments, _needs = "game, lesson, lang, seed, layout", assets.STUDY | assets.RULES

    def __init__(
        self,
        game: str | Game | Box[Any],
        lesson: str | PathLike[str] | Mapping[str, Any],
        lang: str | None = None,
        *,
        seed: int | None = None,
        **kwargs: Any,
    ) -> None:
        with errors_in(spoken(lang)):
            view = view_given(game, kwargs)
            if isinstance(lesson, PathLike | Mapping) or str(lesson).lower().endswith(".toml"):
                view = view_for(taught(view.box, lesson))
                lesson = lesson_id(lesson)
            nav = NotebookNavigator(view, "learn")
            screen = Watching(nav, nav.view, LessonState(lesson), checked_seed(seed))
            super().__init__(screen, lang, **kwargs)
