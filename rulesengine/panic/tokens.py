"""Tokens, and what a hand of them adds up to.

A token is a string. A joker attached to red is "joker-red"; a saw or clock that may not act
again this round is "spent-saw" or "spent-clock".
"""

from collections.abc import Iterable

COLOURS = ("red", "blue", "green", "yellow")
JOKER, SAW, CLOCK = "joker", "saw", "clock"
HAND_SIZE = 5  # by the rulebook

ATTACHED = {colour: f"joker-{colour}" for colour in COLOURS}
SPENT = {SAW: "spent-saw", CLOCK: "spent-clock"}

COLOUR_OF = {token: colour for colour in COLOURS for token in (colour, ATTACHED[colour])}
# What a token is again once it is back among the discards.
PLAIN = dict.fromkeys(ATTACHED.values(), JOKER) | {spent: token for token, spent in SPENT.items()}

_ORDER = (*COLOUR_OF, JOKER, SAW, SPENT[SAW], CLOCK, SPENT[CLOCK])


def in_order(tokens: Iterable[str]) -> tuple[str, ...]:
    """Tokens as a player would lay them out: each colour together, the dangers last."""
    return tuple(sorted(tokens, key=_ORDER.index))


def colour_counts(hand: Iterable[str]) -> dict[str, int]:
    """How many tokens have each colour, attached jokers included."""
    counts = dict.fromkeys(COLOURS, 0)
    for token in hand:
        if token in COLOUR_OF:
            counts[COLOUR_OF[token]] += 1
    return counts


def set_in(hand: list[str], size: int) -> list[str]:
    """The tokens that make a set of `size` or more, if there is one."""
    counts = colour_counts(hand)
    best = max(counts, key=counts.__getitem__)
    if counts[best] + hand.count(JOKER) < size:
        return []
    return [token for token in hand if token == JOKER or COLOUR_OF.get(token) == best]


def after_trade(hand: list[str], given: str, taken: str) -> list[str]:
    traded = [*hand, taken]
    traded.remove(given)
    return traded
