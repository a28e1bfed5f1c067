"""The meter: the badge, the squares with their dice, the blackout, the gears and the marker."""

from functools import cache

from markupsafe import Markup

from widgets.art import Scene
from widgets.markup import el, joined
from widgets.panic import pieces
from widgets.panic.pieces import CREAM, GOLD, INK, NIGHT, RED, at, line, tile

PITCH, HEIGHT = 56, 92
_ROW = 55

_DICE_SPOTS = {
    1: [(0, 0)],
    2: [(-11, 0), (11, 0)],
    3: [(-11, 11), (11, 11), (0, -11)],
    4: [(-11, -11), (11, -11), (-11, 11), (11, 11)],
}


def width(scene: Scene) -> int:
    return PITCH * len(scene.state.parts.dice) + 8


def centre(square: int) -> float:
    return 4 + PITCH * (square + 0.5)


def meter(scene: Scene) -> Markup:
    table, parts = scene.state, scene.state.parts
    came_from = scene.before.marker
    trail = None
    if came_from != table.marker:
        trail = at(centre(came_from), 13, _arrow(table.marker - came_from), data_key=scene.cursor)
    marker = joined(
        tile(56, 68, 11, "none", stroke=INK, stroke_width=8),
        tile(56, 68, 11, "none", stroke=GOLD, stroke_width=5),
        el("path", d="M-12-52H12L0-33Z", fill=GOLD, stroke=INK, stroke_width=1.5),
    )
    return joined(
        _squares(parts.dice, parts.blackout, table.blackout is not None),
        el("g", trail),
        at(centre(table.marker), _ROW, marker, class_="slides"),
    )


def _arrow(direction: int) -> Markup:
    path = "M-14 0H22M14-7 22 0 14 7"
    return line(path, GOLD, 4, transform=f"scale({direction} 1)")


@cache
def _squares(dice: tuple[int, ...], blackout: int, blackout_counts: bool) -> Markup:
    def square(n: int) -> Markup:
        if n == 0:
            return joined(tile(52, 64, 9, "#1d4f9e"), pieces.badge())
        if n == len(dice) - 1:
            return joined(tile(52, 64, 9, "#8f231d"), pieces.gears())
        small_dice = [at(x, y, pieces.die(5), scale=0.78) for x, y in _DICE_SPOTS[dice[n]]]
        if n != blackout:
            return joined(tile(52, 64, 9, "#e8d9b5" if n != len(dice) // 2 else CREAM), small_dice)
        crossed = None if blackout_counts else line("M-12-26 12-4M12-26-12-4", RED, 4.5)
        return joined(
            tile(52, 64, 9, NIGHT, stroke="#8d92d8", stroke_width=1.5),
            at(0, -15, pieces.moon(), scale=1.15),
            at(0, 15, small_dice),
            crossed,
        )

    return joined(at(centre(n), _ROW, square(n)) for n in range(len(dice)))
