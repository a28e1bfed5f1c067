"""Corrections to a followed game's tiles and counters. Each action ends with where it acts."""

from collections.abc import Iterator

from rulesengine.core import Action, Refusal, Told
from rulesengine.zombies.city import City
from rulesengine.zombies.components import BULLET, FACE_DOWN, LIFE
from rulesengine.zombies.tiles import ORIGIN, TURNS, Place, Tile, place_of
from rulesengine.zombies.town import Town

RULE = "zombies.corrections"
COUNTERS = {"face-down": FACE_DOWN, "life": LIFE, "bullet": BULLET, "none": None}
ON_TILES = ("tile", "turn", "lift")

# Steps that count on a tile being where it was just laid.
_LAYING = ("stock", "open_zone", "step_aside")


def spare_tiles(town: Town) -> list[str]:
    return sorted({name for pile in town.piles.values() for name in pile.tiles()})


def candidates(town: Town) -> Iterator[Action]:
    squares, down = sorted(town.city.links), sorted(town.city.at)
    places = sorted({*down, *(place for each in town.city.openings.values() for place in each)})
    yield from (("counter", kind, square) for kind in COUNTERS for square in squares)
    yield from ((verb, place) for verb in ("turn", "lift") for place in down)
    yield from (("tile", name, place) for name in spare_tiles(town) for place in places)


def refusal(town: Town, action: Action) -> Refusal | None:
    match action:
        case ("counter", str(kind), (int(), int()) as square) if kind in COUNTERS:
            if town.counters.get(square) == COUNTERS[kind]:
                return Refusal(RULE, "refuse-correct-same")
        case ("tile", _, (int(), int()) as place) | ("turn" | "lift", (int(), int()) as place):
            return _why_not_there(town, action, place)
    return None


def _why_not_there(town: Town, action: Action, place: Place) -> Refusal | None:
    if town.turn.drawn or any(task[0] in _LAYING for task in town.agenda):
        return Refusal(RULE, "refuse-correct-laying")
    if place == ORIGIN:
        return Refusal(RULE, "refuse-correct-town-square")
    is_known = action[1] in spare_tiles(town) if action[0] == "tile" else place in town.city.at
    if not is_known or (city := _city_after(town, action)) is None:
        return Refusal(RULE, "refuse-correct-tile")
    for seat, player in enumerate(town.players):
        if player.square not in city.links:
            return Refusal(RULE, "refuse-correct-pawn", who=town.names[seat])
    return None


def _city_after(town: Town, action: Action) -> City | None:
    """A tile is turned clockwise until the map holds together. None if it never does."""
    city, place = town.city, action[-1]
    if action[0] == "lift":
        ways = [City(tuple(each for each in city.tiles if each.place != place))]
    elif action[0] == "turn":
        old = city.at[place]
        turned = (Tile(old.design, place, (old.turns + more) % len(TURNS)) for more in TURNS[1:])
        ways = [city.with_tile(tile) for tile in turned if tile.marks != old.marks]
    else:
        tiles = (Tile(town.parts.tiles[action[1]], place, turns) for turns in TURNS)
        border = city.borders.get(place)
        ways = [city.with_tile(tile) for tile in tiles if border and border.takes(tile.edges)]
    return next((each for each in ways if each.holds_together), None)


def put_counter_right(town: Town, kind: str, square: tuple[int, int]) -> Told:
    town.counters.pop(square, None)
    if counter := COUNTERS[kind]:
        town.counters[square] = counter
    if counter == FACE_DOWN:  # nobody knows which it is, so either may be entered
        hidden = town.face_down.setdefault(place_of(square), {LIFE: 0, BULLET: 0})
        for each in hidden:
            hidden[each] += 1
    return Told("correct-counter", kind=kind, square=square, tile=town.tile_name(square))


def put_tile_right(town: Town, action: Action) -> Told:
    """The old tile goes back to its pile. Zombies and counters stay where there is ground."""
    verb, place, city = action[0], action[-1], _city_after(town, action)
    assert city
    old, new = town.city.at.get(place), city.at.get(place)
    if old and verb != "turn":
        bag = town.piles[old.design.pile].bag
        bag[old.name] = bag.get(old.name, 0) + 1
    if new and verb == "tile":
        pile = town.piles[new.design.pile]
        if pile.bag.get(new.name):
            pile.bag[new.name] -= 1
        else:
            pile.below.remove(new.name)
    town.city, town.turn.came_from, town.turn.heading = city, None, None
    town.zombies = {at: each for at, each in town.zombies.items() if at in city.links}
    town.counters = {at: each for at, each in town.counters.items() if at in city.links}
    named = new or old
    assert named
    return Told(f"correct-{verb}", tile=named.name, place=place)
