"""A question whose answer is what happens. The engine plays every outcome that it offers."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from random import Random

from rulesengine.core import Message, shown
from rulesengine.core.errors import Refused, check_type
from rulesengine.game import with_settings
from rulesengine.teaching.course import Aspects, Misreading
from rulesengine.teaching.exercises import MOST_WRONG, Answer, Exercise
from rulesengine.teaching.goals import QuestionError, aspect_named, holds, read_goal
from rulesengine.teaching.questions.wording import in_both, own_exercise, worth_telling
from rulesengine.teaching.scenario import LEARNER, Run
from rulesengine.teaching.topics import PREDICT

MOST_CHOICES = 8
_MOST_ASPECTS = 2  # in each answer, where the teacher names none
_OTHER_SEEDS = 8


def prediction(start: Run, words: dict[str, str], about: object, choices: object) -> Exercise:
    true = start.under().finish()
    _check_moves(true)
    if not true.game.cursor:
        raise QuestionError("error-nothing-happens", who=start.game.settings.names[LEARNER])
    aspects = start.course.aspects(true.game)
    if choices is None:
        names, answers = _engines_answers(start, aspects, about)
    else:
        names, answers = _teachers_answers(aspects, choices)
    game, given = copy(true.game).go(0), tuple(_chance(true, names))
    rules = _deciding_rules(true, names)
    return own_exercise(PREDICT, start, words, rules, game, answers=tuple(answers), given=given)


def _check_moves(run: Run) -> None:
    """Each of the teacher's `moves` has to have been made, with its words in any order."""
    answers = (answer for entry in run.game.entries for answer in entry.answers)
    made = [sorted(map(str, each)) for each in answers if isinstance(each, tuple)]
    for move in run.scenario.moves:
        action = move[1:] if isinstance(move[0], int) else move
        if sorted(map(str, action)) not in made:
            if run.refusals:
                raise Refused(run.refusals[-1], run.game.box.text)
            raise QuestionError("error-move-unused", value=shown(move))


def _teachers_answers(aspects: Aspects, choices: object) -> tuple[list[str], list[Answer]]:
    if not isinstance(choices, list | tuple) or not 2 <= len(choices) <= MOST_CHOICES:
        raise QuestionError("error-choices", most=MOST_CHOICES)
    names: list[str] = []
    answers = []
    for choice in choices:
        check_type(choice, Mapping, "dict")
        claims = dict(choice)
        words = in_both(claims.pop("en", None), claims.pop("es", None))
        goal = read_goal(claims, aspects)
        names += goal
        answers.append(Answer((Message("exercise-own", **words),), holds(goal, aspects)))
    if not any(answer.correct for answer in answers):
        truth = {name: aspects[name].args["value"] for name in names}
        raise QuestionError("error-no-right-choice", truth=str(truth))
    return names, answers


def _engines_answers(start: Run, aspects: Aspects, about: object) -> tuple[list[str], list[Answer]]:
    others = list(_other_outcomes(start))
    if about is None:
        names = _telling_aspects(aspects, others, start.course.aspects(start.game))
    else:
        listed = about if isinstance(about, list | tuple) else [about]
        names = list(dict.fromkeys(aspect_named(name, aspects) for name in listed))
    answers = [Answer(tuple(aspects[name] for name in names), correct=True)]
    for misreading, other in others:
        sentences = tuple(other[name] for name in names)
        if len(answers) <= MOST_WRONG and all(sentences != each.sentences for each in answers):
            answers.append(Answer(sentences, False, (misreading,) if misreading else ()))
    if len(answers) < 2:
        raise QuestionError("error-one-outcome")
    Random(str([each.sentences for each in answers])).shuffle(answers)  # alike in every run
    return names, answers


def _other_outcomes(start: Run) -> Iterator[tuple[Misreading | None, Aspects]]:
    """By getting a rule wrong, by thinking that nothing happens, and with other dice."""
    course = start.course
    for misreading in course.misreadings.values():
        # It may be about an option that is not in play, or leave a bot with no legal move.
        with suppress(LookupError, ValueError):
            yield misreading, course.aspects(start.under(misreading.layer).finish().game)
    yield None, course.aspects(start.game)
    for seed in range(_OTHER_SEEDS):
        game = with_settings(start.game, seed=seed, outcomes=())
        yield None, course.aspects(Run(course, start.scenario, game).finish().game)


def _telling_aspects(
    aspects: Aspects, others: Sequence[tuple[Misreading | None, Aspects]], before: Aspects
) -> list[str]:
    """Of the pupil's and the table's, those that change. The most often mistaken go first."""

    def mistakes(name: str) -> int:
        return sum(other[name] != aspects[name] for misreading, other in others if misreading)

    own = [name for name in aspects if name.split()[1:2] in ([], [str(LEARNER)])]
    ranked = sorted(own, key=mistakes, reverse=True)
    best = [name for name in ranked if aspects[name] != before[name]][:_MOST_ASPECTS] or ranked[:1]
    return [name for name in own if name in best]


def _chance(run: Run, names: Sequence[str]) -> Iterator[Message]:
    """Nobody can foresee a die or a draw, so the question tells them."""
    entries = [entry.seen_from(LEARNER) for entry in run.game.entries]
    if dice := tuple(str(each) for entry in entries for each in entry.answers if type(each) is int):
        yield Message("given-dice", count=len(dice), dice=dice)
    if not all(name.startswith("drawn ") for name in names):  # to list them would be to answer
        yield from (entry.message for entry in entries if str in map(type, entry.answers))


def _deciding_rules(run: Run, names: Sequence[str]) -> list[str]:
    """Those that change what is asked about or, if none does, all that apply."""
    game, aspects = copy(run.game), run.course.aspects
    states = [aspects(game.go(cursor)) for cursor in range(len(game.entries) + 1)]
    deciding = [
        entry
        for entry, before, after in zip(game.entries, states, states[1:], strict=False)
        if any(before[name] != after[name] for name in names)
    ]
    entries = deciding or worth_telling(run)
    return [*(each.rule for each in entries), *(rule for each in entries for rule in each.also)]
