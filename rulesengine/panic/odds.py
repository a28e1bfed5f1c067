"""What a swap may bring: a set from the pile, and harm from the dice."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from rulesengine.core import Action, Choice, Message, Settings
from rulesengine.core.changes import clone
from rulesengine.panic.components import HEAD
from rulesengine.panic.rules.dice import roll
from rulesengine.panic.rules.kept import kept_saw
from rulesengine.panic.table import Table
from rulesengine.panic.tokens import SAW, in_order, set_in
from rulesengine.teaching.odds import HOPE, RISK, Case, Figure, Odds, expected, spread


class Harm(NamedTuple):
    limb: bool
    head: bool


def swap_odds(settings: Settings, table: Table, choice: Choice, action: Action | None) -> Odds:
    """Of that swap, or else of each one that is allowed."""
    swaps = [action] if action else choice.options
    return [_swap(settings, table, choice.seat, each[1:]) for each in swaps]


def _swap(settings: Settings, table: Table, seat: int, tokens: Sequence[str]) -> Case:
    """Hands are face up and the discards have all been seen, so everyone can count the pile."""
    table = clone(table)
    player = table.players[seat]
    table.discard(player, tokens)
    player.swapped = len(tokens)
    harm = _harm(settings, table, seat)
    figures = [
        Figure("set", Message("odds-set"), _chance_of_a_set(table, seat), HOPE),
        Figure("limb", Message("odds-limb"), expected(harm, lambda each: each.limb), RISK),
        Figure("head", Message("odds-head"), expected(harm, lambda each: each.head), RISK),
    ]
    assumes = Message("odds-swap.assumes", saws=player.hand.count(SAW))
    title = Message("odds-swap", count=len(tokens), tokens=in_order(tokens))
    return Case(title, figures, assumes, ("swap", *tokens))


def _chance_of_a_set(table: Table, seat: int) -> Fraction:
    """Counted, since the draws branch too widely to run. A test holds it to the steps."""
    hand, pile = table.players[seat].hand, sum(table.pile.values())
    drawing = (each for each in table.playing() if each < seat and not table.players[each].resting)
    taken_first = sum(map(table.lacking, drawing))
    # What others draw first is unknown, so it matters only by using the pile up.
    wanted = table.lacking(seat)
    from_pile = min(wanted, max(0, pile - taken_first))
    chances = (
        first * second
        for old, first in _handfuls(table.pile, from_pile)
        for new, second in _handfuls(table.discards, wanted - from_pile)
        if set_in([*hand, *old, *new], table.set_size)
    )
    return sum(chances, Fraction())


def _handfuls(bag: Mapping[str, int], size: int) -> Iterator[tuple[tuple[str, ...], Fraction]]:
    for handful in combinations_with_replacement(bag, size):
        if ways := prod(comb(bag[token], count) for token, count in Counter(handful).items()):
            yield handful, Fraction(ways, comb(sum(bag.values()), size))


def _harm(settings: Settings, table: Table, seat: int) -> dict[Harm, Fraction]:
    """From the saw tokens that are kept and then the dice, by the rules' own steps."""
    start, red = clone(table), table.parts.red
    start.phase, start.agenda = "kept", [roll(seat), kept_saw(seat, ())]
    whole = [saw for saw, square in table.players[seat].saws.items() if square < red[saw]]

    def verdict(now: Table) -> Harm | None:
        if now.agenda and seat not in now.endings:
            return None
        cut = {saw for saw in whole if now.players[seat].saws[saw] == red[saw]}
        return Harm(limb=bool(cut - {HEAD}), head=HEAD in cut)

    def likeness(now: Table) -> Hashable:
        tables = ((*each.saws.values(), *sorted(each.motors_off)) for each in now.players)
        return len(now.players[seat].rolls), *now.endings, *tables

    return spread(start, settings, verdict, likeness)
