"""What is said about a notebook, and the error that speaks it."""

from pathlib import Path

from rulesengine.core import Catalog
from rulesengine.files.fields import FILE_TEXT, FileError
from rulesengine.files.formats import name_of

NOTEBOOK_TEXT = Catalog(Path(__file__).with_name("text"), FILE_TEXT)


class NotebookError(FileError):
    catalog = NOTEBOOK_TEXT

    def about(self, path: Path) -> "NotebookError":
        self.file = name_of(path)
        return self
