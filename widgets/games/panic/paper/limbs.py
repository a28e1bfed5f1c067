"""The dummy as a jigsaw: its head, arms and legs are rectangles cut from the one drawing."""

from typing import NamedTuple

from widgets.games.panic.dummy import dummy
from widgets.ui import Markup, el, joined
from widgets.ui.paper.drawing import cut_out, space
from widgets.ui.shapes import at

_SCALE = 0.5  # millimetres to a unit of the screen's drawing


class Limb(NamedTuple):
    """Its middle and its size in millimetres, from the top of the dummy's centre line."""

    x: float
    y: float
    width: float
    height: float


LIMBS = {
    "head": Limb(0, 18, 26, 26),
    "left-arm": Limb(-22.5, 72.75, 13, 45.5),
    "right-arm": Limb(22.5, 72.75, 13, 45.5),
    "left-leg": Limb(-9.5, 118.25, 16, 45.5),
    "right-leg": Limb(9.5, 118.25, 16, 45.5),
}


def trunk() -> Markup:
    """With an outline, and a faint picture, where each loose limb goes."""
    outlines = (
        at(x, y, space(name, width, height), el("g", _picture(name), opacity=0.18))
        for name, (x, y, width, height) in LIMBS.items()
    )
    return joined(at(0, 0, dummy("calm"), scale=_SCALE), outlines)


def loose(name: str) -> Markup:
    return cut_out(name, LIMBS[name].width, LIMBS[name].height, _picture(name))


def _picture(name: str) -> Markup:
    x, y, width, height = LIMBS[name]
    window = {"x": -width / 2, "y": -height / 2, "width": width, "height": height}
    view = f"{x - width / 2} {y - height / 2} {width} {height}"
    return el("svg", at(0, 0, dummy("calm"), scale=_SCALE), **window, viewBox=view)
