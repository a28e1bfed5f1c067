"""The map: the tiles that are down, where you can walk on them and where more can go."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from rulesengine.zombies.tiles import (
    OPPOSITE,
    ORIGIN,
    SIDES,
    TURNS,
    Edge,
    Edges,
    Place,
    Square,
    Tile,
    beside,
)


class Border(NamedTuple):
    """What the neighbours show to a place. None on a side that has no neighbour."""

    north: Edge | None = None
    east: Edge | None = None
    south: Edge | None = None
    west: Edge | None = None

    @cache  # noqa: B019  # there are few different borders
    def takes(self, edges: Edges) -> bool:
        """Whether a tile with these edges suits every neighbour, and joins at least one."""
        pairs = [(mine, theirs) for mine, theirs in zip(edges, self, strict=True) if theirs]
        joins = any(mine.zone and theirs.zone for mine, theirs in pairs)
        return joins and all(mine.suits(theirs) for mine, theirs in pairs)

    @lru_cache(maxsize=1024)  # noqa: B019
    def with_edge(self, side: str, edge: Edge) -> "Border":
        return self._replace(**{side: edge})

    @property
    def is_gap(self) -> bool:
        return all(self)


_ALONE = Border()


@lru_cache(maxsize=2048)
def _shared(tile: Tile) -> Tile:
    """The first of equal tiles, so that its squares are worked out once for many games."""
    return tile


@dataclass(frozen=True)
class City:
    """It never changes, so positions share it and all that is worked out from it."""

    tiles: tuple[Tile, ...] = ()

    def __hash__(self) -> int:
        return hash((len(self.tiles), self.tiles and self.tiles[-1].place))

    def with_tile(self, tile: Tile) -> "City":
        """The map with a tile more, or with that tile instead of the one in its place."""
        return City((*(each for each in self.tiles if each.place != tile.place), _shared(tile)))

    @cached_property
    def at(self) -> dict[Place, Tile]:
        return {tile.place: tile for tile in self.tiles}

    @cached_property
    def _tiles_by_square(self) -> dict[Square, Tile]:
        tiles: dict[Square, Tile] = {}
        for tile in self.tiles:
            tiles |= dict.fromkeys(tile.marks, tile)
        return tiles

    def tile_under(self, square: Square) -> Tile:
        return self._tiles_by_square[square]

    def named(self, name: str) -> list[Tile]:
        return [tile for tile in self.tiles if tile.name == name]

    def ground(self, square: Square) -> str | None:
        """Either "street" or "building", or None where nobody can stand."""
        tile = self._tiles_by_square.get(square)
        return tile.grounds.get(square) if tile else None

    def building(self, square: Square) -> str | None:
        """The name of the one that a square is inside."""
        return self.tile_under(square).name if self.ground(square) == "building" else None

    def zone(self, square: Square) -> str | None:
        tile = self._tiles_by_square.get(square)
        return tile.design.zone if tile else None

    @cached_property
    def ways_out(self) -> list[Tile]:
        return [tile for tile in self.tiles if tile.design.escape]

    @cached_property
    def controls(self) -> frozenset[Square]:
        """The squares to take off from."""
        return frozenset(tile.centre for tile in self.ways_out)

    # Laying tiles

    @cached_property
    def borders(self) -> dict[Place, Border]:
        """For every place, empty or not, that is beside a tile."""
        shown: dict[Place, list[Edge | None]] = {}
        for tile in self.tiles:
            for place, side, edge in tile.shows:
                shown.setdefault(place, [None] * len(SIDES))[side] = edge
        return {place: Border._make(edges) for place, edges in shown.items()}

    @cached_property
    def openings(self) -> dict[str, dict[Place, Border]]:
        """For each zone on the map, the empty places that it leads into."""
        openings: dict[str, dict[Place, Border]] = {tile.design.zone: {} for tile in self.tiles}
        for place in sorted(self.borders.keys() - self.at.keys()):
            for edge in self.borders[place]:
                if edge and edge.zone:
                    openings[edge.zone][place] = self.borders[place]
        return openings

    def openings_after(self, tile: Tile, zone: str) -> Iterator[Border]:
        """With that tile down, the borders of the empty places that the zone might lead into."""
        near = {beside(tile.place, side): side for side in SIDES}
        for place, border in self.openings.get(zone, {}).items():
            if place != tile.place and place not in near:
                yield border
        for (place, side), edge in zip(near.items(), tile.edges, strict=True):
            if place not in self.at:
                yield self.borders.get(place, _ALONE).with_edge(OPPOSITE[side], edge)

    def joined_to(self, place: Place, zone: str) -> dict[str, Tile]:
        """The neighbours from which a zone leads into a place, by the side that they are on."""
        edges = zip(SIDES, self.borders[place], strict=True)
        sides = (side for side, edge in edges if edge and edge.zone == zone)
        return {side: self.at[beside(place, side)] for side in sides}

    # Walking

    @cached_property
    def links(self) -> dict[Square, tuple[Square, ...]]:
        """Where one step leads from each walkable square."""
        links: dict[Square, tuple[Square, ...]] = {}
        crossings: set[tuple[Square, Square]] = set()
        for tile in self.tiles:
            links |= tile.links
            crossings.update(tile.crossings)
        for tile in self.tiles:
            for here, there in tile.crossings:
                if (there, here) in crossings:
                    links[here] += (there,)
        return links

    @cached_property
    def holds_together(self) -> bool:
        """Whether every tile fits where it is, and every square can be reached."""
        return (
            len(self.at) == len(self.tiles)
            and all(tile.turns in TURNS for tile in self.tiles)
            and ORIGIN in self.links
            and len(self.distances(ORIGIN)) == len(self.links)
            and all(self.borders.get(tile.place, _ALONE).takes(tile.edges) for tile in self.tiles)
        )

    @cached_property
    def paths(self) -> "Paths":
        return _paths_of(self)

    @cached_property
    def distances(self) -> Callable[[Square], dict[Square, int]]:
        return self.paths.distances

    @cached_property
    def within(self) -> Callable[[Square, int], tuple[Square, ...]]:
        return self.paths.within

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
                    if distances[nearer] == distance and (nearer not in best or way < best[nearer]):
                        best[nearer] = way
        return best[origin][1]


class Paths:
    """How far things are on one map. As a cache's key it is much quicker than the map itself."""

    def __init__(self, links: dict[Square, tuple[Square, ...]]) -> None:
        self.links = links

    @lru_cache(maxsize=256)  # noqa: B019  # it is bounded
    def distances(self, origin: Square) -> dict[Square, int]:
        """The steps from a square to every other, nearest first. Do not change the result."""
        return self._search(origin, len(self.links))

    @lru_cache(maxsize=1024)  # noqa: B019
    def within(self, origin: Square, steps: int) -> tuple[Square, ...]:
        """The squares that are at most so many steps away, nearest first, from `origin` itself."""
        return tuple(self._search(origin, steps))

    def _search(self, origin: Square, steps: int) -> dict[Square, int]:
        links, distances, ring = self.links, {origin: 0}, [origin]
        for distance in range(1, steps + 1):
            nearer, ring = ring, []
            for square in nearer:
                for there in links[square]:
                    if there not in distances:
                        distances[there] = distance
                        ring.append(there)
            if not ring:
                break
        return distances


@lru_cache(maxsize=64)  # equal maps share their results
def _paths_of(city: City) -> Paths:
    return Paths(city.links)
