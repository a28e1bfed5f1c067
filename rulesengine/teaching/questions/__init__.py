"""A teacher's own question on a game, as an exercise. docs/python.md explains the arguments."""

from copy import copy
from typing import Any

from rulesengine.core import Action, PasoError, shown
from rulesengine.core.asks import as_action
from rulesengine.core.errors import check_type
from rulesengine.game import Game, with_settings
from rulesengine.teaching.course import find_course
from rulesengine.teaching.exercises import Exercise
from rulesengine.teaching.goals import QuestionError
from rulesengine.teaching.questions.moves import Challenge, challenge, to_the_question
from rulesengine.teaching.questions.outcomes import prediction
from rulesengine.teaching.questions.wording import in_both
from rulesengine.teaching.scenario import LEARNER, Run, Scenario


def pose(
    game: Game,
    en: object = None,
    es: object = None,
    *,
    answer: object = None,
    goal: object = None,
    about: object = None,
    choices: object = None,
    moves: object = (),
    through: object = None,
) -> Exercise | Challenge:
    """With none of the four ways to judge, it is a move if one is waiting, or else an outcome."""
    check_type(game, Game, "Game")
    words = in_both(en, es)
    ways = {"answer": answer, "goal": goal, "about": about, "choices": choices}
    if len(given := [name for name, value in ways.items() if value is not None]) > 1:
        raise QuestionError("error-two-ways", first=given[0], second=given[1])
    if game.over or game.settings.followed:
        raise QuestionError("error-question-over" if game.over else "error-question-followed")
    line, is_move = _actions(moves), answer is not None or goal is not None
    start = _start(game, through, () if is_move else line, person=is_move or bool(line))
    if is_move or (not (given or line) and _only_asks(start)):
        return challenge(start, words, answer, goal, line)
    return prediction(start, words, about, choices)


def _actions(moves: Any) -> tuple[Action, ...]:
    check_type(moves, list | tuple, "list")
    for move in moves:
        if not as_action(move):
            raise PasoError("error-answer", value=shown(move), example='("stop",)')
    return tuple(filter(None, map(as_action, moves)))


def _only_asks(start: Run) -> bool:
    """Whether the pupil has to choose before anything has changed."""
    run, aspects = start.under(), start.course.aspects
    to_the_question(run)
    return run.question is not None and aspects(run.game) == aspects(start.game)


def _start(game: Game, through: object, moves: tuple[Action, ...], person: bool) -> Run:
    """On a copy, with bots in the other seats. It lasts for the phase that comes next."""
    box, state = game.box, game.state
    bots = [bot or box.usual_bot for bot in game.settings.bots]
    seated = (None if person else game.settings.bots[LEARNER], *bots[1:])
    start = with_settings(game.from_position(state), bots=seated)
    entry = copy(start).next().entry
    coming = entry or start.ask
    assert coming
    order = ("setup", *box.phases)
    last = coming.phase if through is None else str(through).strip().lower()
    if last not in order:
        raise QuestionError("error-through", value=shown(through), valid=", ".join(box.phases))
    new_turn = coming.round != state.round or (entry is not None and entry.active != state.active)
    turns = 1 + new_turn + (order.index(last) < order.index(coming.phase))
    scenario = Scenario({}, moves=moves, through=last, turns=turns)
    return Run(find_course(box), scenario, start)
