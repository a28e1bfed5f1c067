from typing import Any

from widgets.components.study_widget import StudyWidget
from widgets.screens.practise.screen import ExercisesScreen, ExercisesState


class Exercises(StudyWidget):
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
        screen = ExercisesScreen, ExercisesState(kind, rule)
        super().__init__("practise", game, screen, lang, seed, **kwargs)
