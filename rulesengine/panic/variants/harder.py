"""The rulebook's three ways to make the game harder. Each changes the table during setup."""

from rulesengine.core import Ruleset, Told
from rulesengine.panic.table import Panic
from rulesengine.panic.tokens import JOKER
from rulesengine.panic.variants.layer import before_the_deal

no_jokers = Ruleset()
no_blackout = Ruleset()
_bigger_sets = Ruleset()


@no_jokers.step("panic.no-jokers")
def remove_jokers(play: Panic) -> Told:
    pile = play.state.pile
    count, pile[JOKER] = pile[JOKER], 0
    return Told("no-jokers", count=count, left=sum(pile.values()))


@_bigger_sets.step("panic.bigger-sets")
def enlarge_sets(play: Panic, size: int) -> Told:
    play.state.set_size = size
    return Told("bigger-sets", size=size)


@no_blackout.step("panic.no-blackout")
def cancel_blackout(play: Panic) -> Told:
    play.state.blackout = None
    return Told("no-blackout")


def sets_of(size: int) -> Ruleset:
    layer = _bigger_sets.under()
    before_the_deal(layer, enlarge_sets(size))
    return layer


before_the_deal(no_jokers, remove_jokers())
before_the_deal(no_blackout, cancel_blackout())
