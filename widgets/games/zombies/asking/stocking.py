"""Where a new tile's pieces go. `picked` is their arrangement, and the piece that is lifted."""

from rulesengine.core import Action, Message
from rulesengine.zombies.components import FACE_DOWN
from rulesengine.zombies.rules.stocking import COUNTER, Piece
from rulesengine.zombies.tiles import ZOMBIE, Square
from widgets.games.zombies.asking.base import Asking, Lit
from widgets.games.zombies.figures import Spot, crowd
from widgets.games.zombies.geometry import corners
from widgets.games.zombies.marks import Marks, frame
from widgets.ui import Words, joined
from widgets.ui.game_view import Button, Guide, Touch


class Stocking(Asking):
    dims = False

    @property
    def arrangement(self) -> Action:
        return self.picked[0] if self.picked else self.choice.suggestion or self.options[0]

    @property
    def lifted(self) -> Piece | None:
        return self.picked[1] if self.picked else None

    def _movable(self) -> list[Piece]:
        """Zombies first, since they stand on the counters."""
        pieces = reversed(self.arrangement[1:])
        return [piece for piece in pieces if any(piece not in each for each in self.options)]

    def _moved(self, piece: Piece, square: Square) -> Action:
        others = (each for each in self.arrangement if each != piece)
        return self.choice.tidy((*others, (piece[0], square)))

    def on_square(self, square: Square) -> Touch:
        lifted, movable = self.lifted, self._movable()
        if lifted and (lifted[0], square) not in self.arrangement:
            moved = self._moved(lifted, square)
            return Touch(moved, (moved, None))
        here: list[Piece | None] = [piece for piece in movable if piece[1] == square]
        if here:  # each touch lifts the next piece on the square, and the last puts it back
            following = [*here, None][here.index(lifted) + 1] if lifted in here else here[0]
            return Touch(None, (self.arrangement, following))
        # With nothing lifted, the nearest piece comes to the square.
        x, y = square
        nearest = sorted(movable, key=lambda piece: abs(piece[1][0] - x) + abs(piece[1][1] - y))
        moves = [self._moved(piece, square) for piece in nearest]
        moved = next((each for each in moves if each in self.options), moves[0])
        return Touch(moved, (moved, None))

    def guide(self) -> Guide:
        lifted = self.lifted[0] if self.lifted else "none"
        how = Message("how-ask-stock", lifted=lifted, foe=self.args["foe"])
        return Guide(how, [Button(Message("choose-stock"), Touch(self.arrangement), primary=True)])

    def lit(self) -> list[Lit]:
        squares = self.town.city.at[self.args["place"]].links
        if self.lifted is None:
            movable = {square for _, square in self._movable()}
            return [self.lit_square(square) for square in squares if square in movable]
        return [
            self.lit_square(square, picked=square == self.lifted[1])
            for square in squares
            if self._moved(self.lifted, square) in self.options
        ]

    def marks(self, words: Words) -> Marks:
        place, pieces = self.args["place"], self.arrangement[1:]
        tile = self.town.city.at[place]
        counters = {square: FACE_DOWN for kind, square in pieces if kind == COUNTER}
        foes = {square: (tile.design.foe,) for kind, square in pieces if kind == ZOMBIE}
        spots = (Spot(at, foes.get(at, ()), counters.get(at), tile) for at in tile.links)
        return Marks(joined(frame(place), map(crowd, spots)), focus=corners(place))
