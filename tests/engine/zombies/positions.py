"""Set positions. x grows east and y south, from the centre of the Town Square at (0, 0).

The first five tiles are always down: crossroads at places (0, -1), (1, 0) and (0, 1), and the
car park at (-1, 0). The tile at place (x, y) has its centre on square (3x, 3y).
"""

from collections import Counter

from rulesengine import Game
from rulesengine.core.asks import Chance, Choice
from rulesengine.zombies.components import FACE_DOWN
from rulesengine.zombies.rules.chase import zombie_phase
from rulesengine.zombies.rules.draw import card_phase
from rulesengine.zombies.rules.laying import tile_phase
from rulesengine.zombies.rules.move import move_phase
from rulesengine.zombies.rules.turn import turn
from rulesengine.zombies.tiles import Tile, place_of
from rulesengine.zombies.town import Pile

STOP, TAKE_OFF = ("stop",), ("take-off",)
LOSE_A_LIFE, ROLL_AGAIN = ("lose-life",), ("roll-again",)
ACCEPT, DECLINE = ("accept",), ("decline",)
_PHASES = {"tiles": tile_phase, "cards": card_phase, "move": move_phase, "zombies": zombie_phase}


def at(
    phase,
    *,
    tiles=(),
    zombies=(),
    dogs=(),
    infected=(),
    counters=(),
    pile=(),
    ana=(),
    luis=(),
    marta=(),
    players=3,
    bots=None,
    edit=None,
    **options,
):
    """A game in which `phase` of Ana's turn in round 2 comes next. Hands are empty unless given.

    `tiles` lists further (name, place, turns). `zombies` lists squares, one twice for two,
    and so do `dogs` and `infected`, which arrive after them. Give `expansions=` for their parts.
    `counters` maps squares to "life" or "bullet", or to "?life" or "?bullet" if face down.
    `pile` names the tiles still to come. `ana={"square": (1, 0), "hand": [...]}` sets her fields.
    """
    game = Game("zombies", players, seed=1, bots=bots, **options).next()
    town = game.state
    town.zombies = {}
    for pack in game.settings.options["expansions"]:
        town.unpack(pack)
    town.piles = {
        zone: Pile({name: list(pile).count(name) for name in full.bag})
        for zone, full in town.piles.items()
    }
    for name, place, turns in tiles:
        town.city = town.city.with_tile(Tile(town.parts.tiles[name], place, turns))
    for foe, squares in (("zombie", zombies), ("dog", dogs), ("infected", infected)):
        for square in squares:
            town.add_zombie(square, foe)
    for square, counter in dict(counters).items():
        town.counters[square] = FACE_DOWN if counter.startswith("?") else counter
        if counter.startswith("?"):
            town.face_down.setdefault(place_of(square), {"life": 0, "bullet": 0})[counter[1:]] += 1
    for player, facts in zip(town.players, (ana, luis, marta), strict=False):
        for name, value in dict(facts).items():
            setattr(player, name, list(value) if name in ("hand", "items") else value)
        for card in player.hand + player.items:
            town.decks[town.parts.cards[card].deck].cards[card] -= 1
    town.round, town.active, town.phase = 2, 0, phase
    rest_of_turn = [step(0) for step in list(_PHASES.values())[list(_PHASES).index(phase) :]]
    town.agenda = [turn(1), *reversed(rest_of_turn)]
    if edit:
        edit(town)
    return game.from_position(town)


def play(game, *script):
    """Play until the script is used up, and give the position.

    It holds, in order, actions (tuples), rolls (integers) and draws (a name, or a list of them
    for an entry that takes several). Entries that ask nothing are passed on the way.
    """
    for answer in script:
        while game.ask is None and not game.over:
            game.next()
        assert isinstance(game.ask, Choice if isinstance(answer, tuple) else Chance), game.ask
        game.answer(*answer if isinstance(answer, list) else [answer])
    return game.state


def settle(game):
    """Play on to the next roll, draw or choice, or to the next turn, and give the position."""
    active = game.state.active
    while game.ask is None and not game.over:
        if game.next().state.active != active:
            game.back()
            break
    return game.state


def decide(game, action, *rolls):
    """Make a choice whose entry goes straight on to roll a die, and give the position."""
    settle(game)
    return game.answer(action, *rolls).state


def cited(game):
    """Every rule that the current entry names, without the game's prefix."""
    return {rule.removeprefix("zombies.") for rule in (game.entry.rule, *game.entry.also)}


def horde(town):
    """The square of each zombie, sorted, in the form that `at` takes."""
    return sorted(square for square, kinds in town.zombies.items() for _ in kinds)


def discarded(town):
    return sorted(
        card for deck in town.decks.values() for card in Counter(deck.discards).elements()
    )


def to_come(town):
    return [name for pile in town.piles.values() for name in pile.tiles()]


def chasing(*steps):
    """The action for ordinary zombies' steps, each as (from, to)."""
    return ("chase", *((*step, "zombie") for step in steps))
