"""What a learner has done, and the file that it is kept in."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field

from rulesengine.core import PasoError, shown
from rulesengine.files.fields import Field, FileError
from rulesengine.files.formats import Format, parse_json
from rulesengine.teaching.course import TEACHING_TEXT

LARGEST_FILE = 200_000  # bytes; with every rule and lesson of both games it has about 6,000
PROGRESS = Format("progress", LARGEST_FILE, parse_json)
MASTERY = 2  # right answers in a row
_LARGEST_COUNT = 10**9
_SOON, _LATER = 2, 6  # exercises until a rule comes back: if missed, and for each right answer
_CAUSES = {"file-cut-off": "syntax", "file-syntax": "syntax", "file-newer": "newer"}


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
        both = [*self.rules.items(), *other.rules.items()]
        skills = sorted(both, key=lambda each: each[1].streak)
        exercises = max(self.exercises, other.exercises)
        return Progress(self.lessons | other.lessons, dict(skills), exercises)

    def dumps(self) -> str:
        rules = {rule: asdict(skill) for rule, skill in sorted(self.rules.items())}
        data = {"lessons": sorted(self.lessons), "rules": rules, "exercises": self.exercises}
        return json.dumps(PROGRESS.header | data)

    @classmethod
    def loads(cls, text: str | bytes) -> "Progress":
        check_size(len(text))
        content = text.encode(errors="replace") if isinstance(text, str) else text
        try:
            with PROGRESS.reading(content) as top:
                _count(top, "format")
                lessons = _field(top, "lessons").items(most=LARGEST_FILE)
                skills = {
                    rule: Skill(_count(skill, "streak"), _count(skill, "due"))
                    for rule, skill in _field(top, "rules").pairs()
                }
                names = {lesson.text().strip().lower() for lesson in lessons}
                return cls(names, skills, _count(top, "exercises"))
        except FileError as error:
            cause = _CAUSES.get(error.key, "field" if error.place else "kind")
            details = {"field": shown(error.place.rpartition(".")[2])} | error.details
            raise ProgressError(f"error-progress-{cause}", **details) from None


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise ProgressError("error-progress-size", most=LARGEST_FILE // 1000)


def _field(table: Field, key: str) -> Field:
    """Other keys are ignored, since a later version may have written them."""
    if (found := dict(table.pairs()).get(key)) is None:
        raise ProgressError("error-progress-field", field=shown(key), value=shown(None))
    return found


def _count(table: Field, key: str) -> int:
    return _field(table, key).number(0, _LARGEST_COUNT)
