"""Set positions, and playing from them."""

from collections import Counter

from rulesengine import Game
from rulesengine.core.asks import Chance, Choice
from rulesengine.zombies.box import BOX as ZOMBIES
from rulesengine.zombies.course.positions import arrange

STOP, TAKE_OFF = ("stop",), ("take-off",)
LOSE_A_LIFE, ROLL_AGAIN = ("lose-life",), ("roll-again",)
ACCEPT, DECLINE = ("accept",), ("decline",)


def at(phase, *, ana=(), luis=(), marta=(), players=3, bots=None, counters=(), edit=None, **fields):
    """A game in which `phase` of Ana's turn comes next: `arrange` explains the fields.

    `ana={"square": (1, 0), "hand": [...]}` sets her fields, and `counters` is a dict.
    """
    options = {name: fields.pop(name) for name in ZOMBIES.options if name in fields}
    game = Game("zombies", players, seed=1, bots=bots, **options)
    seats = [dict(facts) for facts in (ana, luis, marta)]
    game = arrange(game, phase, seats, counters=dict(counters).items(), **fields)
    if edit:
        edit(town := game.state)
        return game.from_position(town)
    return game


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
