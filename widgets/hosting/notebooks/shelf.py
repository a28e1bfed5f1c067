"""The notebooks that a server gives out, by their addresses. It gives out no other file."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from rulesengine.core import shown
from widgets.hosting.notebooks.book import APP, BOOK, book_files
from widgets.hosting.notebooks.document import Document
from widgets.hosting.notebooks.wording import NotebookError

MOST_NOTEBOOKS = 200


class Shelf(NamedTuple):
    root: Path
    home: str  # the address of the one that visitors come to first
    documents: Mapping[str, Document]


def app_and_book() -> Shelf:
    paths = book_files(examples=False)
    return Shelf(BOOK, APP, {name: Document(path) for name, path in paths.items()})


def linked_from(path: Path, warn: Callable[[NotebookError], None]) -> Shelf:
    """That notebook, those that its prose links to, and so on. An unlinked one stays private."""
    found = {_absolute(path): Document(path)}
    for document in (waiting := list(found.values())):
        for link in dict.fromkeys(document.links()):
            target = Path(os.path.normpath(document.path.parent / link))
            if target.suffix.lower() != ".ipynb" or not os.path.isfile(target):  # noqa: PTH113
                warn(NotebookError("dead-link", link=shown(link)).about(document.path))
            elif _absolute(target) not in found:
                waiting.append(found.setdefault(_absolute(target), Document(target)))
        if len(found) > MOST_NOTEBOOKS:
            raise NotebookError("error-too-many", most=MOST_NOTEBOOKS).about(path)
    root = Path(os.path.commonpath([each.parent for each in found]))
    documents = {each.relative_to(root).as_posix(): found[each] for each in found}
    return Shelf(root, next(iter(documents)), documents)


def _absolute(path: Path) -> Path:
    """As a browser follows a link, which knows nothing of symbolic ones."""
    return Path(os.path.abspath(path))  # noqa: PTH100
