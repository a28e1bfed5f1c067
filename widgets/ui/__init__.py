"""What screens are made of: markup, words, `Screen`, the navigator and the browser's store."""

from markupsafe import Markup

from widgets.ui.actions import action
from widgets.ui.icons import icon
from widgets.ui.markup import Child, Regions, button, classes, el, joined, slot, svg
from widgets.ui.navigator import Navigator
from widgets.ui.screen import Screen
from widgets.ui.words import Words

__all__ = [
    "Child",
    "Markup",
    "Navigator",
    "Regions",
    "Screen",
    "Words",
    "action",
    "button",
    "classes",
    "el",
    "icon",
    "joined",
    "slot",
    "svg",
]
