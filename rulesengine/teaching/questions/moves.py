"""A question whose answer is a move, or a line of them. The pupil has the first seat."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulesengine.core import Action, Choice, PasoError, shown
from rulesengine.core.asks import as_action
from rulesengine.core.errors import Refused
from rulesengine.game import Game
from rulesengine.teaching.exercises import Exercise
from rulesengine.teaching.goals import QuestionError, holds, read_goal
from rulesengine.teaching.questions.wording import own_exercise, worth_telling
from rulesengine.teaching.scenario import LEARNER, Run

MOVE = "move"
MOST_TRIES = 1000  # moves, in the search for a line that meets a goal

Goal = Callable[[Game], object]


class Judge(NamedTuple):
    """With neither `right` moves nor a `goal`, any move that the rules allow is right."""

    right: tuple[Action, ...] = ()
    goal: Goal | None = None
    at_the_end: bool = False  # the goal holds from the start, so it has to be kept

    def play_on(self, run: Run) -> bool | None:
        """After a move, play up to the pupil's next choice. None if the answer needs that too."""
        if self.goal is None:
            move = run.game.entries[run.game.cursor - 1].answers[0]
            to_the_question(run)
            return not self.right or move in self.right
        while self.at_the_end or not self.goal(run.game):
            if not run.step():
                return None if run.question else bool(self.goal(run.game))
        return True


@dataclass(frozen=True)
class Challenge:
    exercise: Exercise  # its game waits for the pupil
    start: Run
    judge: Judge
    solved: Run

    def new_run(self) -> Run:
        return self.start.under()


def challenge(
    start: Run, words: dict[str, str], answer: object, goal: object, line: Sequence[Action]
) -> Challenge:
    to_the_question(start)
    if start.question is None:
        raise QuestionError("error-nothing-asked", who=start.game.settings.names[LEARNER])
    if goal is None:
        if line:
            raise QuestionError("error-two-ways", first="answer", second="moves")
        judge = Judge(tuple(_legal(start, each)[1] for each in _answers(answer)))
        line = judge.right[:1]
    else:
        test = _as_test(start, goal)
        judge = Judge(goal=test, at_the_end=bool(test(start.game)))
    solved = _follow(start, judge, line) if line else _search(start, judge)
    rules = (each.rule for each in worth_telling(solved, start.game.cursor))
    return Challenge(own_exercise(MOVE, start, words, rules, start.game), start, judge, solved)


def to_the_question(run: Run) -> None:
    while run.step():
        pass


def _answers(answer: object) -> Sequence[object]:
    """One move, or a list of those that are right."""
    if isinstance(answer, list) and answer and not isinstance(answer[0], str):
        return answer
    return () if answer is None else [answer]


def _as_test(start: Run, goal: object) -> Goal:
    if callable(goal):
        return goal
    aspects = start.course.aspects
    wanted = read_goal(goal, aspects(start.game))
    return lambda game: holds(wanted, aspects(game))


def _choices(run: Run) -> Iterator[Choice]:
    """The question, and what can be done at any time."""
    return filter(None, (run.question, run.game.any_time(LEARNER)))


def _legal(run: Run, move: object) -> tuple[bool, Action]:
    """Whether a move interrupts, and how its choice spells it."""
    action, choices = as_action(move), list(_choices(run))
    if not action:
        raise PasoError("error-answer", value=shown(move), example=shown(choices[0].options[0]))
    refusals = []
    for choice in choices:
        if (refusal := choice.why_not(action)) is None:
            return choice is not choices[0], choice.tidy(action)
        refusals.append(refusal)
    if to_the_point := [each for each in refusals if each.key != "refuse-action"]:
        raise Refused(to_the_point[0], run.game.box.text)
    raise QuestionError("error-move", value=shown(move), valid=shown(choices[0].options))


def _after(run: Run, interrupts: bool, action: Action) -> Run:
    run = run.under()
    if interrupts:
        run.game.interrupt(LEARNER, action)
    else:
        run.game.answer(action)
    return run


def _follow(run: Run, judge: Judge, line: Sequence[Action]) -> Run:
    for move in line:
        run = _after(run, *_legal(run, move))
        if (right := judge.play_on(run)) is not None:
            break
    if not right:
        raise QuestionError("error-line-fails")
    return run


def _search(start: Run, judge: Judge) -> Run:
    """The shortest line that is right."""
    waiting, seen, tries = deque([start]), set[str](), 0
    while waiting:
        run = waiting.popleft()
        for interrupts, choice in enumerate(_choices(run)):
            for action in choice.options:
                if (tries := tries + 1) > MOST_TRIES:
                    raise QuestionError("error-no-line-found", tries=MOST_TRIES)
                after = _after(run, bool(interrupts), action)
                if right := judge.play_on(after):
                    return after
                position = repr(replace(after.game.state, decisions=0))
                if right is None and position not in seen:
                    seen.add(position)
                    waiting.append(after)
    raise QuestionError("error-no-line")
