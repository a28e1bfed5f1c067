"""Where zombies, counters and pawns stand when they have to share a square."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

from rulesengine.zombies.tiles import Square, Tile
from rulesengine.zombies.town import Town
from widgets.games.zombies import pieces
from widgets.games.zombies.geometry import SQUARE, through, xy
from widgets.games.zombies.ground import clear_of_sign
from widgets.ui import Markup, el, joined
from widgets.ui.game_view import Scene
from widgets.ui.shapes import at

_MS_A_STEP = 110


class Spot(NamedTuple):
    """What lies on one square, apart from pawns."""

    square: Square
    zombies: tuple[str, ...]
    counter: str | None
    tile: Tile | None = None
    shared: bool = False  # with a pawn
    arrival: tuple[Square, int] | None = None  # where a zombie has just come from, and when


def spots(scene: Scene[Town]) -> dict[Tile, tuple[Spot, ...]]:
    """For each tile, its squares that have something on them."""
    town, entry = scene.state, scene.entry
    pawns = {player.square for player in town.players}
    chase = entry.message.args["steps"] if entry and entry.message.key == "chase" else ()
    arrivals = {goal: (origin, scene.cursor) for origin, goal, _ in chase}
    zombies, counters = town.zombies, town.counters
    return {
        tile: tuple(
            Spot(at, zombies.get(at, ()), counters.get(at), tile, at in pawns, arrivals.get(at))
            for at in tile.marks
            if at in zombies or at in counters
        )
        for tile in town.city.tiles
    }


@lru_cache(maxsize=64)
def crowd(spot: Spot) -> Markup:
    x, y = clear_of_sign(spot.tile, spot.square) if spot.tile else xy(spot.square)
    alone = len(spot.zombies) == 1
    if spot.shared:
        offsets, scale = [(10, 1)] if alone else [(9, -7), (11, 7)], 0.74
    else:
        offsets, scale = ([(0, 0)], 0.94) if alone else ([(-8, -3), (8, 4)], 0.82)
    figures = [
        at(x + dx, y + dy, pieces.FOES[foe], scale=scale)
        for foe, (dx, dy) in zip(spot.zombies, offsets, strict=False)
    ]
    if spot.arrival:
        origin, moment = spot.arrival
        figures[-1] = _moving(figures[-1], (origin, spot.square), moment, 4 * _MS_A_STEP)
    if spot.counter and (spot.zombies or spot.shared):
        figures.append(at(x + 10, y + 9, pieces.counter(spot.counter), scale=0.62))
    elif spot.counter:
        figures.append(at(x, y, pieces.counter(spot.counter)))
    return joined(figures)


def pawn_of(town: Town, seat: int) -> Markup:
    return pieces.pawn(town.names, seat, town.players[seat].vehicle is not None)


def pawns(scene: Scene[Town]) -> Markup:
    town = scene.state
    together = defaultdict(list)
    for seat, player in enumerate(town.players):
        together[player.square].append(seat)
    drawn = {
        seat: at(*where, pawn_of(town, seat), scale=scale)
        for square, seats in together.items()
        for seat, where, scale in _huddle(square, seats, town)
    }
    if scene.entry and scene.entry.message.key in ("walk", "flee", "step-aside", "card-push"):
        args = scene.entry.message.args
        seat, path = town.names.index(args.get("target", args["who"])), args["path"]
        drawn[seat] = _moving(drawn[seat], path, scene.cursor, _MS_A_STEP * (1 + len(path)))
    on_top = _in_the_spotlight(town)
    return joined(drawn[seat] for seat in sorted(drawn, key=lambda seat: seat == on_top))


def _in_the_spotlight(town: Town) -> int | None:
    """The pawn that stands out of a crowd: the active one, or the one that zombies are after."""
    if town.active is not None and town.phase == "zombies":
        return town.after(town.active)
    return town.active


def _huddle(
    square: Square, seats: list[int], town: Town
) -> Iterator[tuple[int, tuple[float, float], float]]:
    """Rows of pawns, each smaller the more there are."""
    x, y = xy(square)
    star = _in_the_spotlight(town)
    if square in town.zombies:  # the right half is theirs
        front = star if star in seats else seats[0]
        others = [seat for seat in seats if seat != front]
        for n, seat in enumerate(others):
            yield seat, (round(x - 17 + 18 * n / max(2, len(others) - 1), 1), y - 15), 0.36
        yield front, (x - 9, y + 4 if others else y), 0.72 if others else 0.8
        return
    columns = ceil(sqrt(len(seats)))
    rows = ceil(len(seats) / columns)
    scale = min(1.0, 1.32 / columns)
    for n, seat in enumerate(seats):
        row, column = divmod(n, columns)
        in_row = min(columns, len(seats) - row * columns)
        across = x + SQUARE * (column - (in_row - 1) / 2) / columns
        down = y + 0.9 * SQUARE * (row - (rows - 1) / 2) / rows
        size = max(scale, 0.66) if seat == star else scale
        yield seat, (round(across, 1), round(down, 1)), round(size, 2)


def _moving(figure: Markup, path: tuple[Square, ...], moment: int, duration: int) -> Markup:
    """A figure, drawn where it ends up, that gets there along a path."""
    x, y = path[-1]
    way = through((across - x, down - y) for across, down in path)
    # A variable, so that a still picture, which has no style sheet, leaves the figure in place.
    style = f"--way:path('{way}');animation-duration:{duration}ms"
    return el("g", figure, class_="travels", style=style, data_key=moment)
