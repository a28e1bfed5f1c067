"""Our own notebooks: where they are, and a reader's copy of them."""

import shutil
from pathlib import Path

from rulesengine.core import shown
from widgets.hosting.notebooks.wording import NotebookError

_PACKAGE = Path(__file__).parent.parent.parent
# The wheel carries the notebooks inside the package; a checkout has them beside it.
BOOK = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"
APP = "app.ipynb"
START_PAGE = "{lang}/index.ipynb"

_NOTEBOOKS = ("*.ipynb", "[!.]*/*.ipynb")
_EXAMPLES = ("examples/*.py", "examples/*/*.toml", "examples/*/*.json")


def book_files(examples: bool = True) -> dict[str, Path]:
    """By their paths in the book's folder."""
    patterns = (*_NOTEBOOKS, *(_EXAMPLES if examples else ()))
    paths = sorted(path for pattern in patterns for path in BOOK.glob(pattern))
    return {path.relative_to(BOOK).as_posix(): path for path in paths}


def is_ours(path: Path) -> bool:
    """Whether it is one of our notebooks, unedited."""
    namesakes = (each for each in book_files().values() if each.name == path.name)
    return path.read_bytes() in map(Path.read_bytes, namesakes)


def copy_book(folder: Path) -> list[Path]:
    """Copy the files that are missing. Gives the ones left alone because they differ from ours."""
    kept = []
    try:
        for name, source in book_files().items():
            if not (target := folder / name).exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, target)
            elif target.read_bytes() != source.read_bytes():
                kept.append(target)
    except OSError as error:
        name = shown(str(folder))
        raise NotebookError("error-copy", folder=name, cause=error.strerror) from None
    return kept


def trust_book() -> None:
    """Or JupyterLab would hide its pictures. Trust goes by content, so no edited copy gains it."""
    import nbformat
    from nbformat.sign import NotebookNotary

    with NotebookNotary() as notary:
        for path in book_files(examples=False).values():
            notary.sign(nbformat.read(path, 4))
