"""The meter: the badge, the squares with their dice, the blackout, the gears and the marker."""

from functools import cache, partial

from rulesengine.panic.table import Table
from widgets.games.panic.pieces import NIGHT, PIECES, gears
from widgets.ui import Markup, el, joined
from widgets.ui.game_view import Scene
from widgets.ui.shapes import CREAM, GOLD, RED, at, die, line, tile

PITCH, HEIGHT = 56, 92
_ROW = 55

_DICE_SPOTS = {
    1: [(0, 0)],
    2: [(-11, 0), (11, 0)],
    3: [(-11, 11), (11, 11), (0, -11)],
    4: [(-11, -11), (11, -11), (-11, 11), (11, 11)],
    5: [(-14, -19), (14, -19), (0, 0), (-14, 19), (14, 19)],
}


def width(table: Table) -> int:
    return PITCH * len(table.parts.dice) + 8


def centre(square: int) -> float:
    return 4 + PITCH * (square + 0.5)


def spots(table: Table) -> dict[str, int]:
    """What can be pointed at, with its square."""
    parts = table.parts
    return {"marker": table.marker, "badge": 0, "gears": parts.gears, "blackout": parts.blackout}


def squares(table: Table) -> Markup:
    parts = table.parts
    return _squares(parts.dice, parts.start, parts.blackout, table.blackout is not None)


def marker(scene: Scene[Table]) -> Markup:
    table, came_from = scene.state, scene.before.marker
    trail = None
    if came_from != table.marker:
        facing = f"scale({table.marker - came_from} 1)"
        arrow = line("M-14 0H22M14-7 22 0 14 7", GOLD, 4, transform=facing)
        trail = at(centre(came_from), 13, arrow, data_key=scene.cursor)
    return joined(
        el("g", trail),
        at(centre(table.marker), _ROW, PIECES["marker"], class_="slides"),
        (_pointer(centre(n)) for piece, n in spots(table).items() if piece in scene.pointed),
    )


def _pointer(x: float) -> Markup:
    return tile(62, 72, 14, "none", x, _ROW, stroke="#fff", stroke_width=5, class_="points")


@cache
def _squares(dice: tuple[int, ...], start: int, blackout: int, blackout_counts: bool) -> Markup:
    def square(n: int) -> Markup:
        x = centre(n)
        ground = partial(tile, 52, 64, 9, x=x, y=_ROW)
        if n == 0:
            return joined(ground("#1d4f9e"), at(x, _ROW, PIECES["badge"]))
        if n == len(dice) - 1:
            return joined(ground("#8f231d"), at(x, _ROW, gears()))
        # The moon takes half of the blackout's square.
        y, shrink = _ROW + 15 * (n == blackout), 0.55 if n == blackout and dice[n] > 2 else 1
        spots = ((dx * shrink, dy * shrink) for dx, dy in _DICE_SPOTS[dice[n]])
        small_dice = [die(5, x + dx, y + dy, round(19 * shrink)) for dx, dy in spots]
        if n != blackout:
            return joined(ground(CREAM if n == start else "#e8d9b5"), small_dice)
        crossed = None if blackout_counts else line("M-10-10 10 10M10-10-10 10", RED, 4)
        night = ground(NIGHT, stroke="#8d92d8", stroke_width=1.5)
        return joined(night, at(x, _ROW - 15, PIECES["moon"], crossed, scale=1.15), small_dice)

    return joined(map(square, range(len(dice))))
