"""Playing an experiment in the background, so that the page can still answer Stop."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from threading import Condition, Thread

from rulesengine.core import Settings
from rulesengine.simulation.result import Simulation
from widgets.components.experiments.setting import play

_NEWS_SECONDS = 0.2

log = logging.getLogger("pasoapaso")


class Job:
    """The settings take turns, a batch each, so a run that is stopped can still compare them.

    `simulate` keeps its place on the stack, so each has a thread. Only one plays at a time.
    """

    def __init__(self, settings: Sequence[Settings], games: Sequence[int], seed: int) -> None:
        self._settings, self._games, self._seed = settings, games, seed
        self.played = [0] * len(settings)
        self._results: dict[int, Simulation] = {}
        self._turn = Condition()
        self._stopped = self.failed = False

    @property
    def results(self) -> list[Simulation]:
        """None at all if a setting failed, since the letters of the rest would shift."""
        return [] if self.failed else [self._results[each] for each in sorted(self._results)]

    def start(self, news: Callable[[], None], end: Callable[[], None]) -> Thread:
        """`news` is called a few times a second, and `end` once, whatever happens."""
        return _started(partial(self._watch, news, end))

    def stop(self) -> None:
        with self._turn:
            self._stopped = True
            self._turn.notify_all()

    def _watch(self, news: Callable[[], None], end: Callable[[], None]) -> None:
        try:
            for thread in [_started(partial(self._play, n)) for n in range(len(self._settings))]:
                while thread.is_alive():
                    news()
                    thread.join(_NEWS_SECONDS)
        except Exception:
            self._fail()
        end()

    def _play(self, index: int) -> None:
        try:
            settings, progress = self._settings[index], partial(self._take_turn, index)
            self._results[index] = play(settings, self._games[index], self._seed, progress)
        except Exception:
            self._fail()

    def _take_turn(self, index: int, played: int) -> bool:
        def may_go_on() -> bool:
            to_play = (n for n, games in enumerate(self._games) if self.played[n] < games)
            furthest_behind = min(to_play, key=self.played.__getitem__, default=index)
            return self._stopped or played == self._games[index] or furthest_behind == index

        with self._turn:
            self.played[index] = played
            self._turn.notify_all()
            self._turn.wait_for(may_go_on)
            return not self._stopped

    def _fail(self) -> None:
        log.exception("An experiment failed")
        self.failed = True
        self.stop()


def _started(work: Callable[[], None]) -> Thread:
    thread = Thread(target=work, name="pasoapaso-experiment", daemon=True)  # never holds up an exit
    thread.start()
    return thread
