"""The careful bot's habits with the map: piles, tiles, stocking and the chase."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product

from rulesengine.core import Action, Choice, Message, Reasoned
from rulesengine.zombies.city import Border
from rulesengine.zombies.tiles import CITY, ORIGIN, SIDES, Place, Square, Tile, beside, centre_of
from rulesengine.zombies.town import Town

_TILES_TO_A_STEP = 3  # so many more tiles to wait for are as bad as a step more to walk
_FREE_MARGIN = 2  # places, around where an expansion is to begin
_ENOUGH_ENDS = 4


def _steps_to(town: Town, origin: Square, place: Place, zone: str) -> int:
    """To the centre of a place, whether or not it has a tile of that zone yet."""
    distances = town.city.distances(origin)
    if place in town.city.at:
        return distances[centre_of(place)]
    return 3 + min(distances[tile.centre] for tile in town.city.joined_to(place, zone).values())


def _head_start(town: Town, seat: int, place: Place, zone: str) -> tuple[int, int]:
    """Lowest where it is nearest for this seat, compared with its nearest rival."""
    steps = [_steps_to(town, player.square, place, zone) for player in town.players]
    own = steps.pop(seat)
    return 2 * own - min(steps), own


def likeliest_zone(town: Town, seat: int, zones: Iterable[str]) -> str:
    """Where it hopes for a way out: an expansion if it can, the soonest done and the nearest."""
    here, down = town.players[seat].square, {tile.design.zone for tile in town.city.ways_out}

    def remoteness(zone: str) -> tuple[bool, bool, float]:
        steps = (_steps_to(town, here, place, zone) for place in town.city.openings[zone])
        wait = len(town.piles[zone]) / _TILES_TO_A_STEP
        return zone in down, zone == CITY, min(steps, default=0) + wait

    return min(zones, key=remoteness)


def pick_pile(town: Town, choice: Choice) -> Reasoned:
    zone = likeliest_zone(town, choice.seat, (action[1] for action in choice.options))
    found = sum(tile.design.zone == zone for tile in town.city.ways_out)
    return Reasoned(("draw", zone), Message("because-pile", zone=zone, found=found))


def place_way_out(town: Town, choice: Choice) -> Reasoned:
    seat, zone = choice.seat, town.drawn_tile().zone
    action = min(choice.options, key=lambda action: _head_start(town, seat, action[1], zone))
    steps = _steps_to(town, town.players[seat].square, action[1], zone)
    return Reasoned(action, Message("because-helipad-near", steps=steps))


def _strangers(town: Town, place: Place, zone: str, reach: int) -> int:
    """How many tiles of other zones lie around a place. They hem each other in."""
    if town.city.openings.keys() == {zone}:  # the only one on the map
        return 0
    around = product(range(-reach, reach + 1), repeat=2)
    tiles = (town.city.at.get((place[0] + across, place[1] + down)) for across, down in around)
    return sum(tile.design.zone != zone for tile in tiles if tile)


@lru_cache(maxsize=1024)
def _leads_only_to(border: Border, zone: str) -> bool:
    return {edge.zone for edge in border if edge} == {zone}


def lay(town: Town, choice: Choice) -> Reasoned:
    design, here = town.drawn_tile(), town.players[choice.seat].square
    zone, supplies = design.zone, design.lives or design.bullets

    def crowding(action: Action) -> int:
        _, place, turns = action
        return _strangers(town, beside(place, SIDES[turns]), zone, _FREE_MARGIN)

    def ends(place: Place, turns: int) -> int:
        after = town.city.openings_after(Tile(design, place, turns), zone)
        return min(sum(_leads_only_to(border, zone) for border in after), _ENOUGH_ENDS)

    @cache  # it is the same for every way of turning the tile
    def setting(place: Place) -> tuple[int, int]:
        steps = _steps_to(town, here if supplies else ORIGIN, place, zone)
        return _strangers(town, place, zone, 1), steps

    def remoteness(action: Action) -> tuple[int, tuple[int, int]]:
        """Zones crowd each other, so first it sees that this one keeps some open ends."""
        _, place, turns = action
        return -ends(place, turns) if len(town.piles) > 1 else 0, setting(place)

    if design.escape:
        return place_way_out(town, choice)
    if design.connection:
        return Reasoned(min(choice.options, key=crowding), Message("because-room", zone=zone))
    reason = Message("because-supplies-near" if supplies else "because-compact")
    return Reasoned(min(choice.options, key=remoteness), reason)


def step_aside(town: Town, choice: Choice) -> Reasoned:
    action = min(choice.options, key=lambda action: town.crowd(action[1]))
    return Reasoned(action, Message("because-fewest-zombies"))


def stock(town: Town, choice: Choice) -> Reasoned:
    assert choice.suggestion
    return Reasoned(choice.suggestion, Message("because-suggested"))


def chase(town: Town, choice: Choice) -> Reasoned:
    distances = town.city.distances(town.players[choice.seat].square)

    def retreat(action: Action) -> int:
        return sum(distances[goal] - distances[origin] for origin, goal, _ in action[1:])

    return Reasoned(max(choice.options, key=retreat), Message("because-away-from-me"))
