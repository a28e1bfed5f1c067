"""Set positions with a zone in them.

Its connection lies east of the eastern crossroads, on squares (5, 0) to (7, 0). The zone begins at
place (3, 0), whose centre is (9, 0) and which you enter at (8, 0). A dead end with 1 turn opens
to the west, with its door at that centre.
"""

from fractions import Fraction

from tests.engine.zombies.positions import at, play, settle

EVERY = ("z2", "z3", "z4", "z5", "z6")
CONNECTIONS = {"z2": "front-gate", "z3": "front-door", "z4": "bridge", "z5": "school-entrance"}
WAYS_OUT = {"z2": "base-helipad", "z3": "mall-helipad", "z4": "cabin", "z5": "campus-helipad"}
FIRST = (3, 0)


def inside(zone, phase, first=None, turns=0, *, tiles=(), **position):
    """As `at`, with the zone connected, and with a `first` tile in it if one is named."""
    laid = [(CONNECTIONS[zone], (2, 0), 1), *([(first, FIRST, turns)] if first else []), *tiles]
    return at(phase, tiles=laid, **{"expansions": zone} | position)


def stocked(game, name, place=FIRST, turns=0):
    """The position once that tile is drawn, laid, and stocked as suggested."""
    play(game, name, ("lay", place, turns))
    while game.entry.rule != "zombies.stock-zombies":
        assert asks(game) in (None, "ask-stock")
        game = game.answer(game.ask.suggestion) if asks(game) else game.next()
    return game.state


def asks(game):
    """The key of the question that comes next, if it is a choice."""
    return game.ask.prompt.key if hasattr(game.ask, "prompt") else None


def places(game):
    """Where the drawn tile may go."""
    return {action[1] for action in game.ask.options}


def goals(game):
    """The squares that the active pawn may walk to."""
    settle(game)
    return {action[1] for action in game.ask.options if action[0] == "go"}


def steps_left(game):
    settle(game)
    return game.ask.prompt.args["left"]


def odds(game):
    """The probability of each outcome of the draw that comes next."""
    weights = game.ask.weights
    return {name: Fraction(weights[name], sum(weights.values())) for name in game.ask.options}


def foes(town):
    """The kind of each zombie on the map, sorted."""
    return sorted(kind for kinds in town.zombies.values() for kind in kinds)
