"""Going to any moment of a very long game, from the message to the frame that answers it."""

from collections.abc import Iterator
from random import Random
from time import perf_counter

from benchmarks.figure import Figure
from rulesengine import Game
from widgets.screens.session import Session
from widgets.screens.tabs import StepperPage

_ENTRIES, _JUMPS, _BUDGET_MS = 10_000, 300, 200


def slowest_jump() -> Iterator[Figure]:
    games = (Game("zombies", 12, seed, bots="random").go(_ENTRIES) for seed in range(100))
    game = next(game for game in games if game.cursor == _ENTRIES)
    session, random, slowest = Session(StepperPage(game), "en"), Random(1), 0.0
    session.frame(whole=True)
    for cursor in (0, _ENTRIES, *random.sample(range(_ENTRIES), _JUMPS)):
        started = perf_counter()
        frame = session.receive({"action": "go", "value": str(cursor), "frame": 0})
        slowest = max(slowest, perf_counter() - started)
        if frame is None or frame["fault"] or game.cursor != cursor:
            raise RuntimeError(f"the jump to {cursor} failed")
    yield Figure("slowest jump in 10,000 entries", "ms", 1000 * slowest, _BUDGET_MS, at_most=1)
