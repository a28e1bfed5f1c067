"""What the screens need from a game's drawing, and what they give it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol

from markupsafe import Markup

from rulesengine import Game
from rulesengine.core import Action, Ask, Box, Catalog, Choice, Entry, Message, Settings
from rulesengine.core.options import OptionValue
from rulesengine.core.state import S, Viewer
from rulesengine.teaching.odds import Odds
from widgets.ui.markup import Regions
from widgets.ui.paper.order import Extras
from widgets.ui.words import Words

Picked = tuple[Any, ...]
"""What has been touched so far, for a choice that takes several touches. The drawing reads it."""


def persons_ask(game: Game, *given: object) -> Ask | None:
    """What is asked next, if it is for a person to answer and not for a bot or the seed."""
    bots, followed = game.settings.bots, game.settings.followed
    ask = None if all(bots) and not followed else game.ask_after(*given)
    return ask if (bots[ask.seat] is None if isinstance(ask, Choice) else followed) else None


def entry_on_show(game: Game) -> Entry | None:
    """What has just happened, as everyone at the screen may know it."""
    return game.entry and game.entry.seen_from(game.settings.usual_viewer)


@dataclass(frozen=True)
class Scene(Generic[S]):
    """One moment of a game: either an entry that has just happened, or a person's choice.

    It holds only what its viewer may know, so no drawing can give a secret away.
    """

    state: S
    before: S  # the position before `entry`
    entry: Entry | None
    cursor: int
    settings: Settings
    choice: Choice | None
    picked: Picked
    pointed: tuple[str, ...] = ()  # the pieces that a lesson or a hint speaks of
    on_offer: tuple[str, ...] = ()  # the pieces that an exercise lets you pick, with no choice
    is_question: bool = False  # any piece may bear on the answer, so a small board shows them all
    hinted: Action | None = None  # what the hint on show advises
    entering: int | None = None  # the seat whose roll or draw is being entered

    @classmethod
    def of(
        cls, game: Game[S], viewer: Viewer, choice: Choice | None = None, picked: Picked = ()
    ) -> "Scene[S]":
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
    headline: Message | None = None  # instead of the prompt


class Tally(NamedTuple):
    """Something that the turn guide counts for each player. Its name is `tally-<name>`."""

    name: str
    emblem: Markup
    first: float
    most: float
    step: float = 1


class GuideTurn(NamedTuple):
    """Where the turn guide stands."""

    round: int
    seat: int
    tallies: dict[str, list[float]]  # by seat. A helper may change them


class Helper(Protocol):
    """A corner of the turn guide that works something out. It may have actions of its own."""

    phase: str  # in which it is most wanted
    state: Any  # a dataclass of plain data, or None. It is kept with the guide

    def follow(self, turn: GuideTurn) -> None:
        """The guide has been opened, or has moved, or someone has changed a tally."""
        return

    def reminder(self) -> Message | None:
        """Of something that the guide has left unfinished."""
        return None

    def draw(self, words: Words) -> Markup:
        return Markup()


class _NoHelper(Helper):
    phase, state = "", None


Fix = Callable[..., Markup]
"""Makes the button for a correction, given its action (or all of it but a target) and a label."""


@dataclass(frozen=True, kw_only=True)
class TableView(Generic[S]):
    """What the Table screen needs."""

    # Of a draw: its picture and its name.
    outcome: Callable[[S, str, Words], tuple[Markup, str]] = lambda _, name, __: (Markup(), name)
    corrections: Callable[[S, Fix, Words], Markup] = lambda state, fix, words: Markup()
    helper: Callable[[Settings], Helper] = lambda settings: _NoHelper()
    # The piece to touch for a correction, and the target that a piece gives to the start of one.
    piece_for: Callable[[Action], str] = str
    target_of: Callable[[Action, str], Any] = lambda stem, piece: None
    tallies: Callable[[Settings], Sequence[Tally]] = lambda settings: ()
    phases_in: Callable[[int], Sequence[str]] | None = None  # a round, if it may not have them all
    passing_phase: str | None = None  # one that a game leaves behind, with the message `phase-done`


@dataclass(frozen=True, kw_only=True, eq=False)
class GameView(Generic[S]):
    box: Box[S]
    text: Catalog  # with `option-<name>` for each option
    board: Callable[[Scene[S], Words], Regions]  # includes the region "board"
    picture: Callable[[Scene[S], Words], Markup]
    guide: Callable[[Scene[S], Choice], Guide]
    touch: Callable[[Scene[S], Choice, str], Touch] = lambda scene, choice, piece: Touch(None)
    # An action as it is shown before it is made: what is picked, and what is pointed at.
    preview: Callable[[Choice, Action], tuple[Picked, tuple[str, ...]]] = lambda *_: ((), ())
    # The rule that says what a piece is for. None if there is no such piece.
    piece_rule: Callable[[Scene[S], str], str | None] = lambda scene, piece: None
    cover: Callable[[], Markup] = Markup
    ending_emblem: Callable[..., Markup] = lambda ending, **facts: Markup()
    # What the endings' words and emblems need to know of the last position, as keywords.
    ending_facts: Callable[[S], Mapping[str, str]] = lambda state: {}
    # Where the start screen's defaults differ from the rules'.
    first_options: Mapping[str, OptionValue] = field(default_factory=dict)
    # A picture for each value of an option that takes any of them.
    option_emblem: Callable[[str], Markup] = lambda value: Markup()
    # The share of careful bots that survive, by number of players and "option=value".
    survival: Callable[[], Mapping[str, Mapping[str, float]]] | None = None
    # More for the Rules screen, by section: after that section's rules, or as a new one.
    appendix: Callable[[Box[Any], Words], Regions] = lambda box, words: {}
    # A piece of the glossary, a card or a tile, by itself. None if it has no picture.
    exhibit: Callable[[Box[Any], str, Words], Markup | None] = lambda box, name, words: None
    table: TableView[S] = field(default_factory=TableView)
    # By the prompt of each question that has any: the odds for what has been picked so far.
    odds: Mapping[str, Callable[[Scene[S], Choice], Odds]] = field(default_factory=dict)
    is_plain: bool = False  # the game has no folders, and so no hints and no Table screen
    # A seat's cards, in a game that has them. The scene's choice is what may be done with them.
    hand: Callable[[Scene[S], int, Words], Markup] | None = None
    # Why a phase has passed with no entry, given the position after it.
    why_passed: Callable[[S, str], Message | None] = lambda state, phase: None
    paper: Extras = field(default_factory=Extras)
    # Ready-made experiments, each worded as `question-<name>`: the players and options to compare.
    experiments: Mapping[str, Sequence[Mapping[str, Any]]] = field(default_factory=dict)
    is_survival: bool = False  # those who win are said to survive
    # For a bot that is slow, how many games it plays in a few seconds.
    usual_games: Mapping[str, int] = field(default_factory=dict)
