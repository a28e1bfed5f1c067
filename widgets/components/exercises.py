from typing import Any

from rulesengine import Game
from rulesengine.core.errors import errors_in
from widgets.components.keywords import view_given
from widgets.components.study_widget import StudyWidget, checked_seed
from widgets.components.traits import spoken
from widgets.screens.notebook import NotebookNavigator
from widgets.screens.practise.screen import ExercisesScreen, ExercisesState
from widgets.ui import assets


class Exercises(StudyWidget):
    """Endless exercises on a game: about one `rule`, or of one `kind`, if either is given.

    >>> Exercises("zombies", "chase", kind="touch").score
    0
    """

    _arguments, _needs = "game, rule, lang, kind, seed, layout", assets.STUDY | assets.RULES

    def __init__(
        self,
        game: str | Game,
        rule: str | None = None,
        lang: str | None = None,
        *,
        kind: str | None = None,
        seed: int | None = None,
        **kwargs: Any,
    ) -> None:
        with errors_in(spoken(lang)):
            nav = NotebookNavigator(view_given(game, kwargs), "practise")
            screen = ExercisesScreen(nav, nav.view, ExercisesState(kind, rule), checked_seed(seed))
            super().__init__(screen, lang, **kwargs)
