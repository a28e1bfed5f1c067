"""A learner's progress, which the browser keeps and any of its tabs may add to."""

from rulesengine.core import PasoError
from rulesengine.teaching.progress import Progress, ProgressError
from widgets.ui.store import Store

_SLOT = "progress"


class ProgressStore:
    def __init__(self, store: Store) -> None:
        self._store, self._text, self._progress = store, "", Progress()
        self._error: PasoError | None = None

    def _read(self) -> None:
        if (text := self._store.text(_SLOT)) != self._text:
            self._text, self._error = text, None
            try:
                self._progress = Progress.loads(text) if text else Progress()
            except ProgressError as error:
                self._error = error

    @property
    def progress(self) -> Progress:
        self._read()
        return self._progress

    @property
    def unreadable(self) -> PasoError | None:
        """Why what is stored cannot be read. It is then left as it is."""
        self._read()
        return self._error

    @property
    def blocked(self) -> bool:
        return _SLOT in self._store.blocked

    def save(self, progress: Progress | None = None) -> None:
        self._progress = progress or self.progress
        if not self.unreadable:
            self._text = self._progress.dumps()
            self._store.keep_text(_SLOT, self._text)

    def reset(self) -> None:
        self._read()
        self._error = None
        self.save(Progress())
