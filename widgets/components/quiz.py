from collections.abc import Sequence
from typing import Any

from rulesengine import Game
from rulesengine.core.errors import errors_in
from rulesengine.core.settings import whole_number
from rulesengine.teaching.course import find_course
from rulesengine.teaching.practice import quiz
from rulesengine.teaching.worksheet import MOST_QUESTIONS
from widgets.components.keywords import view_given
from widgets.components.study_widget import StudyWidget, checked_seed
from widgets.components.traits import spoken
from widgets.screens.notebook import NotebookNavigator
from widgets.screens.practise.quiz import QuizScreen


class Quiz(StudyWidget):
    """`count` exercises on a game, or on some of its `rules`, and then the result.

    With a `seed`, everyone gets the same questions.

    >>> quiz = Quiz("zombies", ["fight", "flee"], count=4, seed=1)
    >>> quiz.score, quiz.done, quiz.answers
    (0, False, [])
    """

    _arguments = "game, rules, count, seed, lang, layout"

    def __init__(
        self,
        game: str | Game,
        rules: str | Sequence[str] | None = None,
        count: int = 10,
        seed: int | None = None,
        lang: str | None = None,
        **kwargs: Any,
    ) -> None:
        with errors_in(spoken(lang)):
            nav = NotebookNavigator(view_given(game, kwargs), "practise", header=False)
            exercises = quiz(find_course(nav.view.box), rules, checked_seed(seed))
            count = whole_number("count", count, 1, MOST_QUESTIONS)
            super().__init__(QuizScreen(nav, exercises, count), lang, **kwargs)
