"""A lesson: watch a rule, use it yourself, then say what happens next."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from rulesengine.core import Action, Box, Refusal
from rulesengine.core.errors import one_of
from rulesengine.core.rules import Fact
from rulesengine.files.formats import name_of
from rulesengine.files.wording import Wording
from rulesengine.teaching.course import TEACHING_TEXT, Course, Data
from rulesengine.teaching.goals import holds
from rulesengine.teaching.house_rules import (
    Figures,
    as_seen,
    figures_in_rules,
    figures_that_alter,
    in_order,
    under,
)
from rulesengine.teaching.lesson_checks import checked
from rulesengine.teaching.lesson_files import lesson_files, lesson_id, opened, read_lesson
from rulesengine.teaching.scenario import Run, Scenario
from rulesengine.teaching.topics import topics

FIRST_PATH = "start"  # the lessons that are enough to play


class Beat(NamedTuple):
    """One caption of the watching, and what happens just before it."""

    to: str | None = None  # play up to the next entry that cites this rule, or has this key
    tries: Action | None = None  # a move that the rules refuse
    point: tuple[str, ...] = ()
    quotes: tuple[Fact, ...] = ()  # said in their own sentences, after any caption
    facts: tuple[Fact, ...] = ()  # said in the caption's words, and played in the lesson

    @classmethod
    def of(cls, course: Course, data: Data) -> "Beat":
        named = {key: facts_named(course, data.get(key, ())) for key in ("quotes", "facts")}
        fields: Data = {**data, **named}
        return cls(**fields)


class Moment(NamedTuple):
    """A beat, played."""

    cursor: int
    moved: bool
    refusal: Refusal | None
    point: tuple[str, ...]


@dataclass(frozen=True)
class Assignment:
    """What the learner does. The scenario's moves are the model solution."""

    scenario: Scenario
    goal: Data
    applies: tuple[str, ...]
    wrong: tuple[Action, ...]  # a legal line that misses the goal
    point: tuple[str, ...]
    fails_with: Data  # the aspects that the words for a failure take for granted

    @classmethod
    def of(cls, course: Course, data: Data) -> "Assignment":
        do = dict(data)
        goal, wrong, point = do.pop("goal", {}), do.pop("wrong"), do.pop("point", ())
        applies, fails_with = course.rule_ids(do.pop("applies", ())), do.pop("fails-with", {})
        return cls(Scenario(**do), goal, applies, wrong, point, fails_with)

    def is_done(self, run: Run) -> bool:
        return holds(self.goal, run.course.aspects(run.game)) and run.cited() >= {*self.applies}


@dataclass(frozen=True, eq=False)
class Lesson:
    course: Course
    id: str
    path: str
    rules: tuple[str, ...]  # those that apply in it
    shows: tuple[str, ...]  # those that only describe
    watch: Scenario
    beats: tuple[Beat, ...]
    task: Assignment | None
    predict: str | None  # the exercise that it ends with
    words: Mapping[str, Wording] = field(default_factory=dict)  # a teacher's own, by their part
    file: str = ""

    @classmethod
    def of(cls, course: Course, id_: str, data: Data) -> "Lesson":
        watch = dict(data["watch"])
        beats = tuple(Beat.of(course, beat) for beat in watch.pop("beats"))
        task = Assignment.of(course, data["do"]) if "do" in data else None
        rules, shows = (course.rule_ids(data.get(key, ())) for key in ("rules", "shows"))
        ending = task, data.get("predict"), data.get("words", {})
        return cls(course, id_, data["path"], rules, shows, Scenario(**watch), beats, *ending)

    @property
    def is_own(self) -> bool:
        return bool(self.words)

    @property
    def scenarios(self) -> list[Scenario]:
        return [self.watch, *([self.task.scenario] if self.task else [])]

    def say(self, lang: str, part: str = "") -> str:
        """Its title, or its "path", "task" or another part. Empty if it has no such words."""
        if part in self.words:
            return self.words[part][lang]
        ours = f"path-{self.path}" if part == "path" else f"{self.key}.{part}".rstrip(".")
        key = f"own-lesson.{part}" if self.is_own else ours
        return self.course.text.say(lang, key) if self.course.text.has(lang, key) else ""

    @property
    def key(self) -> str:
        return f"lesson-{self.id}"

    @property
    def name(self) -> str:
        """As progress records it."""
        return f"{self.course.box.name}.{self.id}"

    @property
    def facts(self) -> set[Fact]:
        """Those that it teaches."""
        return {fact for beat in self.beats for fact in beat.facts + beat.quotes}

    def caption(self, lang: str, number: int) -> str:
        """The own words of a beat, counted from 0. One that quotes facts may have none."""
        return self.say(lang, f"beat-{number + 1}")

    def sentences(self, lang: str, number: int) -> str:
        """All that a beat says, as plain text."""
        quoted = (self.course.box.fact_text(lang, fact) for fact in self.beats[number].quotes)
        return " ".join([self.caption(lang, number), *quoted]).strip()

    def play_beats(self) -> tuple[Run, list[Moment]]:
        run, moments = Run(self.course, self.watch), []
        for beat in self.beats:
            if beat.to:
                run.play_to(beat.to)
            refusal = run.refusal_of(beat.tries) if beat.tries else None
            moments.append(Moment(run.game.cursor, bool(beat.to), refusal, beat.point))
        return run, moments


@lru_cache(maxsize=32)
def unshown_figures(lesson: Lesson, box: Box[Any]) -> tuple[str, ...]:
    """A lesson keeps to the usual rules. These house rules of a table would have changed it."""
    if not box.changed_figures:
        return ()
    course, scenarios = lesson.course, lesson.scenarios

    def play(figures: Figures) -> object:
        return [as_seen(Run(course, under(each, figures)).finish()) for each in scenarios]

    asked = topics(course)[lesson.predict].rules if lesson.predict else ()
    rules = (*lesson.rules, *lesson.shows, *asked)
    quoted = figures_in_rules(box, rules) | {*box.changes_in(*(each.key for each in lesson.facts))}
    return in_order(box, quoted | figures_that_alter(box, play))


def facts_named(course: Course, names: Iterable[str]) -> tuple[Fact, ...]:
    return tuple(course.box.facts[id_] for id_ in course.rule_ids(names))


@lru_cache(maxsize=64)
def lessons_of(course: Course) -> dict[str, Lesson]:
    """Every lesson of a game, in order."""
    ours = {id_: Lesson.of(course, id_, data) for id_, data in course.read("lessons").items()}
    files = lesson_files(course.own_folder) if course.own_folder else []
    own: dict[str, Lesson] = {}
    for source in (*files, *course.own_lessons):
        with opened(source) as top:
            data, id_ = read_lesson(course, top), lesson_id(source)
            file = "" if isinstance(source, Mapping) else name_of(source)
            if id_ in own and not (file and Path(file).resolve() == Path(own[id_].file).resolve()):
                raise top.wrong("lesson-twice", TEACHING_TEXT, other=own[id_].file)
            own[id_] = replace(checked(Lesson.of(course, id_, data)), file=file)
    paths = [each.path for each in own.values()]
    by_path = sorted(own.values(), key=lambda each: paths.index(each.path))
    return ours | {each.id: each for each in by_path}


def short_path(course: Course) -> list[Lesson]:
    return [lesson for lesson in lessons_of(course).values() if lesson.path == FIRST_PATH]


def find_lesson(course: Course, id_: object) -> Lesson:
    lessons = lessons_of(course)
    return lessons[one_of(id_, lessons, "error-lesson")]
