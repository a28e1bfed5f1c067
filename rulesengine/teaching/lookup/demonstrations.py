"""For "Show me" and `Game.example`: a lesson's position, as a rule is about to apply."""

from copy import copy
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from heapq import nlargest
from typing import Any, Literal

from rulesengine.core import REGISTRY, Action, Box, Choice, Entry, PasoError, shown
from rulesengine.files.fields import folded
from rulesengine.game import Game, with_settings
from rulesengine.teaching.course import Course, Data, find_course
from rulesengine.teaching.lessons import lessons_of
from rulesengine.teaching.scenario import LEARNER, Run
from rulesengine.teaching.situations import set_up

MOST_STEPS = 4
_NEAREST = 5  # ids, for one that is wrong

Cue = Literal["move", "next", "seen", "astray", "describes"]


@dataclass(frozen=True)
class Demonstration:
    rule: str
    start: Game
    end: Game  # once the line has been played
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


def example(rule_id: object) -> Game:
    """A fresh game, just after the rule has applied."""
    rule = find_rule(rule_id)
    course = find_course(rule.partition(".")[0])
    found = _demonstration(course, rule)
    if not found.line and (corrected := _corrected(course)) and corrected.entries[-1].cites(rule):
        return corrected
    return copy(found.end)


def find_rule(rule_id: object, box: Box[Any] | None = None) -> str:
    """Of that game, or of any."""
    typed = folded(rule_id) if isinstance(rule_id, str) else ""
    game, _, name = typed.rpartition(".")
    boxes = [box] if box else [REGISTRY[game]] if game in REGISTRY else REGISTRY.values()
    ids = [id_ for each in boxes for id_ in each.rules]
    if typed in ids:
        return typed

    def likeness(id_: str) -> float:
        own = id_.partition(".")[2]
        return (name in own) + SequenceMatcher(None, name[:99], own).ratio()

    nearest = ", ".join(nlargest(_NEAREST, ids, likeness))
    raise PasoError("error-rule", value=shown(rule_id), valid=nearest)


def _corrected(course: Course) -> Game | None:
    """Only a followed game has corrections, and no lesson is one."""
    game = set_up(course, course.usual_fields, (), seed=1)
    game = with_settings(game, followed=True, bots=(None,) * len(game.settings.names))
    return game.correct(game.corrections.options[0]) if game.corrections else None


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
    position = lesson.watch.new_game(course)
    return Demonstration(rule, position, position, ())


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
                    return Demonstration(rule, positions[at], run.game, entries[at:], move)
            at = max(0, len(entries) - 2)  # one step of what leads up to it
            return Demonstration(rule, positions[at], run.game, entries[at:])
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
    return Demonstration(rule, start, copy(start).go(len(line)), line)
