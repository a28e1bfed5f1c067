"""Sharing games out in batches: here, or to the workers of any executor."""

import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent import futures
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import ExitStack, closing, contextmanager
from io import BytesIO
from pathlib import Path
from threading import Thread, current_thread, main_thread
from time import perf_counter
from types import FunctionType
from typing import Any

from rulesengine.core import Box, PasoError, Settings
from rulesengine.core.errors import check_type
from rulesengine.core.options import OptionValue
from rulesengine.core.settings import USUAL_BOT, Bots, Players, whole_number
from rulesengine.files.components import box_with
from rulesengine.files.formats import Source
from rulesengine.simulation.result import Simulation
from rulesengine.simulation.totals import Batch, Totals, play_batch

MOST_GAMES = 10**9
MOST_WORKERS = 61  # Windows allows no more
MOST_KEPT = 10_000  # games whose results are kept for `rows`, so that memory stays flat

_BATCH_SECONDS = 0.1  # short enough to stop promptly, and long enough to be worth sending
_IN_FLIGHT = 128  # batches

OnProgress = Callable[[int], object]
"""Takes the number of games played so far. If it returns False, the simulation stops there."""


def simulate(
    game: str | Box[Any],
    games: int = 1000,
    players: Players = None,
    seed: int | None = None,
    *,
    bots: Bots = USUAL_BOT,
    components: Source | None = None,
    workers: int = 1,
    executor: Executor | None = None,
    progress: OnProgress | None = None,
    **options: OptionValue,
) -> Simulation:
    """Play many games. The first is the one that `Game` plays with the same arguments.

    `workers` processes share them, or else any `executor`. The totals are the same either way.
    """
    settings = Settings.check(box_with(game, components), players, seed, bots, options)
    games = whole_number("games", games, 1, MOST_GAMES)
    workers = whole_number("workers", workers, 1, MOST_WORKERS)
    if None in settings.bots:
        raise PasoError("error-needs-bots", valid=", ".join(settings.box.bots))
    check_type(executor, Executor | None, "Executor")
    check_type(progress, Callable | None, "Callable")
    if executor and workers > 1:
        raise PasoError("error-workers")
    totals, started = Totals([] if games <= MOST_KEPT else None), perf_counter()
    with ExitStack() as stack:
        if workers > 1:
            pool = futures.ProcessPoolExecutor(min(workers, games), initializer=_become_a_worker)
            executor = stack.enter_context(pool)
        batches = _there(executor, settings, games) if executor else _here(settings, games)
        for batch in stack.enter_context(closing(batches)):
            totals.add(batch)
            if progress and progress(totals.games) is False:
                break
    return Simulation.of(settings, totals, perf_counter() - started)


class _Portions:
    """The games' numbers, in ranges that grow to what is played in `_BATCH_SECONDS`."""

    def __init__(self, games: int) -> None:
        self._games, self._played, self._seconds = games, 0, 1e-9

    def __iter__(self) -> Iterator[range]:
        first = 0
        while first < self._games:
            size = max(1, min(self._played, int(_BATCH_SECONDS * self._played / self._seconds)))
            yield range(first, first := min(first + size, self._games))

    def timed(self, batch: Batch) -> Batch:
        self._played += len(batch.results)
        self._seconds += batch.seconds
        return batch


def _here(settings: Settings, games: int) -> Generator[Batch, None, None]:
    portions = _Portions(games)
    for numbers in portions:
        yield portions.timed(play_batch(settings, numbers))


def _there(executor: Executor, settings: Settings, games: int) -> Generator[Batch, None, None]:
    _check_sendable(executor, settings)
    portions = _Portions(games)
    waiting: deque[Future[Batch]] = deque()
    try:
        for numbers in portions:
            with _uninterrupted():
                waiting.append(executor.submit(play_batch, settings, numbers))
            if len(waiting) == _IN_FLIGHT:
                yield portions.timed(waiting.popleft().result())
        while waiting:
            yield waiting.popleft().result()
    except BrokenExecutor:
        raise PasoError("error-worker-lost") from None
    finally:
        for future in reversed(waiting):
            future.cancel()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl+C waits until the end. Inside `submit`, it can leave a pool's queue locked for good."""
    usual = signal.getsignal(signal.SIGINT)
    if usual is None or current_thread() is not main_thread():
        yield
        return
    pressed = []
    signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if pressed:
            signal.raise_signal(signal.SIGINT)


class _Sender(pickle.Pickler):
    """It notes the functions and classes that a worker would have to find in `__main__`."""

    def __init__(self) -> None:
        super().__init__(BytesIO())
        self.from_main: list[str] = []

    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, FunctionType | type) and thing.__module__ == "__main__":
            self.from_main.append(thing.__qualname__)
        return NotImplemented


def _check_sendable(executor: Executor, settings: Settings) -> None:
    if not isinstance(executor, futures.ProcessPoolExecutor):  # slow, so imported on first use
        return
    sender = _Sender()
    try:
        sender.dump(settings)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise PasoError("error-unsendable", cause=str(error)) from None
    # A forked worker has all that we have. Any other runs the main script again, if there is one.
    context = getattr(executor, "_mp_context", None)
    script = getattr(sys.modules["__main__"], "__file__", "")
    forks = context is None or context.get_start_method() == "fork"
    if sender.from_main and not forks and not Path(script).is_file():
        raise PasoError("error-cell-bot", value=sender.from_main[0])


def _become_a_worker() -> None:
    """Ctrl+C reaches it too, and is left to its parent. If that one is killed, it goes as well."""
    from multiprocessing import parent_process  # a browser's Python has none

    def go_with_the_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=go_with_the_parent, daemon=True).start()
