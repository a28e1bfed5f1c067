"""Which exercise comes next."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random

from rulesengine.core import PasoError, shown
from rulesengine.core.errors import one_of
from rulesengine.core.settings import seed_or_new
from rulesengine.teaching.course import Course
from rulesengine.teaching.exercises import Exercise, make_exercise
from rulesengine.teaching.house_rules import Figures
from rulesengine.teaching.lessons import FIRST_PATH, lessons_of
from rulesengine.teaching.progress import Progress
from rulesengine.teaching.rule_ids import find_rule
from rulesengine.teaching.topics import KINDS, REFEREE, Topic, topics

_REFEREE_SHARE = 0.2
_WEIGHTS = {"new": 3.0, "learning": 3.0, "missed": 1.0, "mastered": 0.5}
_NOT_DUE = _NOT_TAUGHT = 0.05  # how much rarer that makes a rule


def practised_rules(course: Course) -> list[str]:
    """Those that have exercises, in the order of the game's rules."""
    covered = {rule for topic in topics(course).values() for rule in topic.rules}
    return [rule for rule in course.box.rules if rule in covered]


def practised_rule(course: Course, rule: object) -> str:
    return find_rule(rule, course.box, practised_rules(course), "error-practise")


def _check_has_exercises(course: Course) -> None:
    if not topics(course):
        raise PasoError("error-no-exercises", game=course.box.name)


def listed(rules: object) -> list[object]:
    """One rule needs no list."""
    return list(rules) if isinstance(rules, list | tuple) and rules else [rules]


def quiz(
    course: Course, rules: object, seed: int | None, house_rules: Figures | None = None
) -> Iterator[Exercise]:
    """Each rule in turn, over and over. With none given, those of the short path go first.

    Unlike practice, it takes no notice of progress, so a seed gives a whole class the same quiz.
    """
    random = Random(seed_or_new(seed))
    _check_has_exercises(course)
    if rules is None:
        first = _taught(course, Progress())
        order = random.sample(every := practised_rules(course), len(every))
        order.sort(key=lambda rule: rule not in first)
    else:
        order = [practised_rule(course, rule) for rule in listed(rules)]

    def deal() -> Iterator[Exercise]:
        dealt: Counter[str] = Counter()
        for lap, rule in ((lap, rule) for lap in count() for rule in order):
            about = [topic for topic in topics(course).values() if rule in topic.rules]
            random.shuffle(about)
            topic = min(about, key=lambda each: (dealt[each.id], each.rules[0] != rule))
            if rules is not None or dealt[topic.id] <= lap:  # or another rule's has just asked it
                dealt[topic.id] += 1
                yield make_exercise(course, topic, random.randrange(10**9), house_rules)

    return deal()


def _taught(course: Course, progress: Progress) -> set[str]:
    """The rules of the short path, and of every lesson that has been finished."""
    lessons = lessons_of(course).values()
    met = (each for each in lessons if each.path == FIRST_PATH or each.name in progress.lessons)
    return {rule for lesson in met for rule in lesson.rules}


class Practice:
    """Endless exercises, of one `kind` or about one `rule` if either is given."""

    def __init__(
        self, course: Course, seed: int | None = None, kind: object = None, rule: object = None
    ) -> None:
        self.course, self._random = course, Random(seed_or_new(seed))
        _check_has_exercises(course)
        self.kind = None if kind is None else one_of(kind, KINDS, "error-kind")
        self.rule = None if rule is None else practised_rule(course, rule)
        self._last: Topic | None = None
        of_the_kind = (each for each in topics(course).values() if self.kind in (None, each.kind))
        self._topics = [topic for topic in of_the_kind if self.rule in (None, *topic.rules)]
        if not self._topics:
            raise PasoError("error-no-exercise", kind=shown(kind), rule=shown(rule))

    def next(self, progress: Progress, house_rules: Figures | None = None) -> Exercise:
        self._last = self._pick(progress)
        return make_exercise(self.course, self._last, self._random.randrange(10**9), house_rules)

    def _pick(self, progress: Progress) -> Topic:
        fresh = [topic for topic in self._topics if topic is not self._last] or self._topics
        missed = {rule for rule in progress.rules if progress.standing(rule) == "missed"}
        due = {rule for rule in missed if progress.rules[rule].due <= progress.exercises}
        if overdue := [topic for topic in fresh if due.intersection(topic.rules)]:
            return self._random.choice(overdue)
        turns = [topic for topic in fresh if topic.kind == REFEREE]
        others = [topic for topic in fresh if topic.kind != REFEREE]
        if turns and (not others or self._random.random() < _REFEREE_SHARE):
            return self._random.choice(turns)
        taught = _taught(self.course, progress)
        weights = [self._weight(topic, progress, taught) for topic in others]
        return self._random.choices(others, weights)[0]

    @staticmethod
    def _weight(topic: Topic, progress: Progress, taught: set[str]) -> float:
        def need(rule: str) -> float:
            waiting = rule in progress.rules and progress.rules[rule].due > progress.exercises
            return _WEIGHTS[progress.standing(rule)] * (_NOT_DUE if waiting else 1)

        return max(map(need, topic.rules)) * (1 if topic.rules[0] in taught else _NOT_TAUGHT)
