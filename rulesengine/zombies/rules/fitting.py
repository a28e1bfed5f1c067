"""Where a tile may go."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import repeat

from rulesengine.core import Refusal
from rulesengine.zombies.city import Border, City
from rulesengine.zombies.tiles import SIDES, TURNS, Design, Edge, Edges, Place, Tile
from rulesengine.zombies.town import Town, Zombies, base

ToCome = dict[str, frozenset[Edges]]
"""For each pile that has tiles, every way that one of them can lie."""


def misfit(town: Town, tile: Tile) -> Refusal | None:
    """Why a tile does not fit among its neighbours."""
    border = town.city.borders.get(tile.place)
    if border is None:
        return Refusal("zombies.tile-fit", "refuse-tile-alone")
    if border.takes(tile.edges):
        return None
    for side, mine, theirs in zip(SIDES, tile.edges, border, strict=True):
        if theirs and not mine.suits(theirs):
            return _clash(town, side, mine, theirs)
    ways = town.parts.packs[tile.design.pile].ways
    return Refusal("zombies.tile-joined", "refuse-tile-unjoined", ways=ways)


def _clash(town: Town, side: str, mine: Edge, theirs: Edge) -> Refusal:
    if mine.zone and theirs.zone:
        zones = {"mine": mine.zone, "theirs": theirs.zone}
        return Refusal("zombies.zones", "refuse-tile-zones", side=side, **zones)
    key = "refuse-tile-dead-end" if mine.zone else "refuse-tile-blocks"
    ways = town.parts.packs[str(mine.zone or theirs.zone)].ways
    return Refusal("zombies.tile-fit", key, side=side, ways=ways)


def ways_to_fit(town: Town, design: Design) -> list[Tile]:
    return list(_ways_to_fit(town.city, design))


@lru_cache(maxsize=8)  # laying one tile asks several times
def _ways_to_fit(city: City, design: Design) -> tuple[Tile, ...]:
    return tuple(
        Tile(design, place, turns)
        for place, border in city.openings.get(design.pile, {}).items()
        for turns in TURNS
        if border.takes(design.edges[turns])
    )


def still_to_come(town: Town, without: str | None = None) -> ToCome:
    to_come = {}
    for zone, pile in town.piles.items():
        names = pile.tiles()
        if without in names:
            names.remove(without)
        if names:
            to_come[zone] = frozenset().union(*[town.parts.tiles[name].shapes for name in {*names}])
    return to_come


def zone_closed_by(town: Town, tile: Tile, to_come: ToCome) -> str | None:
    """A zone in which none of the tiles to come would then fit anywhere."""
    city, own = town.city, (tile.design.pile, tile.design.zone)
    for zone, shapes in to_come.items():
        # Another zone that is shut already, or not yet begun, does not count against this tile.
        at_stake = zone in own or _has_room(city.openings.get(zone, {}).values(), shapes)
        if at_stake and not _has_room(city.openings_after(tile, zone), shapes):
            return zone
    return None


def _has_room(borders: Iterable[Border], shapes: frozenset[Edges]) -> bool:
    return any(map(_takes_one_of, borders, repeat(shapes)))


@lru_cache(maxsize=4096)
def _takes_one_of(border: Border, shapes: frozenset[Edges]) -> bool:
    return any(map(border.takes, shapes))


def can_be_laid(town: Town, design: Design, to_come: ToCome) -> bool:
    return any(not zone_closed_by(town, tile, to_come) for tile in ways_to_fit(town, design))


@base.query("zombies.tile-gap")
def gaps_to_fill(play: Zombies, design: Design, to_come: ToCome) -> list[Place]:
    """If there are any, the drawn tile has to go in one of them."""
    town = play.state
    gaps = (tile for tile in ways_to_fit(town, design) if town.city.borders[tile.place].is_gap)
    return sorted({tile.place for tile in gaps if not zone_closed_by(town, tile, to_come)})
