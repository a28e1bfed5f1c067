"""What the screens need from a game's drawing, and what they give it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from markupsafe import Markup

from rulesengine import Game
from rulesengine.core.asks import Action, Choice
from rulesengine.core.box import Box
from rulesengine.core.messages import Message
from rulesengine.core.options import OptionValue
from rulesengine.core.settings import Settings
from rulesengine.core.state import Viewer
from rulesengine.core.text import Catalog
from rulesengine.core.timeline import Entry
from widgets.markup import Parts
from widgets.words import Words

Picked = tuple[Any, ...]
"""What has been touched so far, for a choice that takes several touches. The drawing reads it."""


def persons_choice(game: Game) -> Choice | None:
    """The choice that comes next, if it is for a person and not for a bot."""
    bots = game.settings.bots
    ask = None if all(bots) else game.ask
    return ask if isinstance(ask, Choice) and bots[ask.seat] is None else None


def entry_on_show(game: Game) -> Entry | None:
    """What has just happened, as everyone at the screen may know it."""
    return game.entry and game.entry.seen_from(game.settings.usual_viewer)


@dataclass(frozen=True)
class Scene:
    """One moment of a game: either an entry that has just happened, or a person's choice.

    It holds only what its viewer may know, so no drawing can give a secret away.
    """

    state: Any
    before: Any  # the position before `entry`
    entry: Entry | None
    cursor: int
    settings: Settings
    choice: Choice | None
    picked: Picked
    pointed: tuple[str, ...] = ()  # the pieces that a lesson or a hint speaks of
    on_offer: tuple[str, ...] = ()  # the pieces that an exercise lets you pick, with no choice

    @classmethod
    def of(
        cls, game: Game, viewer: Viewer, choice: Choice | None = None, picked: Picked = ()
    ) -> "Scene":
        before = state = game.box.conceal(game.state, viewer)
        entry = None
        if game.entry and not choice:
            before = game.box.conceal(game.previous_state, viewer)
            entry = game.entry.seen_from(viewer)
        return cls(state, before, entry, game.cursor, game.settings, choice, picked)


class Touch(NamedTuple):
    """What touching a piece means. The rules judge `action`; the drawing never does."""

    action: Action | None  # None while there is nothing to judge yet
    picked: Picked | None = None  # if given, the touch only changes the selection
    sticks: bool = False  # it changes even if the rules refuse, to show what is wrong


class Button(NamedTuple):
    """A way to answer that has no piece on the board."""

    label: Message
    touch: Touch
    cost: Message | None = None
    primary: bool = False
    key: str | None = None  # its shortcut


class Guide(NamedTuple):
    """How a question is answered."""

    how: Message
    buttons: list[Button]
    headline: Message | None = None  # instead of the prompt, once an answer is under way


@dataclass(frozen=True, kw_only=True)
class Art:
    box: Box[Any]
    text: Catalog  # with `option-<name>` for each option
    board: Callable[[Scene, Words], Parts]  # includes the part "board"
    picture: Callable[[Scene, Words], Markup]
    touch: Callable[[Scene, Choice, str], Touch]
    guide: Callable[[Scene, Choice], Guide]
    # An action as it is shown before it is made: what is picked, and what is pointed at.
    preview: Callable[[Choice, Action], tuple[Picked, tuple[str, ...]]]
    # The rule that says what a piece is for. None if there is no such piece.
    piece_rule: Callable[[Scene, str], str | None]
    cover: Callable[[], Markup]
    ending_emblem: Callable[..., Markup]  # of an ending, with the `ending_facts` as keywords
    # What the endings' words and emblems need to know of the last position.
    ending_facts: Callable[[Any], Mapping[str, str]] = lambda state: {}
    # Where the start screen's defaults differ from the rules'.
    first_options: Mapping[str, OptionValue] = field(default_factory=dict)
    # A picture for each value of an option that takes any of them.
    option_emblem: Callable[[str], Markup] = lambda value: Markup()
    # The share of careful bots that survive, by number of players and "option=value".
    survival: Callable[[], Mapping[str, Mapping[str, float]]] | None = None
    # More for the Rules screen, by section: after that section's rules, or as a new one.
    appendix: Callable[[Box[Any], Words], Parts] = lambda box, words: {}
    # A piece of the glossary, a card or a tile, by itself. None if it has no picture.
    exhibit: Callable[[Box[Any], str, Words], Markup | None] = lambda box, name, words: None
    # A seat's cards, in a game that has them. The scene's choice is what may be done with them.
    hand: Callable[[Scene, int, Words], Markup] | None = None
