"""What all the widgets of a kernel share."""

import asyncio
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import RLock
from typing import Any
from weakref import WeakSet

IN_A_BROWSER = sys.platform == "emscripten"  # JupyterLite, which has no threads and no matplotlib
_PAUSE = 0.08  # seconds, by when the page has shown a frame


class Notebook:
    def __init__(self) -> None:
        self.widgets: WeakSet[Any] = WeakSet()
        self.lang: str | None = None  # once a `LanguageSwitch` has been used
        self._lock, self._depth = RLock(), 0
        self._waiting: dict[Callable[[], None], None] = {}
        self._paused: asyncio.TimerHandle | None = None

    @contextmanager
    def changing(self) -> Iterator[None]:
        """One change at a time, from any thread."""
        with self._lock:
            self._depth += 1
            try:
                yield
            finally:
                try:
                    while self._depth == 1 and self._waiting:
                        del self._waiting[job := next(iter(self._waiting))]
                        job()
                finally:
                    self._depth -= 1

    def afterwards(self, job: Callable[[], None]) -> None:
        """Once the change under way is complete, and only once, however often it is asked for."""
        with self.changing():
            self._waiting[job] = None

    def in_a_pause(self, job: Callable[[], None]) -> None:
        """Shortly, unless another press comes first. Outside a kernel, never."""
        if self._paused:
            self._paused.cancel()
        with suppress(RuntimeError):
            self._paused = asyncio.get_running_loop().call_later(_PAUSE, self.afterwards, job)


NOTEBOOK = Notebook()
