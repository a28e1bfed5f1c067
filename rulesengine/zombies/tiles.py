"""One tile's geometry: its 3 by 3 squares, its exits and doors, and how it turns.

A *place* is where a tile goes and a *square* is where a piece stands. Both count east (x) and
south (y) from the middle of the Town Square.
"""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

Place = tuple[int, int]
Square = tuple[int, int]
Phrase = tuple[tuple[str, str], ...]  # an owner's words, each after its language

SIDES = ("north", "east", "south", "west")
TURNS = range(4)  # quarter turns, clockwise
ORIGIN = (0, 0)
ROAD, DOOR, INDOORS, UNNAMED = "r", "D", "B", "."
CITY, ZOMBIE = "z1", "zombie"
TOWN_SQUARE = "town-square"
CROSSROADS = ("crossroads", "crossroads", "crossroads", "car-park")  # the first tiles around it
QUICK_TILES = 12

_STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
OPPOSITE = {"north": "south", "east": "west", "south": "north", "west": "east"}


@lru_cache(maxsize=4096, typed=True)
def _spot(x: int, y: int) -> Place | Square:
    """One tuple for each, since a dict finds the very same key sooner than an equal one."""
    return x, y


def beside(spot: Place | Square, side: str) -> Place | Square:
    across, down = _STEPS[side]
    return _spot(spot[0] + across, spot[1] + down)


def place_of(square: Square) -> Place:
    return (square[0] + 1) // 3, (square[1] + 1) // 3


def centre_of(place: Place) -> Square:
    return _spot(3 * place[0], 3 * place[1])


@dataclass(frozen=True)
class Pack:
    """The base game or an expansion. tiles.toml explains the fields."""

    name: str
    zone: str
    rule: str | None = None
    ways: str = "streets"
    foe: str = ZOMBIE

    @property
    def is_open(self) -> bool:
        return self.ways == "open"


class Edge(NamedTuple):
    """What one side of a tile shows to its neighbour."""

    zone: str | None  # None if it is closed
    may_end: bool  # at a closed side, as open ground may and a road may not

    def suits(self, other: "Edge") -> bool:
        if self.zone and other.zone:
            return self.zone == other.zone
        return self.may_end and other.may_end


Edges = tuple[Edge, ...]
"""A tile's four sides, in the order of SIDES."""


@dataclass(frozen=True)
class Design:
    """A tile as it is printed. tiles.toml explains the fields."""

    name: str
    pack: Pack
    layout: str
    kind: str = "named"
    copies: int = 1
    zombies: int = 0
    lives: int = 0
    bullets: int = 0
    foe: str = ZOMBIE
    escape: str | None = None
    connection: bool = False
    rule: str | None = None
    stand_in: bool = False
    # From an owner's file:
    called: Phrase = ()
    is_own: bool = False

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def zone(self) -> str:
        return self.pack.zone

    @property
    def pile(self) -> str:
        return CITY if self.connection else self.zone

    @cached_property
    def edges(self) -> tuple[Edges, ...]:
        """For each number of turns."""
        marks = _turned(self.layout, 0)
        north, east, south, west = (
            Edge(self.zone, self.pack.is_open and not self.connection)
            if marks[_STEPS[side]] == ROAD
            else Edge(None, True)
            for side in SIDES
        )
        edges = (north, east, Edge(CITY, False) if self.connection else south, west)
        return tuple(edges[-turns:] + edges[:-turns] for turns in TURNS)

    @cached_property
    def shapes(self) -> frozenset[Edges]:
        return frozenset(self.edges)


@cache
def _turned(layout: str, turns: int) -> dict[Square, str]:
    """Each square's mark, by its offset from the centre."""
    rows = layout.split("/")
    for _ in range(turns):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
    return {(x, y): mark for y, row in enumerate(rows, -1) for x, mark in enumerate(row, -1)}


@dataclass(frozen=True)
class Tile:
    """A tile on the map."""

    design: Design
    place: Place
    turns: int = 0

    @property
    def name(self) -> str:
        return self.design.name

    @property
    def edges(self) -> Edges:
        return self.design.edges[self.turns]

    @cached_property
    def exits(self) -> frozenset[str]:
        return frozenset(side for side, edge in zip(SIDES, self.edges, strict=True) if edge.zone)

    @cached_property
    def shows(self) -> list[tuple[Place, int, Edge]]:
        """Each place beside it, which of that place's SIDES this is on, and the edge there."""
        return [
            (beside(self.place, side), SIDES.index(OPPOSITE[side]), edge)
            for side, edge in zip(SIDES, self.edges, strict=True)
        ]

    @cached_property
    def centre(self) -> Square:
        return centre_of(self.place)

    @cached_property
    def marks(self) -> dict[Square, str]:
        x, y = self.centre
        marks = _turned(self.design.layout, self.turns)
        return {_spot(x + across, y + down): mark for (across, down), mark in marks.items()}

    @cached_property
    def grounds(self) -> dict[Square, str]:
        return dict.fromkeys(self.roads, "street") | dict.fromkeys(self.indoors, "building")

    @cached_property
    def walkable(self) -> frozenset[Square]:
        return frozenset(self.grounds)

    @cached_property
    def roads(self) -> list[Square]:
        return sorted(square for square, mark in self.marks.items() if mark == ROAD)

    @cached_property
    def indoors(self) -> list[Square]:
        return sorted(square for square, mark in self.marks.items() if mark in (INDOORS, DOOR))

    @cached_property
    def links(self) -> dict[Square, tuple[Square, ...]]:
        """Where each walkable square leads within this tile."""
        return {square: self._steps_from(square) for square in self.roads + self.indoors}

    def _steps_from(self, here: Square) -> tuple[Square, ...]:
        wall = {ROAD, INDOORS}
        around = (beside(here, side) for side in SIDES)
        walkable = (there for there in around if self.marks.get(there, UNNAMED) != UNNAMED)
        return tuple(there for there in walkable if {self.marks[here], self.marks[there]} != wall)

    def exit_square(self, side: str) -> Square:
        return beside(self.centre, side)

    @cached_property
    def crossings(self) -> list[tuple[Square, Square]]:
        """The steps that may lead off this tile: by its exits, or from all of its open ground."""
        return [
            (square, there)
            for square in self.roads
            for side in SIDES
            if (there := beside(square, side)) not in self.marks
            and (self.design.pack.is_open or square == self.exit_square(side))
        ]
