"""Looks after a learner's progress, which lives in the browser. static/storage.js is its hands."""

import os

from rulesengine import PasoError
from rulesengine.teaching.progress import Progress, ProgressError, check_size
from widgets.ui.files import Download, Upload

_FILE_NAME = "pasoapaso-progress.json"


def on_binder() -> bool:
    return any(name.startswith("BINDER_") for name in os.environ)


class Keeper:
    def __init__(self) -> None:
        self.progress = Progress()
        self.blocked = False
        self.unreadable: PasoError | None = None  # what is stored, which is then left as it is
        self._errands: dict[str, object] = {}

    def found(self, stored: object) -> None:
        """What the browser holds now: text, which another tab may have written, or no access."""
        self.blocked = not isinstance(stored, str)
        if isinstance(stored, str):
            try:
                self.progress, self.unreadable = (
                    Progress.loads(stored) if stored else Progress(),
                    None,
                )
            except ProgressError as error:
                self.unreadable = error

    def save(self) -> None:
        if not self.unreadable:
            self._errands["store"] = self.progress.dumps()

    def export(self) -> None:
        self._errands["download"] = Download(_FILE_NAME, self.progress.dumps())._asdict()

    def take_in(self, file: Upload) -> None:
        """Add a file's progress to what there is."""
        check_size(file.size)
        self.progress = self.progress.merged(Progress.loads(file.content))
        self.save()

    def reset(self) -> None:
        self.progress, self.unreadable = Progress(), None
        self.save()

    def errands(self) -> dict[str, object]:
        """What the next frame asks of the browser. Each is asked once."""
        errands, self._errands = self._errands, {}
        return errands
