"""Opening a long save: beside playing that game, and beside opening its first quarter."""

import gc
from collections.abc import Callable, Iterator
from functools import partial
from time import process_time

from benchmarks.figure import Figure
from rulesengine import Game
from rulesengine.core.registry import REGISTRY
from rulesengine.files.components import components_toml
from rulesengine.game import saved

_REPEATS = 7


def _calm_panic() -> Game:
    """With our own pieces it is over in about 100 entries. These keep the saws away."""
    pieces = components_toml(REGISTRY["panic"], "en")
    for old, new in {
        "advances = 4": "advances = 8",
        "saw = 10": "saw = 0",
        "clock = 8": "clock = 0",
        "[1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4]": str([1] * 21),
    }.items():
        pieces = pieces.replace(old, new)
    return Game("panic", 6, seed=0, components=pieces.encode())


def _least_times(*jobs: Callable[[], object]) -> list[float]:
    """In ms of processor time. The jobs take turns, so that a busy machine slows all alike."""

    def once(job: Callable[[], object]) -> float:
        gc.collect()
        started = process_time()
        job()
        return 1000 * (process_time() - started)

    rounds = [[once(job) for job in jobs] for _ in range(_REPEATS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def _figures(name: str, new: Callable[[], Game], entries: int) -> Iterator[Figure]:
    game = new().go(entries)
    assert game.cursor == entries, "the game has ended too soon"
    whole, quarter = (saved(each).encode() for each in (game, new().go(entries // 4)))
    del game
    playing, opening, opening_less = _least_times(
        lambda: new().go(entries), partial(Game.load, whole), partial(Game.load, quarter)
    )
    title = f"open {entries:,} entries of {name}"
    yield Figure(f"{title}, against playing them", "ms", opening, playing, at_most=0.5)
    yield Figure(f"{title}, against a quarter of them", "ms", opening, opening_less, at_most=5)


def opening() -> Iterator[Figure]:
    zombies = partial(Game, "zombies", 12, seed=1, bots="random")
    yield from _figures("Zombies!!!", zombies, 10_000)
    yield from _figures("Panic", _calm_panic, 1_000)
