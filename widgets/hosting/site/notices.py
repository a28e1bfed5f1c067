"""The licences of the third parties' code that a site carries, as one text."""

from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from rulesengine.core.text import LANGUAGES
from widgets.hosting.site.pyodide import VERSION
from widgets.hosting.site.sources import LIBRARIES
from widgets.hosting.site.wording import SITE_TEXT

_TEXTS = Path(__file__).with_name("licences")  # for those whose packages do not carry their own
_RUNTIME = {
    f"Pyodide {VERSION}, https://github.com/pyodide/pyodide/tree/{VERSION}": "MPL-2.0.txt",
    "Python, https://docs.python.org/3/license.html": "Python.txt",
    "Emscripten, https://github.com/emscripten-core/emscripten": "Emscripten.txt",
}
_NOT_CARRIED = {"fluent.runtime": "Apache-2.0.txt", "fluent.syntax": "Apache-2.0.txt"}


def licences() -> str:
    opening = "\n".join(SITE_TEXT.say(lang, "licences") for lang in LANGUAGES)
    rule = "=" * 79
    sections = (f"{rule}\n{title}\n{rule}\n\n{text}" for title, text in _texts())
    return "\n\n".join([opening, *sections])


def _texts() -> Iterator[tuple[str, str]]:
    for title, name in _RUNTIME.items():
        yield title, _read(_TEXTS / name)
    for name in LIBRARIES:
        library = distribution(name)
        own = [
            Path(file.locate())
            for file in library.files or ()
            if file.name.upper().startswith(("LICEN", "COPYING"))
        ]
        if not own and name in _NOT_CARRIED:
            own = [_TEXTS / _NOT_CARRIED[name]]
        # A system's package manager may have put the files elsewhere, and left only the name.
        stated = library.metadata.get_all
        named = stated("License-Expression") or stated("License")
        for text in [_read(path) for path in own if path.is_file()] or named or [""]:
            yield f"{name} {library.version}", text


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
