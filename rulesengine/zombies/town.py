"""A position in Zombies!!!."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rulesengine.core import Play, Ruleset, State
from rulesengine.zombies.cards import Card
from rulesengine.zombies.city import City
from rulesengine.zombies.components import Components
from rulesengine.zombies.house_rules import USUAL, HouseRules
from rulesengine.zombies.tiles import ORIGIN, ZOMBIE, Design, Place, Square

MOST_ZOMBIES = 2
HAND, TABLE = "hand", "table"
SECRET = "?"
CORRECTION = "correction"  # stands for a card among the bonuses of a followed game's roll

Bonus = tuple[str, int]
"""A card, and what it adds to a roll."""


@dataclass(slots=True)
class Player:
    square: Square = ORIGIN
    lives: float = USUAL.start_lives  # the rulebook counts half lives
    bullets: int = USUAL.start_bullets
    hand: list[str] = field(default_factory=list)
    items: list[str] = field(default_factory=list)  # on the table
    stride: int = 0  # what cards add to the movement that is under way, or else to the next
    vehicle: str | None = None

    def start_again(self, rules: HouseRules) -> None:
        self.square, self.lives, self.bullets = ORIGIN, rules.start_lives, rules.start_bullets

    def cards_in(self, zone: str) -> list[str]:
        return self.hand if zone == HAND else self.items

    def holdings(self) -> list[tuple[str, str]]:
        """Each different card, with where it is."""
        held = [(card, HAND) for card in sorted({*self.hand})]
        return held + [(card, TABLE) for card in sorted({*self.items})] if self.items else held


@dataclass(frozen=True, slots=True)
class Roll:
    """A fight's die, from when it is rolled until its result."""

    square: Square
    foe: str
    die: int
    needed: int
    played: tuple[Bonus, ...] = ()


@dataclass(slots=True)
class Turn:
    """What the active player has done so far."""

    drawn: str | None = None  # the tile that waits to be placed
    walked: int = 0
    came_from: Square | None = None
    heading: Square | None = None  # where they were going when something stopped them
    roll: Roll | None = None
    fought: bool = False
    halted: bool = False  # whether their movement is over
    offered: bool = False  # whether they have proposed a trade


@dataclass(slots=True)
class Pile:
    """One zone's tiles to come."""

    bag: dict[str, int] = field(default_factory=dict)
    below: list[str] = field(default_factory=list)  # sent to the bottom, in that order
    top_half: int = 0  # the draws that are left of the half that has the connections

    def tiles(self) -> list[str]:
        return [name for name, copies in self.bag.items() for _ in range(copies)] + self.below

    def __len__(self) -> int:
        return sum(self.bag.values()) + len(self.below)


@dataclass(slots=True)
class Deck:
    """One pack's cards that nobody holds."""

    cards: dict[str, int]
    discards: dict[str, int]

    def __len__(self) -> int:
        return sum(self.cards.values())

    @property
    def can_be_drawn_from(self) -> bool:
        return any(self.cards.values()) or any(self.discards.values())


@dataclass(slots=True, kw_only=True)
class Town(State):
    parts: Components = field(repr=False)
    house_rules: HouseRules = field(default=USUAL, repr=False)
    players: list[Player]
    city: City = field(default_factory=City, repr=False)
    zombies: dict[Square, tuple[str, ...]] = field(default_factory=dict)
    counters: dict[Square, str] = field(default_factory=dict)
    # What each tile's face-down counters are between them. Which is which is not yet decided.
    face_down: dict[Place, dict[str, int]] = field(default_factory=dict)
    piles: dict[str, Pile] = field(default_factory=dict)  # by zone
    decks: dict[str, Deck] = field(default_factory=dict)  # by pack
    first: int = 0  # the seat that begins each round
    turn: Turn = field(default_factory=Turn)

    def after(self, seat: int) -> int:
        return (seat + 1) % len(self.names)

    def before(self, seat: int) -> int:
        return (seat - 1) % len(self.names)

    def tile_name(self, square: Square) -> str:
        return self.city.tile_under(square).name

    def ways_at(self, square: Square) -> str:
        """What is walked on around there: "streets", "corridors" or "open" ground."""
        return self.city.tile_under(square).design.pack.ways

    def tiles_left(self) -> int:
        return sum(map(len, self.piles.values()))

    def drawn_tile(self) -> Design:
        assert self.turn.drawn
        return self.parts.tiles[self.turn.drawn]

    def unpack(self, pack: str) -> None:
        """Add a pack's tiles to their piles, and its cards as a deck."""
        for design in self.parts.tiles_of(pack):
            self.piles.setdefault(design.pile, Pile()).bag[design.name] = design.copies
        cards = {card.name: card.copies for card in self.parts.cards_of(pack)}
        self.decks[pack] = Deck(cards, dict.fromkeys(cards, 0))

    def unpack_expansions(self, options: Mapping[str, Any]) -> None:
        """For a position that skips the setup."""
        for pack in options["expansions"]:
            self.unpack(pack)

    def halt(self, seat: int) -> None:
        """End a seat's movement. Cards that are played after this count for its next one."""
        if not self.turn.halted:
            self.players[seat].stride, self.turn.heading, self.turn.halted = 0, None, True

    # Zombies

    def crowd(self, square: Square) -> int:
        return len(self.zombies.get(square, ()))

    def add_zombie(self, square: Square, kind: str = ZOMBIE) -> None:
        self.zombies[square] = (*self.zombies.get(square, ()), kind)

    def take_zombie(self, square: Square, kind: str | None = None) -> str:
        """By default, the one that got there first."""
        foes = self.zombies.pop(square)
        nth = foes.index(kind) if kind else 0
        if len(foes) > 1:
            self.zombies[square] = foes[:nth] + foes[nth + 1 :]
        return foes[nth]

    def route(self, origin: Square, goal: Square) -> tuple[Square, ...]:
        """Of the shortest ways, the one with the fewest zombies."""
        return self.city.route(origin, goal, self.crowd)

    # Cards

    def items_that(self, effect: str, seat: int) -> list[Card]:
        cards, items = self.parts.cards, self.players[seat].items
        return [cards[name] for name in items if cards[name].effect == effect] if items else []

    def bonuses(self, seat: int, roll: Roll) -> tuple[Bonus, ...]:
        """The best of a player's weapons, then the cards that were played on the roll."""
        if not (weapons := self.items_that("weapon", seat)):
            return roll.played
        best = max(weapons, key=lambda weapon: weapon.amount)
        return ((best.name, best.amount), *roll.played)

    def total(self, seat: int, roll: Roll) -> int:
        total = roll.die
        for _, amount in self.bonuses(seat, roll):
            total += amount
        return total

    def discard(self, cards: list[str], card: str) -> None:
        cards.remove(card)
        discards = self.decks[self.parts.cards[card].deck].discards
        discards[card] = discards.get(card, 0) + 1

    def hide(self, viewer: int | None) -> None:
        for deck in self.decks.values():
            deck.cards = {SECRET: len(deck)}  # or the hands would follow from it
        for pile in self.piles.values():
            pile.bag = {SECRET: sum(pile.bag.values())}
        for seat, player in enumerate(self.players):
            if seat != viewer:
                player.hand = [SECRET] * len(player.hand)


Zombies = Play[Town]

base = Ruleset()
