"""Figures with their 95% intervals, and whether two of them differ by more than luck."""

from math import hypot
from typing import NamedTuple

from rulesengine.simulation.result import Simulation

FEWEST_GAMES = 10  # with fewer, the interval for a mean is not to be trusted


class Measure(NamedTuple):
    value: float
    low: float
    high: float

    def clearly_differs(self, other: "Measure") -> bool:
        """Whether the 95% interval for the difference leaves out zero, by Newcombe's method."""
        less, more = sorted((self, other))
        return more.value - less.value > hypot(more.value - more.low, less.high - less.value)


def percent(result: Simulation, *endings: str) -> Measure:
    return Measure(*(100 * each for each in (result.share(*endings), *result.interval(*endings))))


def winners(result: Simulation) -> Measure:
    return percent(result, *result.settings.box.winning)


def rounds(result: Simulation) -> Measure:
    return Measure(result.mean_rounds, *result.rounds_interval())
