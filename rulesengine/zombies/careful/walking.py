"""The careful bot's habits on foot: where to go, and how to fight."""

from rulesengine.core.asks import Choice, Reasoned
from rulesengine.core.messages import Message
from rulesengine.zombies.components import HELIPAD
from rulesengine.zombies.rules.counters import can_hold
from rulesengine.zombies.rules.fight import LOSE_A_LIFE, ROLL_AGAIN
from rulesengine.zombies.rules.move import STOP
from rulesengine.zombies.rules.takeoff import TAKE_OFF
from rulesengine.zombies.tiles import Square
from rulesengine.zombies.town import Town

_BULLETS_TO_A_LIFE = 2
_PLENTY_OF_BULLETS = 6
_LONGEST_ERRAND = 10  # steps


def fights_it_can_afford(town: Town, seat: int) -> float:
    """Unarmed, a fight costs a life or two bullets on average. It keeps its last life."""
    player = town.players[seat]
    weapon = max((card.amount for card in town.items_that("weapon", seat)), default=0)
    return (player.lives - 1 + player.bullets / _BULLETS_TO_A_LIFE) * (1 + weapon)


def way_out(town: Town, seat: int) -> tuple[Square, ...] | None:
    """The route to the Helipad's centre, once there is one."""
    helipad = town.city.find(HELIPAD)
    return town.route(town.players[seat].square, helipad.centre) if helipad else None


def move(town: Town, choice: Choice) -> Reasoned:
    if choice.prompt.args["pilot"]:
        return Reasoned(TAKE_OFF, Message("because-take-off"))
    if route := way_out(town, choice.seat):
        reason = Message("because-way-out", steps=len(route))
    elif route := _errand(town, choice.seat):
        reason = Message("because-supplies", tile=town.tile_name(route[-1]))
    else:
        return Reasoned(STOP, Message("because-waiting"))
    route = route[: choice.prompt.args["left"]]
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
        elif counter and can_hold(player, counter):
            worth = 1.0
        else:
            continue
        route = town.route(player.square, square)
        if sum(map(town.crowd, route)) <= min(worth, budget - 1):
            return route
    return None


def pay_for_miss(town: Town, choice: Choice) -> Reasoned:
    player, short = town.players[choice.seat], choice.prompt.args["short"]
    if player.bullets < short:
        return Reasoned(LOSE_A_LIFE, Message("because-few-bullets", short=short))
    if player.lives <= 2:
        return Reasoned(("shoot", short), Message("because-few-lives", lives=player.lives))
    if short <= _BULLETS_TO_A_LIFE or player.bullets >= _PLENTY_OF_BULLETS:
        return Reasoned(("shoot", short), Message("because-cheap", bullets=short))
    return Reasoned(LOSE_A_LIFE, Message("because-saves-bullets", short=short))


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
