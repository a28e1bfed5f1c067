"""A topic is a scenario with blanks, which a seed fills in: so exercises never run out."""

from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

from rulesengine.teaching.course import Course, Data
from rulesengine.teaching.plain import referee_topics
from rulesengine.teaching.scenario import Scenario

PREDICT, TOUCH, REFEREE = KINDS = ("predict", "touch", "referee")


@dataclass(frozen=True)
class Topic:
    """docs/course.md explains the fields."""

    id: str
    kind: str
    rules: tuple[str, ...]
    about: tuple[str, ...]
    misreadings: tuple[str, ...]
    point: tuple[str, ...]
    let: Data
    scenario: Data

    @classmethod
    def of(cls, course: Course, id_: str, data: Data) -> "Topic":
        scenario = dict(data)
        kind, rules = scenario.pop("kind", PREDICT), course.rule_ids(scenario.pop("rules", ()))
        about, point = scenario.pop("about", ()), scenario.pop("point", ())
        misreadings, let = scenario.pop("misreadings", ()), scenario.pop("let", {})
        return cls(id_, kind, rules, about, misreadings, point, let, scenario)

    def deal(self, random: Random) -> "Deal":
        values: dict[str, Any] = {}
        for names, pool in self.let.items():
            picked = random.sample(_filled(pool, values), len(names.split()))
            values |= zip(names.split(), picked, strict=True)
        scenario = Scenario(**_filled(self.scenario, values), seed=random.randrange(10**9))
        return Deal(scenario, values, _filled(self.about, values), _filled(self.point, values))


@dataclass(frozen=True)
class Deal:
    """A topic with its blanks filled in."""

    scenario: Scenario
    values: Data
    about: tuple[str, ...]
    point: tuple[str, ...]

    @property
    def words(self) -> dict[str, Any]:
        """The values that a sentence can quote."""
        quotable = int | float | str
        return {name: each for name, each in self.values.items() if isinstance(each, quotable)}


def _filled(value: Any, values: Data) -> Any:
    """A word such as `$x` becomes that value or, among other words, its text."""
    if isinstance(value, dict):
        return {_filled(key, values): _filled(item, values) for key, item in value.items()}
    if isinstance(value, tuple):
        return tuple(_filled(item, values) for item in value)
    if not isinstance(value, str) or "$" not in value:
        return value
    words = [values[word[1:]] if word.startswith("$") else word for word in value.split()]
    return words[0] if len(words) == 1 else " ".join(map(_spelt, words))


def _spelt(value: Any) -> str:
    return " ".join(map(str, value)) if isinstance(value, tuple) else str(value)


@cache
def topics(course: Course) -> dict[str, Topic]:
    tables = referee_topics(course.box) if course.is_plain else course.read("exercises")
    return {id_: Topic.of(course, id_, data) for id_, data in tables.items()}
