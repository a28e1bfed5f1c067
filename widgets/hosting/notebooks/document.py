"""A notebook's file, read as a page: its cells with no outputs, and its prose as HTML."""

import mimetypes
from base64 import b64encode
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit
from warnings import catch_warnings

import nbformat
from bs4 import BeautifulSoup
from jinja2 import pass_context
from nbconvert.filters.markdown_mistune import InvalidNotebook, IPythonRenderer, MarkdownWithMath

from rulesengine.core import shown
from rulesengine.core.text import LANGUAGES
from rulesengine.files.fields import FileError
from rulesengine.files.formats import Format, name_of, parse_json, read_bytes
from widgets.hosting.notebooks.wording import NotebookError

NOTEBOOK_ONLY = "notebook-only"  # the tag of a cell that a page leaves out

_FILE = Format("notebook", 50_000_000, parse_json, needs_header=False)
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


class _Renderer(IPythonRenderer):
    """Marks each formula, for an export to find."""

    def inline_math(self, body: str) -> str:
        return f'<span class="math">{super().inline_math(body)}</span>'

    def block_math(self, body: str) -> str:
        return f'<span class="math">{super().block_math(body)}</span>'


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def notebook(self) -> Any:
        """Read when it is first needed, and only then: what was checked is what is served."""
        notebook = read_notebook(self.path)
        notebook.metadata.pop("widgets", None)
        notebook.metadata.kernelspec = nbformat.from_dict(_KERNEL)
        for cell in notebook.cells:
            if cell.cell_type == "code":
                cell.outputs, cell.execution_count = [], None
            elif cell.cell_type == "markdown" and not is_hidden(cell):
                prose = self._prose(cell)
                cell.metadata.html = str(prose)
                if prose.h1:
                    notebook.metadata.setdefault("title", prose.h1.get_text().removesuffix("¶"))
        return notebook

    def links(self) -> Iterator[str]:
        """The files that its page links to, from its own folder."""
        for cell in self.notebook.cells:
            html = cell.metadata.get("html", "") if not is_hidden(cell) else ""
            for link in BeautifulSoup(html, "html.parser").select("a[href]"):
                yield from filter(None, [local_file(str(link["href"]))])
        if book := self.notebook.metadata.get("book"):  # the app's link to it
            yield from (str(book).replace("{lang}", lang) for lang in LANGUAGES)

    def _prose(self, cell: Any) -> BeautifulSoup:
        """With the pictures that it names inside it, since no other file goes with a page."""
        renderer = _Renderer(escape=False, attachments=cell.get("attachments", {}))
        try:
            html = MarkdownWithMath(renderer=renderer).render(cell.source)
        except InvalidNotebook as error:  # a picture that was pasted in has gone
            damaged = NotebookError("error-not-notebook.damaged", cause=str(error))
            raise damaged.about(self.path) from None
        prose = BeautifulSoup(html, "html.parser")
        for image in prose.select("img[src]"):
            path = self.path.parent / local_file(str(image["src"]))
            kind = mimetypes.guess_type(path)[0] or ""
            if kind.startswith("image/") and path.is_file():
                image["src"] = f"data:{kind};base64,{b64encode(path.read_bytes()).decode()}"
        return prose


@pass_context
def prose_html(context: Any, source: str) -> str:
    """For a template, in place of nbconvert's `markdown2html`."""
    return str(context["cell"].metadata.html)


def is_hidden(cell: Any) -> bool:
    return NOTEBOOK_ONLY in cell.metadata.get("tags", ())


def local_file(address: str) -> str:
    """Empty for a link to another site, to the server's root or to a place in the same page."""
    try:
        parts = urlsplit(address)
    except ValueError:
        return ""
    return "" if parts.scheme or address.startswith("/") else unquote(parts.path)


def read_notebook(path: Path) -> Any:
    try:
        content = read_bytes(path, _FILE.largest + 1)
        _FILE.check_size(len(content))
        notebook = _parsed(_FILE.text_of(content))
    except FileError as error:
        error.file = name_of(path)
        raise
    language = str(notebook.metadata.get("kernelspec", {}).get("language", "python"))
    if not language.lower().startswith("python"):
        raise NotebookError("error-language", language=shown(language)).about(path)
    return notebook


def _parsed(text: str) -> Any:
    flaws: dict[str, Any] = {}
    try:
        with catch_warnings(action="ignore"):  # of cells with no id, which get one
            notebook = nbformat.reads(text, 4, flaws)
    except Exception:  # nbformat raises whatever a strange file leads to
        is_one = '"cells"' in text[:200]
        raise NotebookError("error-not-notebook" + ".cut-off" * is_one) from None
    if flaw := flaws.get("ValidationError"):
        raise NotebookError("error-not-notebook.damaged", cause=shown(flaw.message))
    return notebook
