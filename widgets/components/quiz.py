from collections.abc import Sequence
from functools import partial
from os import PathLike
from typing import Any

from rulesengine import Game
from rulesengine.core.errors import errors_in
from rulesengine.core.settings import whole_number
from rulesengine.files.writing import write_atomically
from rulesengine.teaching.course import course_with_parts
from rulesengine.teaching.practice import quiz
from rulesengine.teaching.worksheet import MOST_QUESTIONS, worksheet
from widgets.components.keywords import view_given
from widgets.components.study_widget import StudyWidget, checked_seed
from widgets.components.traits import spoken
from widgets.screens.notebook import NotebookNavigator
from widgets.screens.practise.quiz import QuizScreen
from widgets.screens.printouts.worksheet import worksheet_page
from widgets.ui import Markup, joined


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
            course, figures = course_with_parts(nav.view.box), nav.view.box.changed_figures
            exercises = quiz(course, rules, checked_seed(seed), figures)
            count = whole_number("count", count, 1, MOST_QUESTIONS)
            self._screen = QuizScreen(nav, exercises, count)
            super().__init__(self._screen, lang, **kwargs)
        self._deal_worksheet = partial(worksheet, course, count, seed, rules, figures)

    def save_worksheet(self, path: str | PathLike[str]) -> None:
        """Write a page to print: as many questions on the same rules, with pictures and answers.

        >>> quiz = Quiz("panic", ["set", "clocks"], count=6, seed=1)
        >>> quiz.save_worksheet("worksheet.html")  # doctest: +SKIP
        """
        nav = self._session.nav
        with errors_in(self.lang):
            page = worksheet_page(course_with_parts(nav.view.box), self._deal_worksheet(), nav.lang)
            write_atomically(path, page)

    def _on_paper(self) -> Markup:
        one_question = super()._on_paper
        return joined([one_question() for _ in self._screen.leaf_through()])
