"""Where a tile may go."""

from rulesengine.core.messages import Refusal
from rulesengine.zombies.tiles import SIDES, TURNS, Design, Place
from rulesengine.zombies.town import Town, Zombies, base

Spot = tuple[Place, int]
"""A place, and the quarter turns that a tile lies there with."""


def misfit(town: Town, design: Design, place: Place, turns: int) -> Refusal | None:
    """Why a tile does not fit among its neighbours."""
    border, exits = town.city.borders.get(place), design.exits(turns)
    if border is None:
        return Refusal("zombies.tile-fit", "refuse-tile-alone")
    if border.takes(exits):
        return None
    for side in SIDES:
        if side in border.roads - exits:
            return Refusal("zombies.tile-fit", "refuse-tile-blocks", side=side)
        if side in border.closed & exits:
            return Refusal("zombies.tile-fit", "refuse-tile-dead-end", side=side)
    return Refusal("zombies.tile-joined", "refuse-tile-unjoined")


def fitting_spots(town: Town, design: Design) -> list[Spot]:
    ways_round = [(turns, design.exits(turns)) for turns in TURNS]
    return [
        (place, turns)
        for place, border in town.city.openings.items()
        for turns, exits in ways_round
        if border.takes(exits)
    ]


def closes_map(town: Town, design: Design, spot: Spot, to_come: list[str]) -> bool:
    """Whether none of the tiles to come would then fit anywhere."""
    place, turns = spot
    openings = town.city.openings_after(place, design.exits(turns))
    return bool(to_come) and not any(
        border.takes(town.parts.tiles[name].exits(each))
        for border in openings
        for name in to_come
        for each in TURNS
    )


def can_be_laid(town: Town, name: str, to_come: list[str]) -> bool:
    design = town.parts.tiles[name]
    return any(not closes_map(town, design, spot, to_come) for spot in fitting_spots(town, design))


@base.query("zombies.tile-gap")
def gaps_to_fill(play: Zombies, design: Design) -> list[Place]:
    """If there are any, the drawn tile has to go in one of them."""
    town = play.state
    gaps = (spot for spot in fitting_spots(town, design) if town.city.openings[spot[0]].is_gap)
    to_come = town.tiles_to_come()
    return sorted({spot[0] for spot in gaps if not closes_map(town, design, spot, to_come)})
