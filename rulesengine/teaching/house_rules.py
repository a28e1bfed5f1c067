"""Lessons, scenes and exercises are written for the usual rules. This tries them under others."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from rulesengine.core import Box, PasoError
from rulesengine.teaching.scenario import Run, Scenario

Figures = Mapping[str, int]
T = TypeVar("T")


def under(scenario: Scenario, figures: Figures) -> Scenario:
    if not figures:
        return scenario
    options = {**scenario.position.get("options", {}), **figures}
    return replace(scenario, position={**scenario.position, "options": options})


def attempt(play: Callable[[Figures], T], figures: Figures) -> T | None:
    """None if these figures make the position impossible, or put the script's end out of reach."""
    try:
        return play(figures)
    except (PasoError, ValueError):
        return None


def as_seen(run: Run) -> object:
    """All that a learner reads of a run, and how it leaves the board."""
    game = run.game
    refusals = [game.box.text.say("en", each.key, **each.args) for each in run.refusals]
    return [game.explain(each, "en") for each in game.entries], refusals, run.course.aspects(game)


def figures_that_alter(box: Box[Any], play: Callable[[Figures], object]) -> set[str]:
    """Of a table's changed figures, those that by themselves give another result."""
    usual, changed = play({}), box.changed_figures.items()
    return {name for name, value in changed if attempt(play, {name: value}) != usual}


def figures_in_rules(box: Box[Any], rules: Iterable[str]) -> set[str]:
    return {*box.changes_in(*(fact.key for rule in rules for fact in box.rules[rule].facts))}


def in_order(box: Box[Any], names: set[str]) -> tuple[str, ...]:
    return tuple(name for name in box.changed_figures if name in names)
