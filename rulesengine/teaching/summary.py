"""What ends the short path: its main facts on one screen, and the options of a first game."""

from functools import cache
from typing import NamedTuple

from rulesengine.core.box import read_toml
from rulesengine.core.rules import Fact
from rulesengine.teaching.course import Course, Data
from rulesengine.teaching.lessons import facts_named, short_path


class Summary(NamedTuple):
    goal: tuple[Fact, ...]
    phases: dict[str, tuple[Fact, ...]]  # all of them, in order
    setup: tuple[Fact, ...]
    first_game: Data


@cache
def summary_of(course: Course) -> Summary:
    path = course.folder / "summary.toml"
    data = read_toml(path) if path.is_file() else _by_section(course)
    goal, setup = (facts_named(course, data.get(key, ())) for key in ("goal", "setup"))
    phases = {phase: facts_named(course, data["phases"][phase]) for phase in course.box.phases}
    return Summary(goal, phases, setup, data.get("first-game", {}))


def _by_section(course: Course) -> Data:
    """With no file to choose them: the goal, and each rule of the short path under its phase."""
    taught = {rule for lesson in short_path(course) for rule in lesson.rules}
    goal, *others = course.box.rules.values()

    def names(section: str) -> list[str]:
        return [rule.id for rule in others if rule.section == section and rule.id in taught]

    phases = {phase: names(phase) for phase in course.box.phases}
    return {"goal": [goal.id], "phases": phases, "setup": names("setup")}
