"""A position in Panic on the Table."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rulesengine.core import Play, Ruleset, State
from rulesengine.panic.components import Components
from rulesengine.panic.house_rules import USUAL, HouseRules
from rulesengine.panic.tokens import PLAIN


@dataclass(slots=True)
class Player:
    saws: dict[str, int]  # squares from the base
    hand: list[str] = field(default_factory=list)
    motors_off: list[str] = field(default_factory=list)
    # What they have done this round:
    resting: bool = False
    swapped: int = 0
    rolls: list[int] = field(default_factory=list)

    @property
    def all_saws_at_base(self) -> bool:
        return not any(self.saws.values())


@dataclass(slots=True, kw_only=True)
class Table(State):
    parts: Components = field(repr=False)
    house_rules: HouseRules = field(default=USUAL, repr=False)
    players: list[Player]
    marker: int
    blackout: int | None
    pile: dict[str, int]
    discards: dict[str, int]
    set_size: int = 3
    allowance: int = 0  # how many tokens each player may swap this round

    def holders(self, token: str) -> list[int]:
        """The seats that hold such a token, in order."""
        return [seat for seat, player in enumerate(self.players) if token in player.hand]

    def can_escape(self, seat: int) -> bool:
        return self.marker == self.blackout and self.players[seat].all_saws_at_base

    def lacking(self, seat: int) -> int:
        """How many tokens short of a full hand a player is."""
        return self.house_rules.hand_size - len(self.players[seat].hand)

    def discard(self, player: Player, tokens: Iterable[str]) -> None:
        for token in tuple(tokens):
            player.hand.remove(token)
            self.discards[PLAIN.get(token, token)] += 1


Panic = Play[Table]

base = Ruleset()
