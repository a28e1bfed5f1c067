"""The map: the tiles that are down, where you can walk on them and where more can go."""

from bisect import bisect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import compress, islice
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

Links = dict[Square, tuple[Square, ...]]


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
_NEAR = 8  # steps: few walks, cards or chases go further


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

    @cached_property
    def _walkable(self) -> list[frozenset[Square]]:
        return [tile.walkable for tile in self.tiles]

    def tiles_clear_of(self, squares: set[Square]) -> list[Tile]:
        return list(compress(self.tiles, map(squares.isdisjoint, self._walkable)))

    def named(self, name: str) -> list[Tile]:
        return [tile for tile in self.tiles if tile.name == name]

    def ground(self, square: Square) -> str | None:
        """Either "street" or "building", or None where nobody can stand."""
        tile = self._tiles_by_square.get(square)
        return tile.grounds.get(square) if tile else None

    @cached_property
    def streets(self) -> frozenset[Square]:
        return frozenset().union(*[tile.roads for tile in self.tiles])

    @cached_property
    def open_ground(self) -> frozenset[Square]:
        """The squares of the tiles that are street all over."""
        return frozenset().union(*[tile.roads for tile in self.tiles if len(tile.roads) == 9])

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
        borders: dict[Place, Border] = {}
        for tile in self.tiles:
            for place, side, edge in tile.shows:
                borders[place] = borders.get(place, _ALONE).with_edge(SIDES[side], edge)
        return borders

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
    def links(self) -> Links:
        """Where one step leads from each walkable square."""
        links: Links = {}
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
    def _paths(self) -> "Paths":
        return _paths_of(self)

    @cached_property
    def distances(self) -> Callable[[Square], dict[Square, int]]:
        return self._paths.distances

    @cached_property
    def near(self) -> Callable[[Square], dict[Square, int]]:
        return self._paths.near

    @cached_property
    def within(self) -> Callable[[Square, int], tuple[Square, ...]]:
        return self._paths.within

    def as_far_as(self, origin: Square, goal: Square) -> dict[Square, int]:
        """Distances from `origin`: at least those to `goal` and to every square that is nearer."""
        near = self.near(origin)
        return near if goal in near else self.distances(origin)

    def route(
        self, origin: Square, goal: Square, danger: Callable[[Square], int]
    ) -> tuple[Square, ...]:
        """The least dangerous of the shortest ways, from the first step to `goal`."""
        distances, links = self.as_far_as(origin, goal), self.links
        # Back from the goal. The best ways come first, so the first to reach a square keeps it.
        ways: list[tuple[int, tuple[Square, ...]]] = [(0, (goal,))]
        for distance in range(distances[goal] - 1, 0, -1):
            further, ways, reached = ways, [], []
            for cost, way in further:
                for nearer in links[way[0]]:
                    if distances.get(nearer) == distance and nearer not in reached:
                        reached.append(nearer)
                        ways.append((cost + danger(nearer), (nearer, *way)))
            ways.sort()
        return ways[0][1] if goal != origin else ()


class Paths:
    """How far things are on one map. As a cache's key it is much quicker than the map itself."""

    def __init__(self, links: Links) -> None:
        self.links = links

    @lru_cache(maxsize=256)  # noqa: B019  # it is bounded
    def distances(self, origin: Square) -> dict[Square, int]:
        """The steps from a square to every other, nearest first. Do not change the result."""
        return self._search(origin, len(self.links))

    @lru_cache(maxsize=256)  # noqa: B019
    def near(self, origin: Square) -> dict[Square, int]:
        """The first of the `distances`, which is all that most questions need."""
        return self._search(origin, _NEAR)

    @lru_cache(maxsize=1024)  # noqa: B019
    def within(self, origin: Square, steps: int) -> tuple[Square, ...]:
        """The squares that are at most so many steps away, nearest first, from `origin` itself."""
        near = self.near(origin) if steps <= _NEAR else self.distances(origin)
        return tuple(islice(near, bisect([*near.values()], steps, lo=1)))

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
