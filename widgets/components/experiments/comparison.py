"""Some simulations side by side: what differs, in words and numbers, and whether it is luck."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import hypot
from string import ascii_uppercase
from typing import NamedTuple

from rulesengine import Box
from rulesengine.core import REGISTRY
from rulesengine.simulation.result import Simulation
from widgets.components.experiments.wording import Wording
from widgets.games import view_for

MOST_SIDES = len(ascii_uppercase)
_FEWEST_GAMES = 10  # with fewer, the interval for a mean is not to be trusted


class Measure(NamedTuple):
    """A figure with its 95% interval."""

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


class Side(NamedTuple):
    letter: str
    name: str
    result: Simulation

    @property
    def title(self) -> str:
        return f"{self.letter} · {self.name}"


class Comparison:
    """Each side is compared with the first, A."""

    def __init__(self, results: Sequence[Simulation], lang: str) -> None:
        self.say = Wording(lang)
        self.common, names = self.say.names([result.settings for result in results])
        self.sides = list(map(Side, ascii_uppercase, names, results))
        boxes = [result.settings.box for result in results]
        survival = all(view_for(box).is_survival for box in boxes)
        self._winners = "survivors" if survival else "winners"
        # Someone's own game may not have said which endings are wins.
        self._ours = all(box.name in REGISTRY or box.winning != Box.winning for box in boxes)
        # With many sides, a bar for every ending would be too many to read.
        self.charted = self._winners if self._ours and len(results) > 2 else "endings"

    def endings(self) -> dict[str, list[Measure]]:
        """Every ending that occurred, by its name, with its percentage on each side."""
        names: dict[str, list[str]] = defaultdict(list)  # two games may name one differently
        for side in self.sides:
            for ending in side.result.endings:
                names[ending].append(self.say.ending(side.result.settings.box, ending))
        return {
            " / ".join(dict.fromkeys(named)): [percent(side.result, ending) for side in self.sides]
            for ending, named in names.items()
        }

    def figures(self, side: Side) -> list[str]:
        """All that the charts show of a side, as lines of text."""
        say, result = self.say, side.result
        shares = {say(self._winners): winners(result)} if self._ours else {}
        for ending in result.endings:
            shares[say.ending(result.settings.box, ending)] = percent(result, ending)
        return [
            say("figure-games", count=result.games),
            *(say("figure-share", name=name, **_rounded(each)) for name, each in shares.items()),
            say("figure-rounds", **_rounded(rounds(result), 1)),
            say("figure-range", least=min(result.lengths), most=max(result.lengths)),
        ]

    def findings(self, side: Side) -> Iterator[str]:
        """A line about how its games ended, and one about how long they were."""
        result, is_first = side.result, side is self.sides[0]
        say, first = self.say, self.sides[0].result
        commonest = next(iter(first.endings))
        ending = say.ending(first.settings.box, commonest)
        outcome = winners if self._ours else lambda each: percent(each, commonest)
        topics = ((self._winners if self._ours else "ending", outcome, 0), ("length", rounds, 1))
        enough = min(result.games, first.games) >= _FEWEST_GAMES
        for topic, measure, digits in topics:
            value = round(measure(result).value, digits)
            gap = round(value - round(measure(first).value, digits), digits)  # as they are shown
            way = "first" if is_first else "more" if gap > 0 else "less" if gap < 0 else "same"
            finding = say(f"finding-{topic}", value=value, gap=abs(gap), way=way, ending=ending)
            if gap and enough:
                clear = measure(result).clearly_differs(measure(first))
                finding += " " + say("not-luck" if clear else "maybe-luck")
            yield finding
        if not (enough or is_first):
            yield say("too-few")


def _rounded(measure: Measure, digits: int | None = None) -> dict[str, float]:
    return {name: round(value, digits) for name, value in measure._asdict().items()}
