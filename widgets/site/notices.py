"""The licences of the third parties' code that a site carries, as one text."""

from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from rulesengine.core.text import LANGUAGES
from widgets.site.pyodide import VERSION
from widgets.site.sources import LIBRARIES
from widgets.site.wording import SITE_TEXT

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
    sections = (
        f"{rule}\n{title}\n{rule}\n\n{path.read_text(encoding='utf-8', errors='replace')}"
        for title, path in _licence_files()
    )
    return "\n\n".join([opening, *sections])


def _licence_files() -> Iterator[tuple[str, Path]]:
    for title, name in _RUNTIME.items():
        yield title, _TEXTS / name
    for name in LIBRARIES:
        library = distribution(name)
        own = [
            Path(file.locate())
            for file in library.files or ()
            if file.name.upper().startswith(("LICEN", "COPYING"))
        ]
        for path in own or [_TEXTS / _NOT_CARRIED[name]]:
            yield f"{name} {library.version}", path
