"""Playing a batch of games, and adding batches up."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any, NamedTuple

from rulesengine.core import Play, Settings
from rulesengine.core.autopilot import Autopilot
from rulesengine.core.settings import LARGEST_NUMBER

SEED_STRIDE = 1_000_003  # so that runs with nearby seeds share no game


def seed_of(settings: Settings, number: int) -> int:
    """Games are numbered from 0. A game's seed does not depend on its batch."""
    return (settings.seed + number * SEED_STRIDE) % (LARGEST_NUMBER + 1)


def play_out(settings: Settings, numbers: range, applied: dict[str, int]) -> Iterator[Any]:
    """Each game's last position. The rules that it cited are added to `applied`."""
    ruleset = settings.ruleset()
    for number in numbers:
        state = settings.box.start(settings.names)
        autopilot = Autopilot(settings, seed_of(settings, number))
        play = Play(state, ruleset, autopilot.answer, settings.round_cap, autopilot.heedful)
        while told := play.advance():
            applied[play.rule] += 1
            for rule in told.also:
                applied[rule] += 1
        yield state


class Result(NamedTuple):
    """How one game went."""

    rounds: int
    endings: tuple[str, ...]  # by seat


class Batch(NamedTuple):
    results: list[Result]
    applied: dict[str, int]
    inputs: int
    seconds: float


def play_batch(settings: Settings, numbers: range) -> Batch:
    """This is what a worker runs."""
    applied: dict[str, int] = defaultdict(int)
    results, inputs, started = [], 0, perf_counter()
    for state in play_out(settings, numbers, applied):
        endings = (state.endings.get(seat, "unfinished") for seat in range(len(state.names)))
        results.append(Result(state.round, tuple(endings)))
        inputs += state.chances + state.decisions
    return Batch(results, applied, inputs, perf_counter() - started)


@dataclass
class Totals:
    """Whole numbers only, so the totals are the same however the games were shared out."""

    results: list[Result] | None  # None if there will be too many to keep
    games: int = 0
    inputs: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    applied: Counter[str] = field(default_factory=Counter)
    _distinct: dict[Result, Result] = field(default_factory=dict)  # games that went alike share one

    def add(self, batch: Batch) -> None:
        self.games += len(batch.results)
        self.inputs += batch.inputs
        self.applied.update(batch.applied)
        self.lengths.update(result.rounds for result in batch.results)
        self.endings.update(ending for result in batch.results for ending in result.endings)
        if self.results is not None:
            self.results += (self._distinct.setdefault(each, each) for each in batch.results)
