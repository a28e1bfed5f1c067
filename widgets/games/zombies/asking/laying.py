"""Where the drawn tile goes. `picked` is a place (None until one is touched) and its turns."""

from rulesengine.core import Action, Message
from rulesengine.zombies.rules.fitting import misfit
from rulesengine.zombies.tiles import SIDES, TURNS, Design, Place, Square, Tile, beside, place_of
from widgets.games.zombies.asking.base import NOTHING, Asking, Lit, lit_place
from widgets.games.zombies.geometry import corners, tile_xy
from widgets.games.zombies.ground import whole_tile
from widgets.games.zombies.marks import Marks, frame
from widgets.games.zombies.pieces import MINT
from widgets.ui import Markup, Words, joined
from widgets.ui.game_view import Button, Touch
from widgets.ui.shapes import RED, at, disc, line

ROTATE = "rotate"


class Laying(Asking):
    dims = False

    @property
    def design(self) -> Design:
        return self.town.drawn_tile()

    @property
    def can_rotate(self) -> bool:
        return True

    @property
    def place(self) -> Place | None:
        return self.picked[0] if self.picked else None

    @property
    def turns(self) -> int:
        return int(self.picked[1]) if self.picked else 0

    @property
    def _ready(self) -> Place | None:
        """The picked place, if the tile may be laid there as it lies now."""
        legal = self.place and self.action(self.place, self.turns) in self.options
        return self.place if legal else None

    def action(self, place: Place, turns: int) -> Action:
        return (self.options[0][0], place, turns)

    def _try(self, place: Place | None, turns: int) -> Touch:
        return Touch(place and self.action(place, turns), (place, turns), sticks=True)

    def _rotate(self) -> Touch:
        return self._try(self.place, (self.turns + 1) % len(TURNS))

    def touch(self, piece: str) -> Touch:
        return self._rotate() if piece == ROTATE else super().touch(piece)

    def on_square(self, square: Square) -> Touch:
        place = place_of(square)
        if place == self._ready:
            return Touch(self.action(place, self.turns))
        if place in self.town.city.at and not any(place == each[1] for each in self.options):
            return Touch(self.action(place, self.turns))  # it is refused, with nothing to preview
        # The tile turns by itself, as little as it must, to a way round that works there.
        ways = [(self.turns + more) % len(TURNS) for more in TURNS]
        legal = (way for way in ways if self.action(place, way) in self.options)
        fitting = (way for way in ways if not misfit(self.town, Tile(self.design, place, way)))
        return self._try(place, next(legal, next(fitting, self.turns)))

    def how(self) -> Message:
        places = len({action[1] for action in self.options})
        if self.design.connection and not self.place:
            return Message("how-ask-lay.connection", zone=self.design.zone)
        return Message("how-ask-lay.placed" if self.place else "how-ask-lay", places=places)

    def buttons(self) -> list[Button]:
        touch = Touch(self.action(self.place, self.turns)) if self.place else NOTHING
        confirm = Button(Message(f"choose-{self.options[0][0]}"), touch, primary=True)
        rotate = Button(Message("choose-rotate"), self._rotate(), key="R")
        return [confirm, rotate] if self.can_rotate else [confirm]

    def lit(self) -> list[Lit]:
        places = dict.fromkeys(action[1] for action in self.options)
        return [lit_place(place, place == self._ready) for place in places]

    def marks(self, words: Words) -> Marks:
        focus = [square for action in self.options for square in corners(action[1])]
        if self.place is None:
            return Marks(focus=focus)
        refusal = self.choice.why_not(self.action(self.place, self.turns))
        preview = whole_tile(self.design, self.turns, words.first(f"name-{self.design.name}"))
        wrong_side = refusal.args.get("side") if refusal else None
        over = joined(
            at(*tile_xy(self.place), preview, opacity=0.6 if refusal else None),
            frame(self.place, RED if refusal else MINT),
            _cross(self.place, wrong_side) if wrong_side else None,
        )
        around = [square for side in SIDES for square in corners(beside(self.place, side))]
        return Marks(over=over, focus=focus, detail=around if self._ready else ())


def _cross(place: Place, side: str) -> Markup:
    """On the side that does not fit."""
    (x, y), (next_x, next_y) = tile_xy(place), tile_xy(beside(place, side))
    mark = disc(17, RED, stroke="#fff", stroke_width=3), line("M-7-7 7 7M7-7-7 7", "#fff", 4.5)
    return at((x + next_x) / 2, (y + next_y) / 2, mark)


class Replacing(Laying):
    dims = True

    @property
    def can_rotate(self) -> bool:
        return len({*self.design.edges}) > 1  # a helipad is the same every way round

    def how(self) -> Message:
        players = enumerate(self.town.players)
        there = [seat for seat, player in players if place_of(player.square) == self._ready]
        if not there:
            return Message("how-ask-replace", tile=self.design.name)
        return Message("how-ask-replace.pawns", names=self.town.names_of(there), count=len(there))
