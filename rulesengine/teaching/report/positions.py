"""For a misreading, a position where it makes a difference."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from rulesengine.teaching.course import Course
from rulesengine.teaching.exercises import Exercise, make_exercise
from rulesengine.teaching.topics import PREDICT, topics


@lru_cache(maxsize=256)
def exercise_against(course: Course, name: str) -> Exercise | None:
    """Its two answers are the rule's and the misreading's. None if no topic predicts with it."""
    rule = course.misreadings[name].rule
    fitting = [t for t in topics(course).values() if t.kind == PREDICT and name in t.misreadings]
    fitting.sort(key=lambda each: (each.rules[0] != rule, rule not in each.rules, len(each.rules)))
    for topic in fitting:
        with suppress(ValueError):  # in no deal of this one does it matter
            return make_exercise(course, replace(topic, rules=(rule,), misreadings=(name,)), 1)
    return None
