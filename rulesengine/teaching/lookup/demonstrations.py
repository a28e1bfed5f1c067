"""For "Show me": a position from a lesson, a step or two before a rule applies."""

from copy import copy
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from rulesengine.core import Action, Box, Choice, Entry
from rulesengine.game import Game
from rulesengine.teaching.course import Course, Data, find_course
from rulesengine.teaching.lessons import lessons_of
from rulesengine.teaching.scenario import LEARNER, Run

MOST_STEPS = 4

Cue = Literal["move", "next", "seen", "astray", "describes"]


@dataclass(frozen=True)
class Demonstration:
    rule: str
    start: Game
    line: tuple[Entry, ...]  # the last cites the rule. Empty for a rule that no lesson can apply
    move: Action | None = None  # the learner's, with which the line begins

    def new_game(self) -> Game:
        return copy(self.start)

    def progress(self, game: Game) -> Cue:
        """Where a game that began at the start now stands."""
        if not self.line:
            return "describes"
        start = self.start.cursor
        expected, played = (*self.start.entries, *self.line), tuple(game.entries[: game.cursor])
        key = self.line[-1].message.key
        if any(each.cites(self.rule) and each.message.key == key for each in played[start:]):
            return "seen"
        if played != expected[: len(played)]:
            return "astray"
        return "move" if self.move and game.cursor == start else "next"


def demonstration(game: str | Box[Any], rule: str) -> Demonstration:
    """Like the lessons, it uses the default components."""
    return _demonstration(find_course(game), rule)


@cache
def _demonstration(course: Course, rule: str) -> Demonstration:
    wish: Data = course.material.by_rule("demonstrations.toml").get(rule, {})
    if wish.get("bots_at_the_limit"):
        return _last_round(course.box, rule)
    lessons = lessons_of(course)
    teaching = (each for each in lessons.values() if rule in each.rules + each.shows)
    lesson = lessons[wish["lesson"]] if "lesson" in wish else next(teaching)
    scenarios = {"watch": lesson.watch, "do": lesson.task.scenario}
    for scenario in [scenarios[wish["part"]]] if "part" in wish else scenarios.values():
        if found := _approach(Run(course, scenario), rule, wish.get("at")):
            return found
    return Demonstration(rule, lesson.watch.new_game(course), ())


def _approach(run: Run, rule: str, key: str | None) -> Demonstration | None:
    """Start at the learner's last move before the rule applies, if that is near enough."""
    positions = [copy(run.game)]
    while run.perform():
        positions.append(copy(run.game))
        entries = tuple(run.game.entries)
        entry = entries[-1]
        if entry.cites(rule) and not run.is_quiet(entry) and key in (None, entry.message.key):
            for at in reversed(range(len(entries))[-MOST_STEPS:]):
                if move := _learners_move(positions[at], entries[at]):
                    return Demonstration(rule, positions[at], entries[at:], move)
            at = max(0, len(entries) - 2)  # one step of what leads up to it
            return Demonstration(rule, positions[at], entries[at:])
    return None


def _learners_move(before: Game, entry: Entry) -> Action | None:
    action = next(iter(entry.answers), None)
    asked = isinstance(ask := before.ask, Choice) and ask.seat == LEARNER
    return action if isinstance(action, tuple) and (asked or entry.seat == LEARNER) else None


def _last_round(box: Box[Any], rule: str) -> Demonstration:
    game = Game(box, seed=1)
    while game.state.round < 2:
        game.next()
    state = game.state
    state.round = box.round_cap
    game = game.from_position(state).until(rule)
    line = tuple(game.entries[-2:])
    start = game.from_position(game.go(game.cursor - len(line)).state)
    return Demonstration(rule, start, line)
