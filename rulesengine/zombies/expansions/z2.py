"""The army base's jeep: taken on the way out of the Motor Pool, and left at the next door."""

from itertools import pairwise

from rulesengine.core import Inner, Message, Refusal, Ruleset, Told
from rulesengine.zombies.rules.counters import arrive
from rulesengine.zombies.rules.fight import die
from rulesengine.zombies.rules.move import allowance, stops_at, why_out_of_reach
from rulesengine.zombies.tiles import Square
from rulesengine.zombies.town import Town, Zombies

JEEP, MOTOR_POOL = "jeep", "motor-pool"
BONUS = 5
TAKE_JEEP, ON_FOOT = ("take-jeep",), ("on-foot",)
_LIMITS = ("zombies.jeep-limits",)

rules = Ruleset()


def _drives(town: Town, seat: int) -> bool:
    return town.players[seat].vehicle == JEEP


def _indoors(town: Town, square: Square) -> bool:
    return town.city.ground(square) == "building"


def _leaves_motor_pool(town: Town, here: Square, there: Square) -> bool:
    return town.city.building(here) == MOTOR_POOL and not _indoors(town, there)


@rules.wrap(stops_at)
def stops_at_a_door(
    inner: Inner[bool], play: Zombies, seat: int, here: Square, there: Square
) -> bool:
    town = play.state
    door = _indoors(town, there) if _drives(town, seat) else _leaves_motor_pool(town, here, there)
    return door or inner(play, seat, here, there)


@rules.wrap(arrive)
def pass_a_door(inner: Inner[None], play: Zombies, seat: int, path: tuple[Square, ...]) -> None:
    town = play.state
    inner(play, seat, path)
    if any(_leaves_motor_pool(town, *step) for step in pairwise(path)):
        play.then(offer_jeep(seat))
    elif _drives(town, seat) and any(_indoors(town, square) for square in path):
        play.then(park_jeep(seat))


@rules.step("zombies.jeep")
def offer_jeep(play: Zombies, seat: int) -> Told | None:
    town, player = play.state, play.state.players[seat]
    if _indoors(town, player.square):  # a card has put them back in
        return None
    prompt = Message("ask-jeep", bonus=BONUS)
    if play.choose(seat, prompt, [TAKE_JEEP, ON_FOOT], suggestion=TAKE_JEEP) == ON_FOOT:
        return Told("jeep-declined", seat, also=_LIMITS, square=player.square)
    player.vehicle = JEEP
    return Told("jeep", seat, also=_LIMITS, square=player.square, allowance=allowance(play, seat))


@rules.wrap(allowance)
def by_jeep(inner: Inner[int], play: Zombies, seat: int) -> int:
    return inner(play, seat) + BONUS * _drives(play.state, seat)


@rules.wrap(why_out_of_reach)
def why_too_far_indoors(
    inner: Inner[Refusal | None], play: Zombies, seat: int, goal: Square, left: int
) -> Refusal | None:
    """The jeep's squares get you through a door, and no further."""
    town, refusal = play.state, inner(play, seat, goal, left)
    if refusal or not (_drives(town, seat) and _indoors(town, goal)):
        return refusal
    route = town.route(town.players[seat].square, goal)
    if len(route) <= left - BONUS or sum(_indoors(town, square) for square in route) == 1:
        return None
    return Refusal("zombies.jeep", "refuse-jeep-indoors", who=town.names[seat], bonus=BONUS)


@rules.step("zombies.jeep")
def park_jeep(play: Zombies, seat: int) -> Told:
    town, player = play.state, play.state.players[seat]
    player.vehicle = None
    steps, moving = allowance(play, seat), seat == town.active and not town.turn.halted
    used = town.turn.walked if moving else 0
    return Told("jeep-parked", seat, square=player.square, allowance=steps, used=used)


@rules.wrap(die)
def die_on_foot(inner: Inner[Told], play: Zombies, seat: int) -> Told | None:
    if not _drives(play.state, seat):
        return inner(play, seat)
    play.then(lose_jeep(seat), die(seat))
    return None


@rules.step("zombies.death-turn")
def lose_jeep(play: Zombies, seat: int) -> Told:
    play.state.players[seat].vehicle = None
    return Told("jeep-lost", seat, also=_LIMITS)
