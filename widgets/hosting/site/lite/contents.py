"""The files that JupyterLite shows: our book, or a teacher's folder."""

import json
import os
from pathlib import Path

import nbformat

from widgets.hosting.notebooks.book import book_files
from widgets.hosting.notebooks.document import read_notebook
from widgets.hosting.site.folder import RECORD
from widgets.hosting.site.wording import SiteError
from widgets.ui.still import LIVE_VIEW

MOST_FILES, MOST_MEGABYTES = 1000, 100

_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_MADE_BY_TOOLS = ("__pycache__", "node_modules")
_MARKS = ("pyvenv.cfg", RECORD)  # of a virtual environment, and of a site


def contents(folder: Path | None) -> dict[str, bytes]:
    """By their paths in the folder. With none, the book's."""
    paths = book_files() if folder is None else _files_in(folder)
    try:
        return {
            name: _for_lite(path) if is_notebook(name) else path.read_bytes()
            for name, path in paths.items()
        }
    except OSError as error:
        raise SiteError("error-unread", file=str(error.filename), cause=error.strerror) from None


def is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")


def _files_in(folder: Path) -> dict[str, Path]:
    """Hidden files, and links to files elsewhere, are not published."""
    if not folder.is_dir():
        raise SiteError("error-notebooks-folder", folder=str(folder))
    found, size = {}, 0
    for place, inner, names in os.walk(folder):
        inner[:] = sorted(name for name in inner if _is_the_teachers(Path(place, name)))
        for path in (Path(place, name) for name in sorted(names) if not name.startswith(".")):
            if path.is_file() and not path.is_symlink():
                found[path.relative_to(folder).as_posix()] = path
                size += path.stat().st_size
        if len(found) > MOST_FILES or size > MOST_MEGABYTES * 10**6:
            limits = {"files": MOST_FILES, "megabytes": MOST_MEGABYTES}
            raise SiteError("error-notebooks-folder.big", folder=str(folder), **limits)
    if not any(map(is_notebook, found)):
        raise SiteError("error-notebooks-folder.empty", folder=str(folder))
    return found


def _is_the_teachers(folder: Path) -> bool:
    is_marked = any((folder / mark).exists() for mark in _MARKS)
    return not (folder.name.startswith(".") or folder.name in _MADE_BY_TOOLS or is_marked)


def _for_lite(path: Path) -> bytes:
    """With its kernel's name, and trusted as the rest of the site is, so that its pictures show."""
    notebook = read_notebook(path)
    notebook.metadata.kernelspec = nbformat.from_dict(_KERNEL)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.metadata.trusted = True
            for output in cell.outputs:  # it points at a kernel that is gone
                output.get("data", {}).pop(LIVE_VIEW, None)
    # Not nbformat's writer, which would drop the trust.
    return json.dumps(notebook, ensure_ascii=False).encode(errors="replace")
