"""A position: plain data, the steps still to run included."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Final, Literal

from typing_extensions import TypeVar

Task = tuple[str, tuple[Any, ...]]
"""A step that waits on the agenda: its id and its arguments."""

Viewer = int | Literal["open"] | None
"""Whose secrets are on show: one seat's, everyone's (OPEN), or, for an onlooker, nobody's."""
OPEN: Final = "open"

PLAY = "play"
"""The one phase of a game that names none."""


@dataclass(slots=True, kw_only=True)
class State:
    """What every game keeps. A game subclasses it and adds its pieces.

    Fields hold dataclasses, lists, dicts, sets and immutable values. Frozen dataclasses and tuples
    are shared between copies, so they must hold nothing that changes.
    """

    names: tuple[str, ...]
    agenda: list[Task] = field(default_factory=list)  # a stack: the last task runs first
    round: int = 0
    phase: str = "setup"
    active: int | None = None  # whose turn it is, in a game of turns
    endings: dict[int, str] = field(default_factory=dict)  # by seat
    chances: int = 0
    dice: int = 0  # how many of those were rolls
    decisions: int = 0

    def playing(self) -> list[int]:
        """The seats whose game has not ended, in order."""
        seats = list(range(len(self.names)))
        return [seat for seat in seats if seat not in self.endings] if self.endings else seats

    def names_of(self, seats: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.names[seat] for seat in seats)


S = TypeVar("S", bound=State, default=Any)
