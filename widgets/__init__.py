"""What a person sees. Write `from widgets import Stepper`: many notebooks say
`import ipywidgets as widgets`, which would hide this package.
"""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from rulesengine import Game as _Game
from widgets.games import picture as _picture

if _TYPE_CHECKING:
    from widgets.anywidgets import App, Board, Exercises, Explanation, Lesson, PhaseStrip, Stepper

__all__ = ["App", "Board", "Exercises", "Explanation", "Lesson", "PhaseStrip", "Stepper"]

_Game.painter = _picture


def __getattr__(name: str) -> object:
    # Jupyter is imported only when a widget is asked for: screens and the command run without it.
    if name not in __all__:
        raise AttributeError(f"module 'widgets' has no attribute {name!r}")
    from widgets import anywidgets

    return getattr(anywidgets, name)
