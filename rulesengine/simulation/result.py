"""What a simulation found."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import sqrt
from statistics import NormalDist
from typing import Any

from rulesengine.core import Settings
from rulesengine.core.settings import chosen_language, whole_number
from rulesengine.game import Game, game_of
from rulesengine.simulation.totals import Result, Totals, play_batch, seed_of

_Z = NormalDist().inv_cdf(0.975)  # for 95% confidence

Interval = tuple[float, float]


@dataclass(frozen=True)
class Simulation:
    games: int
    endings: dict[str, float]  # share of all players, commonest first
    mean_rounds: float
    inputs: int  # decisions plus chance events
    seconds: float = field(compare=False)
    rules: dict[str, int] = field(repr=False)  # times applied, in the order of the game's rules
    lengths: dict[int, int] = field(repr=False)  # how many games took so many rounds
    settings: Settings = field(repr=False, compare=False)
    _results: Sequence[Result] | None = field(repr=False, compare=False)

    @classmethod
    def of(cls, settings: Settings, totals: Totals, seconds: float) -> "Simulation":
        applied = totals.applied
        endings = sorted(totals.endings.items(), key=lambda each: (-each[1], each[0]))
        return cls(
            games=totals.games,
            endings={ending: count / totals.endings.total() for ending, count in endings},
            mean_rounds=sum(rounds * n for rounds, n in totals.lengths.items()) / totals.games,
            inputs=totals.inputs,
            seconds=seconds,
            rules={rule: applied[rule] for rule in settings.box.rules if applied[rule]},
            lengths=dict(sorted(totals.lengths.items())),
            settings=settings,
            _results=totals.results and tuple(totals.results),
        )

    def share(self, *endings: str) -> float:
        return sum(self.endings.get(ending, 0) for ending in dict.fromkeys(endings))

    def interval(self, *endings: str) -> Interval:
        """Wilson's 95% interval for that share.

        It counts games and not players, whose endings are correlated, so it is a little too wide.
        """
        share, pull = min(self.share(*endings), 1), _Z**2 / self.games
        reach = sqrt(pull * share * (1 - share) + pull**2 / 4)
        low, high = ((share + pull / 2 + side * reach) / (1 + pull) for side in (-1, 1))
        return max(0, min(low, share)), min(1, max(high, share))

    def rounds_interval(self) -> Interval:
        """The 95% interval for `mean_rounds`."""
        squares = sum(n * (rounds - self.mean_rounds) ** 2 for rounds, n in self.lengths.items())
        reach = _Z * sqrt(squares / max(self.games - 1, 1) / self.games)
        return max(0, self.mean_rounds - reach), self.mean_rounds + reach

    def rows(self) -> list[dict[str, Any]]:
        """One for each player of each game, as `pandas.DataFrame` takes them.

        A run that was too long to keep them plays its games again.
        """
        settings = self.settings
        results = self._results or play_batch(settings, range(self.games)).results
        return [
            {"seed": seed_of(settings, number), "rounds": rounds}
            | {"player": player, "bot": str(bot), "ending": ending}
            for number, (rounds, endings) in enumerate(results)
            for player, bot, ending in zip(settings.names, settings.bots, endings, strict=True)
        ]

    def game(self, seed: int, lang: str | None = None) -> Game:
        """The game with a row's seed, at its start, to step through."""
        settings = replace(self.settings, seed=whole_number("seed", seed, 0))
        return game_of(settings, chosen_language(lang))
