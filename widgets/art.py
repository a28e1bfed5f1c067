"""What the screens need from a game's drawing, and what they give it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from markupsafe import Markup

from rulesengine import Game
from rulesengine.core.asks import Action, Choice
from rulesengine.core.messages import Message
from rulesengine.core.text import Catalog
from rulesengine.core.timeline import Entry
from widgets.markup import Parts
from widgets.words import Words


def persons_choice(game: Game) -> Choice | None:
    """The choice that comes next, if it is for a person and not for a bot."""
    bots = game.settings.bots
    ask = None if all(bots) else game.ask
    return ask if isinstance(ask, Choice) and bots[ask.seat] is None else None


@dataclass(frozen=True)
class Scene:
    """One moment of a game: either an entry that has just happened, or a person's choice."""

    state: Any
    before: Any  # the position before `entry`
    entry: Entry | None
    cursor: int
    bots: tuple[str | None, ...]
    choice: Choice | None
    picked: tuple[str, ...]  # pieces touched so far, for a choice that takes several

    @classmethod
    def of(cls, game: Game, choice: Choice | None = None, picked: tuple[str, ...] = ()) -> "Scene":
        state = game.state
        before, entry = (state, None) if choice else (game.previous_state, game.entry)
        return cls(state, before, entry, game.cursor, game.settings.bots, choice, picked)


class Touch(NamedTuple):
    """What touching a piece means. The rules judge `action`; the drawing never does."""

    action: Action
    picked: tuple[str, ...] | None = None  # if given, the touch only changes the selection


@dataclass(frozen=True, kw_only=True)
class Art:
    text: Catalog  # with `how-<prompt>` for each prompt and `option-<name>` for each option
    board: Callable[[Scene, Words], Parts]  # includes the part "board"
    picture: Callable[[Scene, Words], Markup]
    touch: Callable[[Scene, Choice, str], Touch]
    buttons: Callable[[Scene, Choice], list[tuple[Message, Action]]]  # choices with no piece
    # The rule that says what a piece is for, under these options. None if there is no such piece.
    piece_rule: Callable[[str, Mapping[str, object]], str | None]
    cover: Callable[[], Markup]
    ending_emblem: Callable[[str], Markup]
    # The share of careful bots that survive, by number of players and "option=value".
    survival: Callable[[], Mapping[str, Mapping[str, float]]]
