"""The map: the tiles that are down, where you can walk on them and where more can go."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from rulesengine.zombies.tiles import (
    DOOR,
    INDOORS,
    OPPOSITE,
    ROAD,
    SIDES,
    Place,
    Square,
    Tile,
    beside,
    place_of,
)


class Border(NamedTuple):
    """What the neighbours show to a place: the sides with a road, and those that are closed."""

    roads: frozenset[str] = frozenset()
    closed: frozenset[str] = frozenset()

    def takes(self, exits: frozenset[str]) -> bool:
        return bool(self.roads) and self.roads <= exits and self.closed.isdisjoint(exits)

    @property
    def is_gap(self) -> bool:
        return bool(self.roads) and len(self.roads) + len(self.closed) == len(SIDES)

    def facing(self, side: str, road: bool) -> "Border":
        if road:
            return Border(self.roads | {side}, self.closed)
        return Border(self.roads, self.closed | {side})


_UNTOUCHED = Border()


@dataclass(frozen=True)
class City:
    """It never changes, so positions share it and all that is worked out from it."""

    tiles: tuple[Tile, ...] = ()

    def __hash__(self) -> int:
        return hash((len(self.tiles), self.tiles and self.tiles[-1].place))

    def with_tile(self, tile: Tile) -> "City":
        """The map with a tile more, or with that tile instead of the one in its place."""
        return City((*(each for each in self.tiles if each.place != tile.place), tile))

    @cached_property
    def at(self) -> dict[Place, Tile]:
        return {tile.place: tile for tile in self.tiles}

    def tile_under(self, square: Square) -> Tile:
        return self.at[place_of(square)]

    def find(self, name: str) -> Tile | None:
        return self._by_name.get(name)

    @cached_property
    def _by_name(self) -> dict[str, Tile]:
        return {tile.name: tile for tile in self.tiles}

    def ground(self, square: Square) -> str | None:
        """Either "street" or "building", or None where nobody can stand."""
        tile = self.at.get(place_of(square))
        mark = tile and tile.marks[square]
        return "street" if mark == ROAD else "building" if mark in (INDOORS, DOOR) else None

    # Laying tiles

    @cached_property
    def borders(self) -> dict[Place, Border]:
        """For every place, empty or not, that is beside a tile."""
        borders: dict[Place, Border] = {}
        for tile in self.tiles:
            _show_sides(borders, tile.place, tile.exits)
        return borders

    @cached_property
    def openings(self) -> dict[Place, Border]:
        """The empty places that a road leads into."""
        borders = sorted(self.borders.items())
        return {place: each for place, each in borders if each.roads and place not in self.at}

    def openings_after(self, place: Place, exits: frozenset[str]) -> list[Border]:
        """What the openings would be with a tile in that place."""
        borders = self.borders.copy()
        _show_sides(borders, place, exits)
        places = {*self.openings, *(beside(place, side) for side in exits)}
        return [borders[each] for each in places if each != place and each not in self.at]

    def joined_to(self, place: Place) -> dict[str, Tile]:
        """The neighbours that have a road towards a place, by the side that they are on."""
        roads = self.borders[place].roads
        return {side: self.at[beside(place, side)] for side in SIDES if side in roads}

    # Walking

    @cached_property
    def links(self) -> dict[Square, tuple[Square, ...]]:
        """Where one step leads from each walkable square."""
        links: dict[Square, tuple[Square, ...]] = {}
        for tile in self.tiles:
            links |= tile.links
            for side in SIDES:
                if side in tile.exits and side in self.borders.get(tile.place, _UNTOUCHED).roads:
                    square = tile.exit_square(side)
                    links[square] += (beside(square, side),)
        return links

    def distances(self, origin: Square) -> dict[Square, int]:
        """The steps from a square to every other, nearest first. Do not change the result."""
        return _distances(self, origin)

    def within(self, origin: Square, steps: int) -> list[Square]:
        """The squares that are at most so many steps away, nearest first, from `origin` itself."""
        squares = []
        for square, distance in self.distances(origin).items():
            if distance > steps:
                break
            squares.append(square)
        return squares

    def route(
        self, origin: Square, goal: Square, danger: Callable[[Square], int]
    ) -> tuple[Square, ...]:
        """The least dangerous of the shortest ways, from the first step to `goal`."""
        distances, links = self.distances(origin), self.links
        best: dict[Square, tuple[int, tuple[Square, ...]]] = {goal: (0, ())}
        for distance in reversed(range(distances[goal])):
            further, best = best, {}
            for square, (cost, rest) in further.items():
                way = (cost + danger(square), (square, *rest))
                for nearer in links[square]:
                    if distances[nearer] == distance:
                        best[nearer] = min(way, best.get(nearer, way))
        return best[origin][1]


def _show_sides(borders: dict[Place, Border], place: Place, exits: frozenset[str]) -> None:
    for side in SIDES:
        there = beside(place, side)
        borders[there] = borders.get(there, _UNTOUCHED).facing(OPPOSITE[side], side in exits)


@lru_cache(maxsize=128)
def _distances(city: City, origin: Square) -> dict[Square, int]:
    links, distances, queue = city.links, {origin: 0}, [origin]
    for square in queue:
        for there in links[square]:
            if there not in distances:
                distances[there] = distances[square] + 1
                queue.append(there)
    return distances
