"""What a person has done at one moment of a game, and the moves that they made, as plain data."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from rulesengine import Game
from rulesengine.core import Choice
from widgets.ui.game_view import Picked

Move = tuple[Any, ...]
"""The name of one of `Game`'s ways to move, then its arguments."""

_WAYS: dict[str, Callable[..., Game]] = {
    "answer": Game.answer,
    "interrupt": lambda game, seat, action, early: game.interrupt(seat, action, early=early),
    "correct": Game.correct,
}


@dataclass
class Touched:
    at: tuple[int, ...] = ()  # the cursor, and the number of entries
    asking: bool = True  # the question is on show, and not the entry before it
    picked: Picked = ()
    hinted: bool = False
    hand: int | None = None  # the seat whose cards are open
    aim: Picked = ()  # a card of that hand on its way to a target
    stem: tuple[Any, ...] = ()  # a correction that still needs its target
    refusal: tuple[Any, ...] = ()  # its rule, its key and each argument's name and value
    unconfirmed: Move = ()  # it would start a new line of play


@dataclass
class ChoosingState:
    now: Touched = field(default_factory=Touched)
    odds: bool = False
    # Each with its cursor first. None for a game that is kept in some other way.
    moves: list[Move] | None = None
    # In a followed game: the answers so far for an entry that takes several, and its question.
    given: tuple[Any, ...] = ()
    given_for: tuple[Any, ...] = ()
    correcting: bool = False


def make(game: Game, way: str, *arguments: object) -> None:
    _WAYS[way](game, *arguments)


def replay(game: Game, moves: Iterable[Move], cursor: int, entries: int) -> None:
    """The seed supplies all else, but for the suggestions that "Skip to my turn" took."""
    for at, *move in (*moves, (entries,)):
        while game.go(at).cursor < at:
            assert isinstance(game.ask, Choice)
            game.answer(game.ask.suggestion)
        if move:
            make(game, *move)
    game.go(cursor)
