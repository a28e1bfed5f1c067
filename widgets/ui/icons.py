"""Line icons for the controls, 24 wide, in the colour of their text."""

from functools import cache
from pathlib import Path

from markupsafe import Markup

from widgets.ui.markup import svg
from widgets.ui.shapes import read_drawings

_ICONS = read_drawings(Path(__file__).with_name("icons.svg"))


@cache
def icon(name: str) -> Markup:
    return svg(24, 24, _ICONS[name], class_="icon", aria_hidden=True)
