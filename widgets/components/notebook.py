"""What all the widgets of a kernel share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Any
from weakref import WeakSet

IN_A_BROWSER = sys.platform == "emscripten"  # JupyterLite, which has no threads and no matplotlib


class Notebook:
    def __init__(self) -> None:
        self.widgets: WeakSet[Any] = WeakSet()
        self.lang: str | None = None  # once a `LanguageSwitch` has been used
        self._lock, self._depth = RLock(), 0
        self._waiting: dict[Callable[[], None], None] = {}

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


NOTEBOOK = Notebook()
