"""What a learner has done, and the file that it is kept in."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from rulesengine.core.errors import PasoError, shown
from rulesengine.teaching.course import TEACHING_TEXT

FORMAT = 1
LARGEST_FILE = 200_000  # bytes; with every rule and lesson of both games it has about 6,000
MASTERY = 2  # right answers in a row
_KIND = "pasoapaso-progress"
_LARGEST_COUNT = 10**9
_SOON, _LATER = 2, 6  # exercises until a rule comes back: if missed, and for each right answer


class ProgressError(PasoError):
    catalog = TEACHING_TEXT


@dataclass(frozen=True)
class Skill:
    streak: int  # 0 if the last answer was wrong
    due: int  # the count of exercises from which it should come back


@dataclass
class Progress:
    """Ids that this version does not know are kept, since a later one may have written them."""

    lessons: set[str] = field(default_factory=set)  # as "panic.sets"
    rules: dict[str, Skill] = field(default_factory=dict)
    exercises: int = 0

    def record(self, rules: Iterable[str], right: bool) -> None:
        self.exercises += 1
        for rule in set(rules):
            streak = self.rules.get(rule, Skill(0, 0)).streak + 1 if right else 0
            self.rules[rule] = Skill(streak, self.exercises + (_LATER * streak**2 or _SOON))

    def standing(self, rule: str) -> str:
        if rule not in self.rules:
            return "new"
        streak = self.rules[rule].streak
        return "mastered" if streak >= MASTERY else "learning" if streak else "missed"

    def merged(self, other: "Progress") -> "Progress":
        """Every lesson of both, and for each rule the longer streak."""
        skills = sorted(
            [*self.rules.items(), *other.rules.items()], key=lambda each: each[1].streak
        )
        exercises = max(self.exercises, other.exercises)
        return Progress(self.lessons | other.lessons, dict(skills), exercises)

    def dumps(self) -> str:
        rules = {rule: asdict(skill) for rule, skill in sorted(self.rules.items())}
        data = {"lessons": sorted(self.lessons), "rules": rules, "exercises": self.exercises}
        return json.dumps({"kind": _KIND, "format": FORMAT, **data})

    @classmethod
    def loads(cls, text: str | bytes) -> "Progress":
        data = _read(text)
        if _word(data.get("kind")) != _KIND:
            raise ProgressError("error-progress-kind")
        if (version := _count(data, "format")) > FORMAT:
            raise ProgressError("error-progress-newer", version=version)
        lessons, rules = data.get("lessons"), data.get("rules")
        if not isinstance(lessons, list) or not all(map(_word, lessons)):
            raise _damaged("lessons", lessons)
        if not isinstance(rules, dict):
            raise _damaged("rules", rules)
        skills = {}
        for rule, skill in rules.items():
            if not isinstance(skill, dict):
                raise _damaged(rule, skill)
            skills[rule] = Skill(_count(skill, "streak"), _count(skill, "due"))
        return cls(set(map(_word, lessons)), skills, _count(data, "exercises"))


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise ProgressError("error-progress-size", most=LARGEST_FILE // 1000)


def _read(text: str | bytes) -> dict[str, Any]:
    check_size(len(text))
    try:  # given bytes, `json` works out the encoding and drops a byte order mark
        data = json.loads(text, object_hook=lambda pairs: {_word(k): pairs[k] for k in pairs})
    except json.JSONDecodeError as error:
        raise ProgressError(
            "error-progress-syntax", line=error.lineno, column=error.colno
        ) from None
    except (ValueError, RecursionError):
        raise ProgressError("error-progress-kind") from None
    if not isinstance(data, dict):
        raise ProgressError("error-progress-kind")
    return data


def _word(value: object) -> str:
    return value.strip().lower() if isinstance(value, str) else ""


def _count(data: dict[str, Any], key: str) -> int:
    value = data.get(key)
    if type(value) is not int or not 0 <= value <= _LARGEST_COUNT:
        raise _damaged(key, value)
    return value


def _damaged(key: str, value: object) -> ProgressError:
    return ProgressError("error-progress-field", field=shown(key), value=shown(value))
