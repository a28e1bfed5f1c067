"""What a person sees. Write `from widgets import Stepper`: many notebooks say
`import ipywidgets as widgets`, which would hide this package.
"""

from importlib import import_module as _import_module
from re import sub as _sub
from typing import TYPE_CHECKING as _TYPE_CHECKING

from rulesengine import Game as _Game
from widgets.games import picture as _picture

if _TYPE_CHECKING:
    from widgets.components.app import App
    from widgets.components.board import Board
    from widgets.components.class_report import ClassReport
    from widgets.components.controls import Controls
    from widgets.components.exercises import Exercises
    from widgets.components.experiments.panel import Experiments
    from widgets.components.experiments.report import compare
    from widgets.components.explanation import Explanation
    from widgets.components.language_switch import LanguageSwitch
    from widgets.components.lesson import Lesson
    from widgets.components.log import Log
    from widgets.components.odds import Odds
    from widgets.components.phase_strip import PhaseStrip
    from widgets.components.question import Question
    from widgets.components.quiz import Quiz
    from widgets.components.rules import Rules
    from widgets.components.stepper import Stepper

__all__ = [
    "App",
    "Board",
    "ClassReport",
    "Controls",
    "Exercises",
    "Experiments",
    "Explanation",
    "LanguageSwitch",
    "Lesson",
    "Log",
    "Odds",
    "PhaseStrip",
    "Question",
    "Quiz",
    "Rules",
    "Stepper",
    "compare",
]

_HOMES = {"Experiments": "experiments.panel", "compare": "experiments.report"}

_Game.painter = _picture


def __getattr__(name: str) -> object:
    # Jupyter is imported only when a widget is asked for: screens and the command run without it.
    if name not in __all__:
        raise AttributeError(f"module 'widgets' has no attribute {name!r}")
    home = _HOMES.get(name) or _sub(r"\B(?=[A-Z])", "_", name).lower()
    return getattr(_import_module(f"widgets.components.{home}"), name)


def __dir__() -> list[str]:
    """So that Tab completes the names in a notebook."""
    return __all__
