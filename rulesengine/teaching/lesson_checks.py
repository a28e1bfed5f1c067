"""A teacher's lesson is played as it loads, so that no pupil meets one that cannot work."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce
from typing import TYPE_CHECKING

from rulesengine.core import Action, PasoError
from rulesengine.core.text import LANGUAGES
from rulesengine.files.fields import Field, KeyPath
from rulesengine.teaching.course import TEACHING_TEXT, Course
from rulesengine.teaching.goals import meets, read_goal
from rulesengine.teaching.scenario import Run, Scenario
from rulesengine.teaching.situations import check_draws

if TYPE_CHECKING:
    from rulesengine.teaching.lessons import Assignment, Lesson


def at(*keys: str | int, value: object = None) -> Field:
    """A place in the lesson."""
    top: KeyPath = ()
    return Field(value, reduce(lambda path, key: (path, key), keys, top))


def checked(lesson: "Lesson") -> "Lesson":
    """With its goal spelt as the game spells it, and with the rules that it turns out to teach."""
    with _blaming("watch"):
        rules = _watched_rules(lesson)
    with _blaming("do"):
        task = lesson.task and _checked_task(lesson.course, lesson.task)
    rules += task.applies if task else ()
    return replace(lesson, task=task, rules=lesson.rules or tuple(dict.fromkeys(rules)))


@contextmanager
def _blaming(stage: str) -> Iterator[None]:
    """The rules of someone's own game may fail at a position that they never meant to meet."""
    try:
        yield
    except (LookupError, TypeError, AttributeError) as error:
        place = at(stage, "position")
        raise place.wrong("lesson-breaks", TEACHING_TEXT, cause=repr(error)) from error


def _begun(course: Course, scenario: Scenario, stage: str) -> Run:
    run = at(stage, "position").checked(lambda _: Run(course, scenario))
    at(stage).checked(lambda _: check_draws(course, run.game))
    return run


def _watched_rules(lesson: "Lesson") -> list[str]:
    run, rules = _begun(lesson.course, lesson.watch, "watch"), []
    for number, beat in enumerate(lesson.beats):
        try:
            rules += [run.play_to(beat.to).rule] if beat.to else []
        except ValueError:
            place = at("watch", "beats", number, "to", value=beat.to)
            played = ", ".join(dict.fromkeys(each.rule for each in run.game.entries)) or "-"
            raise _with_refusal(place, "lesson-never-reached", run, played=played) from None
        try:
            rules += [run.refusal_of(beat.tries).rule] if beat.tries else []
        except ValueError:
            place = at("watch", "beats", number, "tries", value=beat.tries)
            raise place.wrong("lesson-not-refused", TEACHING_TEXT) from None
        rules += (fact.rule for fact in beat.quotes)
    if run.has_moves:
        raise at("watch", "moves").wrong("lesson-moves-unused", TEACHING_TEXT)
    return rules


def _checked_task(course: Course, task: "Assignment") -> "Assignment":
    start = _begun(course, task.scenario, "do")
    if task.goal:
        goal = at("do", "goal").checked(lambda _: read_goal(task.goal, course.aspects(start.game)))
        task = replace(task, goal=goal)
    if task.is_done(start):
        raise at("do", "goal").wrong("lesson-done-already", TEACHING_TEXT)
    if not task.is_done(solved := _tried(course, task, task.scenario.moves)):
        now = {name: each.args["value"] for name, each in course.aspects(solved.game).items()}
        unmet = [f"{key} = {now[key]}" for key, to in task.goal.items() if not meets(now[key], to)]
        unmet += sorted({*task.applies} - solved.cited())
        key = "lesson-unsolved.waiting" if solved.question else "lesson-unsolved"
        raise _with_refusal(at("do", "moves"), key, solved, unmet=", ".join(unmet))
    if task.wrong and task.is_done(failed := _tried(course, task, task.wrong)):
        raise at("do", "wrong").wrong("lesson-wrong-works", TEACHING_TEXT)
    if task.wrong and failed.refusals:
        raise _with_refusal(at("do", "wrong"), "lesson-wrong-refused", failed)
    return task


def _tried(course: Course, task: "Assignment", moves: tuple[Action, ...]) -> Run:
    """As far as a learner would get with those moves."""
    run = Run(course, replace(task.scenario, moves=moves))
    while not task.is_done(run) and run.perform():
        pass
    return run


def _with_refusal(place: Field, key: str, run: Run, **details: str) -> PasoError:
    """A move that the rules refused is most often the cause."""
    say, refusals = run.game.box.text.say_all, run.refusals[:1]
    said = {lang: say(lang, refusals) for lang in LANGUAGES}
    return place.wrong(key, TEACHING_TEXT, **details, **said, refused=len(refusals))
