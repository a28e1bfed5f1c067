"""The careful bot's habits with the map: tiles, stocking and the chase."""

from rulesengine.core.asks import Action, Choice, Reasoned
from rulesengine.core.messages import Message
from rulesengine.zombies.components import HELIPAD
from rulesengine.zombies.tiles import ORIGIN, Place, Square, centre_of
from rulesengine.zombies.town import Town


def _steps_to(town: Town, origin: Square, place: Place) -> int:
    """To the centre of a place, whether or not it has a tile yet."""
    distances = town.city.distances(origin)
    if place in town.city.at:
        return distances[centre_of(place)]
    return 3 + min(distances[tile.centre] for tile in town.city.joined_to(place).values())


def _head_start(town: Town, seat: int, place: Place) -> tuple[int, int]:
    """Lowest where it is nearest for this seat, compared with its nearest rival."""
    steps = [_steps_to(town, player.square, place) for player in town.players]
    own = steps.pop(seat)
    return 2 * own - min(steps), own


def _best_for_helipad(town: Town, choice: Choice) -> Reasoned:
    action = min(choice.options, key=lambda action: _head_start(town, choice.seat, action[1]))
    steps = _steps_to(town, town.players[choice.seat].square, action[1])
    return Reasoned(action, Message("because-helipad-near", steps=steps))


def lay(town: Town, choice: Choice) -> Reasoned:
    design = town.parts.tiles[choice.prompt.args["tile"]]
    if design.name == HELIPAD:
        return _best_for_helipad(town, choice)
    here = town.players[choice.seat].square
    if design.lives or design.bullets:
        action = min(choice.options, key=lambda action: _steps_to(town, here, action[1]))
        return Reasoned(action, Message("because-supplies-near"))
    action = min(choice.options, key=lambda action: _steps_to(town, ORIGIN, action[1]))
    return Reasoned(action, Message("because-compact"))


def replace(town: Town, choice: Choice) -> Reasoned:
    return _best_for_helipad(town, choice)


def step_aside(town: Town, choice: Choice) -> Reasoned:
    action = min(choice.options, key=lambda action: town.crowd(action[1]))
    return Reasoned(action, Message("because-fewest-zombies"))


def stock(town: Town, choice: Choice) -> Reasoned:
    assert choice.suggestion
    return Reasoned(choice.suggestion, Message("because-suggested"))


def chase(town: Town, choice: Choice) -> Reasoned:
    distances = town.city.distances(town.players[choice.seat].square)

    def retreat(action: Action) -> int:
        return sum(distances[goal] - distances[origin] for origin, goal in action[1:])

    return Reasoned(max(choice.options, key=retreat), Message("because-away-from-me"))
