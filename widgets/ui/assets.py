"""The JavaScript and CSS that show a frame, the same in Jupyter and in the static edition."""

from pathlib import Path

_STATIC = Path(__file__).with_name("static")
_SCRIPTS = ("morph", "follow", "camera", "hop", "storage", "files", "journal", "view")
_SHEETS: tuple[str, ...] = ("base", "play", "panic", "zombies", "plain")
_SHEETS += ("pages", "course", "reference", "odds", "table")


def script() -> str:
    """One module, since anywidget loads it from a blob, where an import has nowhere to go."""
    return _joined(_SCRIPTS, "js")


def style_sheet() -> str:
    return _joined(_SHEETS, "css")


def _joined(names: tuple[str, ...], suffix: str) -> str:
    return "\n".join((_STATIC / f"{name}.{suffix}").read_text(encoding="utf-8") for name in names)
