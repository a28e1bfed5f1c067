"""The JavaScript and CSS that show a frame, the same in Jupyter and in the static edition."""

from importlib.resources import files
from pathlib import Path

from rulesengine.core.registry import REGISTRY

_STATIC = Path(__file__).with_name("static")
_SCRIPTS = ("morph", "follow", "camera", "hop", "storage", "files", "journal", "view")
_BEFORE_GAMES = ("base", "play")
_AFTER_GAMES = ("plain", "pages", "course", "reference", "odds", "table")


def script() -> str:
    """One module, since anywidget loads it from a blob, where an import has nowhere to go."""
    return "\n".join((_STATIC / f"{name}.js").read_text(encoding="utf-8") for name in _SCRIPTS)


def style_sheet() -> str:
    sheets = (
        *(_STATIC / f"{name}.css" for name in _BEFORE_GAMES),
        *(files(package) / "style.css" for package in REGISTRY.view_packages.values()),
        *(_STATIC / f"{name}.css" for name in _AFTER_GAMES),
    )
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets if sheet.is_file())
