from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rulesengine import Game
from rulesengine.core import Action
from rulesengine.core.errors import check_type, errors_in
from rulesengine.teaching.questions import pose
from widgets.components.study_widget import StudyWidget
from widgets.components.traits import spoken
from widgets.games import view_for
from widgets.screens.notebook import NotebookNavigator
from widgets.screens.practise.question import QuestionScreen


class Question(StudyWidget):
    """A question of your own on a game as it stands, in English (`en`), Spanish (`es`) or both.

    The pupil has the first seat. For them to make a move, give the right `answer` (one of
    `game.ask.options`, or a list of them), or a `goal`: aspects, or a function of the game.
    For them to pick what happens, name the aspects that it is `about`, or give your own `choices`.
    `moves` are made for them, or prove that a goal can be met. Play lasts `through` one phase.

    >>> ana = {"lives": 1}
    >>> fight = Game.situation("zombies", phase="move", players=[ana], zombies=[(0, 0)], dice=[2])
    >>> question = Question(fight, en="Ana rolls a 2. Keep her alive.", answer=("shoot", 2))
    >>> question = Question(fight, en="Win this fight.", goal={"zombies": 0, "lives": 1})
    >>> clocks = Game.situation("panic", phase="resolve", players=[{"hand": "clock clock red"}])
    >>> question = Question(clocks, es="¿Dónde acaba el marcador?", about="marker")
    >>> question.score, question.done
    (0, False)
    """

    _arguments = "game, en, es, answer, goal, about, choices, moves, through, lang, layout"

    def __init__(
        self,
        game: Game,
        en: str | None = None,
        es: str | None = None,
        *,
        answer: Action | str | list[Action] | None = None,
        goal: Mapping[str, Any] | Callable[[Game], object] | None = None,
        about: str | Sequence[str] | None = None,
        choices: Sequence[Mapping[str, Any]] | None = None,
        moves: Sequence[Action] = (),
        through: str | None = None,
        lang: str | None = None,
        **kwargs: Any,
    ) -> None:
        check_type(game, Game, "Game")
        written_in = None if en and es else "en" if en else "es"
        with errors_in(spoken(lang) or game.lang):
            ways = {"answer": answer, "goal": goal, "about": about, "choices": choices}
            posed = pose(game, en, es, **ways, moves=moves, through=through)
            nav = NotebookNavigator(view_for(game.box), "practise", header=False)
            super().__init__(QuestionScreen(nav, posed), lang, game.lang or written_in, **kwargs)
