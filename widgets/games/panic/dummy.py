"""The wooden dummy, drawn upright around x = 0 from y = 10 to y = 280."""

from functools import cache
from itertools import starmap

from widgets.ui import Markup, el, joined
from widgets.ui.shapes import INK, at, disc, line, tile

WOOD, JOINT, GRAIN = "#f2c98d", "#c98f4e", "#8a5a2b"

_FACES = {
    "calm": "M-8-3v2M8-3v2M-6 9q6 4 12 0",
    "worried": "M-8-2v2M8-2v2M-12-8l7-3M12-8l-7-3M-6 12q6-5 12 0",
    "asleep": "M-12-2q4 4 8 0M4-2q4 4 8 0M-2 10h4",
    "happy": "M-12-1q4-6 8 0M4-1q4-6 8 0M-9 7q9 10 18 0",
    "out": "M-12-6l7 7M-5-6l-7 7M5-6l7 7M12-6l-7 7M-5 11h10",
}
# Where each limb comes to rest once it is loose.
_LOOSE = {
    "head": "translate(52 -3) rotate(24 0 34)",
    "left-arm": "translate(-22 32) rotate(38 -42 112)",
    "right-arm": "translate(12 30) rotate(-4 42 112)",
    "left-leg": "translate(-8 14) rotate(16 -16 218)",
    "right-leg": "translate(8 14) rotate(-16 16 218)",
}


def _wood(path: str, width: int) -> Markup:
    return joined(line(path, GRAIN, width + 3), line(path, WOOD, width))


def _ball(x: float, y: float, radius: float) -> Markup:
    return disc(radius, JOINT, x, y, stroke=GRAIN, stroke_width=1.5)


def head(mood: str) -> Markup:
    cheeks = (disc(3.5, "#ee9d7c", x, 6) for x in (-15, 15))
    skull = disc(24, WOOD, stroke=GRAIN, stroke_width=1.5)
    return joined(skull, cheeks, line(_FACES[mood], INK, 2.4))


def _arm(side: int) -> Markup:
    return joined(
        _wood(f"M{41 * side} 108L{44 * side} 134", 14),
        _wood(f"M{45 * side} 150L{47 * side} 170", 12),
        _ball(44.5 * side, 142, 6),
        disc(8, WOOD, 48 * side, 182, stroke=GRAIN, stroke_width=1.5),
    )


def _leg(side: int) -> Markup:
    return joined(
        _wood(f"M{16 * side} 200L{17 * side} 222", 19),
        _wood(f"M{17 * side} 244L{17 * side} 263", 15),
        _ball(17 * side, 234, 7.5),
        _wood(f"M{16 * side} 274H{27 * side}", 10),
    )


def _trunk() -> Markup:
    chest = "M-22 80H22Q33 80 31 94L24 132Q22 142 12 142H-12Q-22 142-24 132L-31 94Q-33 80-22 80Z"
    joints = [(0, 68, 9), (0, 147, 12), (-39, 93, 9), (39, 93, 9), (-16, 186, 9), (16, 186, 9)]
    return joined(
        (_ball(*joint) for joint in joints),
        el("path", d=chest, fill=WOOD, stroke=GRAIN, stroke_width=1.5),
        line("M-14 94q-4 16 0 32M4 92q7 12 2 22M16 100q2 14-3 28", JOINT, 1.2, opacity=0.6),
        tile(54, 28, 11, WOOD, 0, 167, stroke=GRAIN, stroke_width=1.5),
    )


@cache
def dummy(mood: str, lost: frozenset[str] = frozenset()) -> Markup:
    """Left and right are the viewer's, so that "left arm" is on the left of the screen."""
    limbs = {"left-arm": _arm(-1), "right-arm": _arm(1), "left-leg": _leg(-1), "right-leg": _leg(1)}

    def placed(name: str, limb: Markup) -> Markup:
        loose = {"transform": _LOOSE[name], "opacity": 0.7} if name in lost else {}
        return el("g", limb, class_="limb", **loose)

    return joined(_trunk(), placed("head", at(0, 36, head(mood))), starmap(placed, limbs.items()))
