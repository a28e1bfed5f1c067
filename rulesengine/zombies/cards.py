"""A card as it is printed. cards.toml explains the fields."""

from dataclasses import dataclass

from rulesengine.zombies.tiles import ZOMBIE, Phrase

SETTLED = "settled"
"""The effect of an owner's card that is only text: the table settles what it does."""


@dataclass(frozen=True)
class Card:
    name: str
    deck: str
    copies: int
    effect: str
    amount: int = 0
    aim: str = "self"
    where: str | None = None
    building: str | None = None
    foe: str = ZOMBIE
    city: bool = False
    # From an owner's file:
    called: Phrase = ()
    text: Phrase = ()
    is_own: bool = False
