"""The Python that the browser needs: ours, and the libraries as they are installed here."""

import re
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from babel import Locale

from rulesengine.core.text import LANGUAGES

_STEMMERS = [f"{str(Locale(lang).english_name).lower()}_stemmer.py" for lang in LANGUAGES]
_LOCALES = [f"locale-data/{name}.dat" for name in ("root", *LANGUAGES)]

LIBRARIES = {
    "attrs": ("attr", "*.py"),
    "babel": ("babel", "*.py", "localtime/*.py", "global.dat", *_LOCALES),
    "charset-normalizer": ("charset_normalizer", "*.py"),  # its C modules are optional
    "fluent.runtime": ("fluent.runtime", "*.py"),
    "fluent.syntax": ("fluent.syntax", "*.py"),
    "markupsafe": ("markupsafe", "*.py"),  # without its C module, it falls back on Python
    "pytz": ("pytz", "*.py"),  # Fluent imports it, but no text of ours has a time in it
    "snowballstemmer": ("snowballstemmer", "among.py", "basestemmer.py", *_STEMMERS),
    "tomlkit": ("tomlkit", "*.py"),
    "typing_extensions": ("typing_extensions",),
}
"""For each distribution, its module and which of that module's files are wanted."""

_OUR_FILES = ("**/*.py", "**/*.ftl", "**/*.toml", "**/*.json", "**/*.css", "**/*.svg")
_NOT_FOR_BROWSERS = re.compile(
    r"widgets/(command|components|hosting/(jupyter|notebooks|server)|notebooks|ui/static)/"
)


def python_files() -> dict[str, bytes]:
    """By their paths under site-packages."""
    wanted = [*LIBRARIES.values(), ("rulesengine", *_OUR_FILES), ("widgets", *_OUR_FILES)]
    files = {
        name: path.read_bytes()
        for module, *patterns in wanted
        for name, path in _files_of(module, patterns)
        if not _NOT_FOR_BROWSERS.match(name) and "/." not in name
    }
    files["snowballstemmer/__init__.py"] = b""  # its own imports every language
    return files


def widget_files() -> dict[str, bytes]:
    """What a notebook needs besides: the widgets, with their scripts and style sheets."""
    found = _files_of("widgets", ["components/**/*.py", "components/**/*.css", "ui/static/*"])
    return {name: path.read_bytes() for name, path in found}


def _files_of(module: str, patterns: list[str]) -> Iterator[tuple[str, Path]]:
    spec = find_spec(module)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(module)
    origin = Path(spec.origin)
    if not spec.submodule_search_locations:  # a plain module, which is one file
        yield origin.name, origin
    place = origin.parent
    for pattern in patterns:
        for path in place.glob(pattern):
            yield f"{module.replace('.', '/')}/{path.relative_to(place).as_posix()}", path
