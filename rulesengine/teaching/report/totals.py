"""A class's answers, added up by rule and by misreading."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from rulesengine.core import REGISTRY, Box
from rulesengine.teaching.course import Course, Misreading, find_course
from rulesengine.teaching.progress import UNCOUNTED
from rulesengine.teaching.report.reading import Files, Problem, Pupil, read_class

STANDINGS = ("missed", "learning", "mastered", "new")
USUAL_MISREADINGS = 5  # of a game, that are shown with a position


class RuleTotal(NamedTuple):
    id: str
    standings: Counter[str]  # how many pupils have each
    tries: int
    misses: int


class Common(NamedTuple):
    """A misreading that somebody has chosen."""

    course: Course
    misreading: Misreading
    pupils: tuple[str, ...]
    times: int

    @property
    def id(self) -> str:
        return f"{self.course.box.name}.{self.misreading.name}"

    @property
    def rank(self) -> tuple[int, int, str]:
        return -len(self.pupils), -self.times, self.id


class GameTotal(NamedTuple):
    course: Course
    pupils: list[Pupil]  # those who have answered on this game
    rules: list[RuleTotal]  # the hardest first
    misreadings: list[Common]  # the commonest first

    def score(self, pupil: Pupil) -> tuple[int, int]:
        """How many rules they got right at their last try, and how many they have tried."""
        standings = Counter(pupil.progress.standing(rule.id) for rule in self.rules)
        tried = len(self.rules) - standings["new"]
        return tried - standings["missed"], tried


@dataclass(frozen=True)
class Report:
    pupils: list[Pupil]
    problems: list[Problem]
    games: list[GameTotal]  # the most practised first

    @classmethod
    def of(cls, files: Files, offered: Mapping[str, Box[Any]] = REGISTRY) -> "Report":
        pupils, problems = read_class(files)
        named = {rule.partition(".")[0] for pupil in pupils for rule in pupil.progress.rules}
        wanted = (name for name in offered if name in named or name not in REGISTRY)
        games = [_total(find_course(offered[name]), pupils) for name in wanted]
        games.sort(key=lambda game: -sum(rule.tries for rule in game.rules))
        return cls(pupils, problems, [game for game in games if game.rules])

    @property
    def misreadings(self) -> list[Common]:
        every = (each for game in self.games for each in game.misreadings)
        return sorted(every, key=lambda each: each.rank)

    @property
    def idle(self) -> list[Pupil]:
        return [each for each in self.pupils if not each.progress.rules]

    @property
    def uncounted(self) -> list[Pupil]:
        """Those who have answers from before tries were counted."""
        return [
            pupil
            for pupil in self.pupils
            if any(UNCOUNTED in skill.counts for skill in pupil.progress.rules.values())
        ]

    @property
    def unknown_rules(self) -> set[str]:
        known = {rule.id for game in self.games for rule in game.rules}
        return {rule for pupil in self.pupils for rule in pupil.progress.rules} - known


def _total(course: Course, everyone: list[Pupil]) -> GameTotal:
    pupils = [each for each in everyone if each.progress.rules.keys() & course.box.rules]
    rules = sorted(_rules(course, pupils), key=_hardness, reverse=True)
    chosen: dict[str, Counter[str]] = defaultdict(Counter)
    for pupil in pupils:
        for rule in pupil.progress.rules.keys() & course.box.rules:
            for name, times in pupil.progress.rules[rule].total.misreadings.items():
                chosen[name][pupil.name] += times
    common = [
        Common(course, course.misreadings[name], tuple(by), by.total())
        for name, by in chosen.items()
        if name in course.misreadings
    ]
    return GameTotal(course, pupils, rules, sorted(common, key=lambda each: each.rank))


def _rules(course: Course, pupils: list[Pupil]) -> Iterator[RuleTotal]:
    for rule in course.box.rules:
        if totals := [p.progress.rules[rule].total for p in pupils if rule in p.progress.rules]:
            standings = Counter(each.progress.standing(rule) for each in pupils)
            tries, misses = sum(t.tries for t in totals), sum(t.misses for t in totals)
            yield RuleTotal(rule, standings, tries, misses)


def _hardness(rule: RuleTotal) -> tuple[int, float]:
    return rule.standings["missed"], rule.misses / (rule.tries or 1)
