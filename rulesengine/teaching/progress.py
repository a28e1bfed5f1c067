"""What a learner has done, and the file that it is kept in."""

import json
import secrets
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Any, NamedTuple

from rulesengine.core import PasoError, shown
from rulesengine.files.fields import Field, FileError
from rulesengine.files.formats import Format, parse_json
from rulesengine.teaching.course import TEACHING_TEXT, Misreading

LARGEST_FILE = 200_000  # bytes; with every rule, lesson and misreading it has about 16,000
LONGEST_NAME = 60
MASTERY = 2  # right answers in a row
UNCOUNTED = "format-1"  # stands for the browser, in counts that were inferred from a streak
_LARGEST_COUNT = 10**9
_SOON, _LATER = 2, 6  # exercises until a rule comes back: if missed, and for each right answer
_CAUSES = {"file-cut-off": "syntax", "file-syntax": "syntax", "file-newer": "newer"}
_JOINERS = "\u200c\u200d"  # invisible, but Persian and emoji are spelt with them


class ProgressError(PasoError):
    catalog = TEACHING_TEXT


class Counts(NamedTuple):
    tries: int
    misses: int
    misreadings: Counter[str]  # how often each was chosen, by its name

    def plus(self, other: "Counts") -> "Counts":
        chosen = self.misreadings + other.misreadings
        return Counts(self.tries + other.tries, self.misses + other.misses, chosen)


_NO_COUNTS = Counts(0, 0, Counter())


@dataclass(frozen=True)
class Skill:
    streak: int  # 0 if the last answer was wrong
    due: int  # the count of exercises from which it should come back
    # By browser, so that an import can tell answers that it already has from those made elsewhere.
    counts: Mapping[str, Counts] = field(default_factory=dict)

    @cached_property
    def total(self) -> Counts:
        return reduce(Counts.plus, self.counts.values() or [_NO_COUNTS])

    def merged(self, other: "Skill") -> "Skill":
        """The streak of the one that has all the other's answers, or else the longer."""
        both = sorted([*other.counts.items(), *self.counts.items()], key=lambda each: each[1][:2])
        counts = dict(both)
        best = max(self, other, key=lambda each: (each.counts == counts, each.streak))
        return replace(best, counts=counts)


@dataclass
class Progress:
    """Ids that this version does not know are kept, since a later one may have written them."""

    lessons: set[str] = field(default_factory=set)  # as "panic.sets"
    rules: dict[str, Skill] = field(default_factory=dict)
    exercises: int = 0
    name: str = ""
    browser: str = ""  # a random word, drawn at the first answer after a reset

    def record(self, rules: Iterable[str], right: bool, chosen: Iterable[Misreading] = ()) -> None:
        """A wrong answer also counts against the rules of the misreadings that were `chosen`."""
        self.exercises += 1
        self.browser = self.browser or secrets.token_hex(4)
        slips = [*chosen]
        for rule in {*rules, *(each.rule for each in slips)}:
            before = self.rules.get(rule, Skill(0, 0))
            streak = before.streak + 1 if right else 0
            names = Counter(each.name for each in slips if each.rule == rule)
            here = before.counts.get(self.browser, _NO_COUNTS).plus(Counts(1, not right, names))
            due = self.exercises + (_LATER * streak**2 or _SOON)
            self.rules[rule] = Skill(streak, due, {**before.counts, self.browser: here})

    def standing(self, rule: str) -> str:
        if rule not in self.rules:
            return "new"
        streak = self.rules[rule].streak
        return "mastered" if streak >= MASTERY else "learning" if streak else "missed"

    def merged(self, other: "Progress") -> "Progress":
        """Every lesson and every answer of both, each once."""
        rules = other.rules | self.rules
        for rule in self.rules.keys() & other.rules:
            rules[rule] = self.rules[rule].merged(other.rules[rule])
        exercises, name = max(self.exercises, other.exercises), self.name or other.name
        return Progress(self.lessons | other.lessons, rules, exercises, name, self.browser)

    def dumps(self) -> str:
        rules = {
            rule: {
                "streak": skill.streak,
                "due": skill.due,
                "counts": {key: each._asdict() for key, each in sorted(skill.counts.items())},
            }
            for rule, skill in sorted(self.rules.items())
        }
        data = {"lessons": sorted(self.lessons), "rules": rules, "exercises": self.exercises}
        return json.dumps(PROGRESS.header | {"browser": self.browser, "name": self.name} | data)

    @classmethod
    def loads(cls, text: str | bytes) -> "Progress":
        check_size(len(text))
        content = text.encode(errors="replace") if isinstance(text, str) else text
        try:
            with PROGRESS.reading(content) as file:
                top = _Table(file.pairs())
                top.count("format")
                lessons = top["lessons"].items(most=LARGEST_FILE)
                return cls(
                    {lesson.text().strip().lower() for lesson in lessons},
                    {rule: _skill(_Table(skill.pairs())) for rule, skill in top["rules"].pairs()},
                    top.count("exercises"),
                    _name(top.get("name", Field(None))),
                    top["browser"].text().strip().lower(),
                )
        except FileError as error:
            cause = _CAUSES.get(error.key, "field" if error.place else "kind")
            details = {"field": shown(error.place.rpartition(".")[2])} | error.details
            raise ProgressError(f"error-progress-{cause}", **details) from None


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise ProgressError("error-progress-size", most=LARGEST_FILE // 1000)


def one_line(text: str, longest: int = LONGEST_NAME) -> str:
    """Without the characters that move a cursor or turn the text around them, and cut to length."""
    kept = (
        letter
        for letter in " ".join(text.split())[: 4 * longest]
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    words = unicodedata.normalize("NFC", "".join(kept))[:longest].split()
    return " ".join(word for word in words if word.strip(_JOINERS))


class _Table(dict[str, Field]):
    """Other keys are ignored, since a later version may have written them."""

    def __missing__(self, key: str) -> Field:
        raise ProgressError("error-progress-field", field=shown(key), value=shown(None))

    def count(self, key: str, most: int = _LARGEST_COUNT) -> int:
        return self[key].number(0, most)


def _name(name: Field) -> str:
    if not isinstance(name.value, str | None):
        raise name.wrong("file-text")
    return one_line(name.value or "")


def _skill(skill: _Table) -> Skill:
    counts = {key: _counts(_Table(each.pairs())) for key, each in skill["counts"].pairs()}
    return Skill(skill.count("streak"), skill.count("due"), counts)


def _counts(counts: _Table) -> Counts:
    tries = counts.count("tries")
    misses = counts.count("misses", tries)
    chosen = {name: each.number(1, misses) for name, each in counts["misreadings"].pairs()}
    return Counts(tries, misses, Counter(chosen))


def _with_counts(data: dict[str, Any]) -> dict[str, Any]:
    """Format 1 has only streaks, so it gets the fewest answers that explain each."""
    for _, skill in _Table(Field(data).pairs())["rules"].pairs():
        streak = _Table(skill.pairs()).count("streak")
        least = Counts(streak or 1, 0 if streak else 1, Counter())
        skill.value["counts"] = {UNCOUNTED: least._asdict()}
    return data | {"browser": ""}


PROGRESS = Format("progress", LARGEST_FILE, parse_json, [_with_counts], migrated_levels=3)
