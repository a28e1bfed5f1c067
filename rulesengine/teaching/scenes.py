"""Each fact's scene: a few moments in which the engine does, or refuses, just what it says."""

from collections.abc import Mapping
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, fields, replace
from functools import cache, lru_cache
from typing import Any, Literal

from rulesengine.core import Action, Box, Choice, Entry, Refusal
from rulesengine.core.house_rules import HOUSE
from rulesengine.core.registry import find_box
from rulesengine.core.rules import Fact
from rulesengine.game import Game, with_settings
from rulesengine.teaching.course import Course, Data, find_course
from rulesengine.teaching.goals import holds
from rulesengine.teaching.house_rules import (
    Figures,
    as_seen,
    attempt,
    figures_that_alter,
    in_order,
    under,
)
from rulesengine.teaching.lessons import lessons_of
from rulesengine.teaching.scenario import LEARNER, Run, Scenario

_USUAL_STEPS = 8  # a scene has a lead-in only while it is shorter than this
_TURNS_SEARCHED, _SEEDS = 40, range(30)

Cue = Literal["move", "next", "seen", "astray", "refused", "describes"]


@dataclass(frozen=True)
class Script:
    """A scene as its file gives it. docs/course.md explains the fields."""

    scenario: Scenario
    after: tuple[str, ...] = ()
    to: tuple[str, ...] = ()
    says: Data = field(default_factory=dict)
    expect: Data = field(default_factory=dict)
    tries: Action = ()
    refused: str = ""
    corrects: Action = ()
    last_round: bool = False
    only_bots: bool = False
    when: Data = field(default_factory=dict)
    point: tuple[str, ...] = ()

    @classmethod
    def of(cls, data: Data) -> "Script":
        names = {each.name for each in fields(cls)}
        own = {name: value for name, value in data.items() if name in names}
        own |= {name: (own[name],) for name in ("after", "to") if isinstance(own.get(name), str)}
        return cls(Scenario(**{name: data[name] for name in data.keys() - names}), **own)


@dataclass(frozen=True)
class Demonstration:
    """A scene, played. With neither a line nor a refusal, it is only a picture."""

    fact: Fact
    start: Game
    end: Game
    line: tuple[Entry, ...] = ()  # from the start to the end
    moves: Mapping[int, Action] = field(default_factory=dict)  # the learner's, by their cursors
    refusal: Refusal | None = None  # of a move at the end
    point: tuple[str, ...] = ()
    unshown: tuple[str, ...] = ()  # the house rules for which it has kept to the usual rules

    def new_game(self) -> Game:
        return copy(self.start)

    def progress(self, game: Game) -> Cue:
        """Where a game that began at the start now stands."""
        expected, played = list(self.end.entries), list(game.entries[: game.cursor])
        if played[: len(expected)] != expected[: len(played)]:
            return "astray"
        if game.cursor < self.end.cursor:
            return "move" if game.cursor in self.moves else "next"
        if self.refusal:
            return "refused" if game.cursor == self.end.cursor else "astray"
        return "seen" if self.line else "describes"


@cache
def scripts(course: Course) -> dict[str, tuple[Script, ...]]:
    """By the id of each fact that has any: one for each case that its sentence speaks of."""
    return {
        f"{course.box.name}.{rule}.{name}": tuple(
            map(Script.of, data if isinstance(data, tuple) else [data])
        )
        for rule, facts in course.read("scenes").items()
        for name, data in facts.items()
    }


def case_count(course: Course, fact: Fact) -> int:
    return len(scripts(course).get(fact.id, ())) or 1


def demonstration(game: str | Box[Any], id_: str, case: int = 0) -> Demonstration:
    """Of a fact, or of a rule's first. It has the default components, and the box's house rules."""
    course = find_course(game)
    box = course.box.with_house_rules(find_box(game).changed_figures)
    usual = _demonstration(course, course.box.facts[id_], case)
    return _under_house_rules(course, box, usual.fact, case) if box.changed_figures else usual


@cache
def _demonstration(course: Course, fact: Fact, case: int) -> Demonstration:
    script = _script(course, fact, case)
    return _staged(fact, script, _play(course, script, {}))


@lru_cache(maxsize=32)
def _under_house_rules(course: Course, box: Box[Any], usual_fact: Fact, case: int) -> Demonstration:
    """If they would make the scene show something else, it keeps the usual rules and says so."""
    usual, fact = _demonstration(course, usual_fact, case), box.facts[usual_fact.id]
    script = _script(course, usual_fact, case)

    def events(shown: Demonstration) -> list[str]:
        said = [*(entry.message for entry in shown.end.entries), shown.refusal]
        return [each.key for each in said if each]

    def play(figures: Figures) -> Run:
        return _play(course, script, figures)

    shown = attempt(lambda figures: _staged(fact, script, play(figures)), box.changed_figures)
    # What a script expects was worked out from the usual figure, so a changed fact is excused.
    if (
        shown
        and events(shown) == events(usual)
        and (fact.origin == HOUSE or _as_scripted(course, script, shown))
    ):
        return shown
    names = figures_that_alter(box, lambda figures: as_seen(play(figures)))
    names = names | {*box.changes_in(fact.key)} or {*box.changed_figures}
    return replace(usual, unshown=in_order(box, names))


def _as_scripted(course: Course, script: Script, shown: Demonstration) -> bool:
    said = shown.line[-1].message.args if shown.line else script.says
    return said.items() >= script.says.items() and holds(script.expect, course.aspects(shown.end))


def _script(course: Course, fact: Fact, case: int) -> Script:
    cases = scripts(course).get(fact.id)
    return cases[case] if cases else _found_in_play(course, fact.rule)


def _play(course: Course, script: Script, figures: Figures) -> Run:
    script = replace(script, scenario=under(script.scenario, figures))
    run = Run(course, script.scenario, _first_position(course, script))
    if script.corrects:
        run.game.correct(script.corrects)
    for target in script.after + script.to:
        run.play_to(target)
    if script.tries and not script.after:
        while (run.has_moves or not run.question) and run.perform():
            pass
    if script.tries:
        run.refusal_of(script.tries)
    return run


def _staged(fact: Fact, script: Script, run: Run) -> Demonstration:
    end = run.game
    if script.tries:
        return Demonstration(fact, end, end, refusal=run.refusals[-1], point=script.point)
    if script.to and not script.corrects:
        start, moves = _where_to_begin(run, first=run.reached[len(script.after)])
    else:
        start, moves = copy(end).go(0), {}
    line = tuple(end.entries[start.cursor :])
    return Demonstration(fact, start, end, line, moves, point=script.point)


def _first_position(course: Course, script: Script) -> Game:
    game, box = script.scenario.new_game(course), course.box
    seats = len(game.settings.names)
    if script.corrects:
        return with_settings(game, followed=True, bots=(None,) * seats)
    if script.last_round:
        state = game.state
        state.round = box.round_cap
        game = game.from_position(state)
    return with_settings(game, bots=(box.usual_bot,) * seats) if script.only_bots else game


def _where_to_begin(run: Run, first: int) -> tuple[Game, dict[int, Action]]:
    """At the move that leads to the first entry to be shown; or as early as a few steps allow."""
    game = copy(run.game)
    entries = list(game.entries)
    near = range(min(first, max(0, len(entries) - _USUAL_STEPS)), len(entries))
    moves = {at: move for at in near if (move := _learners_move(game.go(at), entries[at]))}
    loud = next((at for at in near if not run.is_quiet(entries[at])), near[0])
    begin = max((at for at in moves if at <= first), default=min([loud, first, *moves]))
    moves = {at: move for at, move in moves.items() if at >= begin}
    if moves:  # the first is forgotten with all that follows it, for the learner to make
        game.go(min(moves) + 1).undo()
    return game.go(begin), moves


def _learners_move(before: Game, entry: Entry) -> Action | None:
    action = next(iter(entry.answers), None)
    asked = isinstance(ask := before.ask, Choice) and ask.seat == LEARNER
    is_theirs = LEARNER in before.settings.people and (asked or entry.seat == LEARNER)
    return action if isinstance(action, tuple) and is_theirs else None


def _found_in_play(course: Course, rule: str) -> Script:
    """For a rule that has no scenes: its first moment in a lesson, or else in a game of bots."""
    lessons = [each for each in lessons_of(course).values() if rule in each.rules + each.shows]
    scenarios = [scenario for each in lessons for scenario in each.scenarios]
    if course.is_plain:
        scenarios += (Scenario({}, turns=_TURNS_SEARCHED, carry_on=True, seed=n) for n in _SEEDS)
    for scenario in scenarios:
        with suppress(ValueError):
            Run(course, scenario).play_to(rule)
            return Script(scenario, to=(rule,))
    return Script(scenarios[0])
