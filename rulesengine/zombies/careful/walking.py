"""The careful bot's habits on foot: where to go, and how to fight."""

from itertools import accumulate

from rulesengine.core import Choice, Message, Reasoned
from rulesengine.zombies.careful.building import likeliest_zone
from rulesengine.zombies.expansions.z2 import BONUS, MOTOR_POOL, TAKE_JEEP
from rulesengine.zombies.rules.counters import can_hold
from rulesengine.zombies.rules.fight import LOSE_A_LIFE, ROLL_AGAIN
from rulesengine.zombies.rules.move import STOP
from rulesengine.zombies.rules.takeoff import TAKE_OFF
from rulesengine.zombies.tiles import CITY, Square, Tile
from rulesengine.zombies.town import Town

_BULLETS_TO_A_LIFE = 2
_PLENTY_OF_BULLETS = 6
_LONGEST_ERRAND = 10  # steps
_FIGHTS_IN_RESERVE = 2


def fights_it_can_afford(town: Town, seat: int) -> float:
    """Unarmed, a fight costs a life or two bullets on average. It keeps its last life."""
    player = town.players[seat]
    weapon = max((card.amount for card in town.items_that("weapon", seat)), default=0)
    return (player.lives - 1 + player.bullets / _BULLETS_TO_A_LIFE) * (1 + weapon)


def nearest_way_out(town: Town, seat: int) -> Tile | None:
    here, distances, tiles = town.players[seat].square, town.city.distances, town.city.ways_out
    if len(tiles) < 2:
        return tiles[0] if tiles else None
    return min(tiles, key=lambda tile: distances(tile.centre)[here])


def steps_to_way_out(town: Town, seat: int) -> int:
    """0 until there is one."""
    tile = nearest_way_out(town, seat)
    return town.city.distances(tile.centre)[town.players[seat].square] if tile else 0


def way_out(town: Town, seat: int) -> tuple[Square, ...] | None:
    """The route to the centre of the nearest, once there is one."""
    tile = nearest_way_out(town, seat)
    return town.route(town.players[seat].square, tile.centre) if tile else None


def move(town: Town, choice: Choice) -> Reasoned:
    if choice.prompt.args["escape"]:
        return Reasoned(TAKE_OFF, Message("because-take-off"))
    if route := _to_the_jeep(town, choice.seat):
        reason = Message("because-wants-jeep")
    elif route := way_out(town, choice.seat):
        reason = Message("because-way-out", tile=town.tile_name(route[-1]), steps=len(route))
    elif route := _errand(town, choice.seat):
        reason = Message("because-supplies", tile=town.tile_name(route[-1]))
    elif route := _expedition(town, choice.seat):
        reason = Message("because-explores")
    else:
        return Reasoned(STOP, Message("because-waiting"))
    route = route[: choice.prompt.args["left"]]
    while route and choice.refusal(("go", route[-1])):  # a jeep's squares end at a door
        route = route[:-1]
    if fights_it_can_afford(town, choice.seat) < 1:
        clear = next((n for n, square in enumerate(route) if town.crowd(square)), len(route))
        route = route[:clear]
    if not route:
        return Reasoned(STOP, Message("because-weak"))
    return Reasoned(("go", route[-1]), reason)


def _errand(town: Town, seat: int) -> tuple[Square, ...] | None:
    """The route to the nearest thing that is worth its fights: a counter, or an item's building."""
    player = town.players[seat]
    buildings = {town.parts.cards[name].building for name in player.hand}
    budget = fights_it_can_afford(town, seat)
    for square in town.city.within(player.square, _LONGEST_ERRAND)[1:]:
        if town.city.ground(square) != "building":
            continue
        counter = town.counters.get(square)
        if town.tile_name(square) in buildings:
            worth = 3.0
        elif counter and can_hold(town, player, counter) and not player.vehicle:
            worth = 1.0
        else:
            continue
        route = town.route(player.square, square)
        if sum(map(town.crowd, route)) <= min(worth, budget - 1):
            return route
    return None


def _to_the_jeep(town: Town, seat: int) -> tuple[Square, ...] | None:
    """In through the Motor Pool's door and out again, unless walking out would be quicker."""
    player, motor_pool = town.players[seat], next(iter(town.city.named(MOTOR_POOL)), None)
    if player.vehicle or not motor_pool:
        return None
    if player.square in motor_pool.indoors:
        return town.route(player.square, motor_pool.roads[0])
    distances = town.city.distances(motor_pool.centre)
    detour = distances[player.square]
    if on_foot := way_out(town, seat):
        steps = town.house_rules.steps
        worth_it = detour / steps + distances[on_foot[-1]] / (steps + BONUS) < len(on_foot) / steps
    else:
        worth_it = detour <= 2 * _LONGEST_ERRAND
    return town.route(player.square, motor_pool.centre) if worth_it else None


def _expedition(town: Town, seat: int) -> tuple[Square, ...] | None:
    """Towards the expansion where it expects a way out, as far as its connection."""
    zones = [zone for zone in town.city.openings if town.piles[zone]]
    zone = likeliest_zone(town, seat, zones) if len(zones) > 1 else CITY
    if zone in (CITY, town.city.zone(town.players[seat].square)):
        return None
    (connection,) = town.city.named(town.parts.connection_to(zone))
    route = town.route(town.players[seat].square, connection.centre)
    budget = max(0, fights_it_can_afford(town, seat) - _FIGHTS_IN_RESERVE)
    return route[: sum(fights <= budget for fights in accumulate(map(town.crowd, route)))]


def take_jeep(town: Town, choice: Choice) -> Reasoned:
    return Reasoned(TAKE_JEEP, Message("because-jeep"))


def pay_for_miss(town: Town, choice: Choice) -> Reasoned:
    player = town.players[choice.seat]
    short, bite = choice.prompt.args["short"], choice.prompt.args["bite"]
    if player.bullets < short:
        return Reasoned(LOSE_A_LIFE, Message("because-few-bullets", short=short))
    if player.lives <= 2:
        return Reasoned(("shoot", short), Message("because-few-lives", lives=player.lives))
    if short <= _BULLETS_TO_A_LIFE * bite or player.bullets >= _PLENTY_OF_BULLETS:
        return Reasoned(("shoot", short), Message("because-cheap", bullets=short, bite=bite))
    return Reasoned(LOSE_A_LIFE, Message("because-saves-bullets", short=short, bite=bite))


def roll_again_or_flee(town: Town, choice: Choice) -> Reasoned:
    flights = [action for action in choice.options if action != ROLL_AGAIN]
    if not flights:
        return Reasoned(ROLL_AGAIN, Message("because-cornered"))
    if fights_it_can_afford(town, choice.seat) >= 1:
        return Reasoned(ROLL_AGAIN, Message("because-strong"))

    def zombies_beside(square: Square) -> int:
        return sum(map(town.crowd, town.city.links[square]))

    safest = min(flights, key=lambda action: zombies_beside(action[1]))
    return Reasoned(safest, Message("because-last-life"))
