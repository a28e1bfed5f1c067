"""The JavaScript and CSS that show a frame, the same in Jupyter and in the static edition.

A widget names its `needs`, and carries only the scripts and the sheets that have those names.
"""

import re
from collections.abc import Collection
from functools import cache
from importlib.resources import files
from pathlib import Path

from rulesengine.core import REGISTRY
from widgets.ui.notices import binder_link

_STATIC = Path(__file__).with_name("static")
_SCRIPTS = ("morph", "follow", "camera", "hop", "files", "store", "address", "kernel", "sheets")
_BEFORE_GAMES = ("base", "header", "strip", "talk", "prompt", "controls", "log", "board", "play")
_AFTER_GAMES = (
    "plain",
    "pages",
    "course",
    "reference",
    "odds",
    "table",
    "notebook",
    "exporting",
    "report",
    "phone",
)
_RANK_AFTER_GAMES = 100  # the kernels of one page may have different games
_INDENTS_AND_COMMENTS = re.compile(
    r"^\s*(?://.*\n|/\*(?s:.*?)\*/\n?)?|(?<=[;{}]) (?://[^\n`\"]*|/\* [^*\n]*\*/)$", re.MULTILINE
)

ALWAYS = frozenset({"base", "notebook", "morph", "follow", "kernel", "sheets"})
BOARD = frozenset(
    {"board", "talk", "prompt", "controls", "odds", "table", "plain", "camera", "hop"}
)
PLAY = BOARD | {"strip", "log", "play", "phone", "files"}
RULES = PLAY | {"header", "pages", "reference"}
STUDY = PLAY | {"course", "exporting", "store"}
EVERYTHING = frozenset({*_SCRIPTS, *_BEFORE_GAMES, *_AFTER_GAMES}) - {"report"}  # the app has none


def script(needs: Collection[str] = EVERYTHING) -> str:
    """One module, since anywidget loads it from a blob, where an import has nowhere to go."""
    names = [name for name in _SCRIPTS if name in needs] + ["binder"] * bool(binder_link())
    return "".join(_read(f"{name}.js") for name in (*names, "view"))


def sheets(needs: Collection[str], games: Collection[str]) -> dict[int, str]:
    """By their place in the cascade."""
    before, after = (
        [_read(f"{name}.css") if name in needs else "" for name in names]
        for names in (_BEFORE_GAMES, _AFTER_GAMES)
    )
    own = [sheet_of(game, "style") if game in games else "" for game in REGISTRY]
    ranked = (*enumerate([*before, *own]), *enumerate(after, _RANK_AFTER_GAMES))
    return {rank: text for rank, text in ranked if text}


def style_sheet() -> str:
    return "".join(sheets(EVERYTHING, REGISTRY).values())


def sheet_of(game: str, name: str) -> str:
    """A style sheet in a game's own folder, if it has that one."""
    if game not in REGISTRY:
        return ""
    sheet = files(REGISTRY.view_packages[game]) / f"{name}.css"
    return sheet.read_text(encoding="utf-8") if sheet.is_file() else ""


@cache
def _read(name: str) -> str:
    return _INDENTS_AND_COMMENTS.sub("", (_STATIC / name).read_text(encoding="utf-8"))
