"""The options besides the mode: harder games, and the other reading of two rulings."""

from rulesengine.core import Ruleset, Told
from rulesengine.panic.rules.kept import after_kept_tokens, keepers
from rulesengine.panic.rules.setup import agreed_options
from rulesengine.panic.rules.swap import refill_hands
from rulesengine.panic.table import Panic
from rulesengine.panic.tokens import JOKER, SPENT

no_jokers, _bigger_sets, no_blackout = Ruleset(), Ruleset(), Ruleset()
no_refill, kept_once = Ruleset(), Ruleset()


# The rulebook's three ways to make the game harder. Each changes the table during setup.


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
    layer.add_to(agreed_options, enlarge_sets(size))
    return layer


no_jokers.add_to(agreed_options, remove_jokers())
no_blackout.add_to(agreed_options, cancel_blackout())


# The other reading of the two rulings that change the game most


@no_refill.step("panic.refill-first", replaces=refill_hands)
def skip_refill(play: Panic) -> Told | None:
    return Told("no-refill") if play.state.round > 1 else None


@kept_once.step("panic.kept-twice", replaces=after_kept_tokens)
def spend_kept_tokens(play: Panic) -> Told | None:
    table = play.state
    seats = keepers(table)
    if not seats:
        return None
    for player in table.players:
        player.hand = [SPENT.get(token, token) for token in player.hand]
    return Told("kept-spent", names=table.names_of(seats), count=len(seats))
