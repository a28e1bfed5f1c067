"""What all questions have in common."""

from functools import cached_property
from typing import NamedTuple

from rulesengine.core import Action, Choice, Message
from rulesengine.zombies.tiles import Place, Square
from rulesengine.zombies.town import Town
from widgets.games.zombies.geometry import square_of
from widgets.games.zombies.marks import Marks, ring
from widgets.ui import Words
from widgets.ui.game_view import Button, Guide, Scene, Touch

NOTHING = Touch(None)


class Lit(NamedTuple):
    """A square or a place where a touch does something."""

    kind: str
    spot: Square | Place
    label: Message  # for those who cannot see it
    picked: bool = False
    risky: bool = False
    toggles: bool = False  # it is one of several that may be picked together


def lit_square(town: Town, square: Square, picked: bool) -> Lit:
    foes, (x, y), tile = town.zombies.get(square, ()), square, town.tile_name(square)
    label = Message("piece-square", tile=tile, x=x, y=y, zombies=len(foes), foes=foes)
    return Lit("square", square, label, picked)


def lit_place(place: Place, picked: bool) -> Lit:
    return Lit("place", place, Message("piece-place", x=place[0], y=place[1]), picked)


class Asking:
    """One question, as far as it has been answered. `picked` means what each kind says it does."""

    dims = True  # whether the rest of the town is darkened, so that what is lit stands out
    previews = True  # whether a touch on the map only shows an answer, which is then confirmed

    def __init__(self, scene: Scene[Town], choice: Choice) -> None:
        self.town = scene.state
        self.choice, self.picked, self.hinted = choice, scene.picked, scene.hinted
        self.shared = len(scene.settings.people) > 1
        self.args = choice.prompt.args
        self.player = self.town.players[choice.seat]

    @cached_property
    def options(self) -> list[Action]:
        return self.choice.options

    def goals(self, verb: str) -> list[Square]:
        """Where the legal actions with this verb lead."""
        return [action[1] for action in self.options if action[0] == verb]

    def touch(self, piece: str) -> Touch:
        square = square_of(piece)
        return NOTHING if square is None else self.on_square(square)

    def on_square(self, square: Square) -> Touch:
        return Touch(("go", square))

    def guide(self) -> Guide:
        return Guide(self.how(), self.buttons())

    def how(self) -> Message:
        return Message(f"how-{self.choice.prompt.key}", **self.args)

    def buttons(self) -> list[Button]:
        return []

    def lit(self) -> list[Lit]:
        return []

    def marks(self, words: Words) -> Marks:
        return Marks(ring(self.player.square), focus=[self.player.square])

    def lit_square(self, square: Square, picked: bool = False) -> Lit:
        return lit_square(self.town, square, picked)


class Stepping(Asking):
    """The pawn goes to one of the lit squares, which are all kept in view."""

    previews = False
    verb = "go"

    def on_square(self, square: Square) -> Touch:
        return Touch((self.verb, square))

    def lit(self) -> list[Lit]:
        return [self.lit_square(square) for square in self.goals(self.verb)]

    def marks(self, words: Words) -> Marks:
        return Marks(ring(self.player.square), focus=[self.player.square, *self.goals(self.verb)])
