"""The time to work out the odds at a decision and draw them, over real games."""

from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import quantiles
from time import perf_counter
from typing import Any

from benchmarks.figure import Figure
from rulesengine import Game
from rulesengine.core.asks import Choice
from rulesengine.teaching.scenario import careful_choice
from widgets.games import view_for
from widgets.screens.play.odds import odds_panel
from widgets.ui.game_view import Scene
from widgets.ui.words import Words

_DECISIONS, _BUDGET_MS = 400, 100
_TABLES: dict[str, tuple[str, int, dict[str, Any]]] = {
    "Panic, 3 players": ("panic", 3, {}),
    "Panic, 6 players in last one lives": ("panic", 6, {"mode": "last", "set_size": 4}),
    "Zombies!!!, 3 players": ("zombies", 3, {}),
    "Zombies!!!, 12 players with all five expansions": ("zombies", 12, {"expansions": "all"}),
}


def at_decisions() -> Iterator[Figure]:
    for name, table in _TABLES.items():
        timings = _timings(*table)
        times = [next(timings) for _ in range(_DECISIONS)]
        name = f"odds at the 95th percentile, {name} (the slowest took {max(times):.0f} ms)"
        yield Figure(name, "ms", quantiles(times, n=20)[-1], _BUDGET_MS, at_most=1)


def _timings(name: str, players: int, options: dict[str, Any]) -> Iterator[float]:
    """Careful play, with any legal answer picked but not yet made at each decision."""
    random = Random(1)
    for seed in count():
        game = Game(name, players, seed, bots=None, **options)
        view = view_for(game.box)
        while isinstance(choice := game.end().ask, Choice):
            if odds := view.odds.get(choice.prompt.key):
                picked, _ = view.preview(choice, random.choice(choice.options))
                scene = Scene.of(game, None, choice, picked)
                started = perf_counter()
                odds_panel(odds(scene, choice), Words(view.text, ("en",)))
                yield 1000 * (perf_counter() - started)
            game.answer(careful_choice(game, choice)[0])
