"""The JavaScript and CSS that show a frame, the same in Jupyter and in the static edition."""

from importlib.resources import files
from pathlib import Path

from rulesengine.core import REGISTRY

_STATIC = Path(__file__).with_name("static")


def script() -> str:
    """One module, since anywidget loads it from a blob, where an import has nowhere to go."""
    return _joined("js", "morph", "follow", "camera", "hop", "files", "store", "address", "view")


def style_sheet() -> str:
    games = "".join(sheet_of(game, "style") for game in REGISTRY)
    rest = _joined("css", "plain", "pages", "course", "reference", "odds", "table")
    return _joined("css", "base", "play") + games + rest


def sheet_of(game: str, name: str) -> str:
    """A style sheet in a game's own folder, if it has that one."""
    sheet = files(REGISTRY.view_packages[game]) / f"{name}.css"
    return sheet.read_text(encoding="utf-8") if sheet.is_file() else ""


def _joined(suffix: str, *names: str) -> str:
    return "\n".join((_STATIC / f"{name}.{suffix}").read_text(encoding="utf-8") for name in names)
