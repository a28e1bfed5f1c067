"""Questions that are answered with a button alone: which pile, which deck, and the jeep."""

from rulesengine.core import Action, Message
from rulesengine.zombies.expansions.z2 import ON_FOOT, TAKE_JEEP
from rulesengine.zombies.tiles import Square
from widgets.games.zombies.asking.base import NOTHING, Asking
from widgets.games.zombies.geometry import corners
from widgets.games.zombies.marks import Marks
from widgets.ui import Words
from widgets.ui.game_view import Button, Touch


class _Picking(Asking):
    def on_square(self, square: Square) -> Touch:
        return NOTHING


class _Drawing(_Picking):
    def what_is_left(self, action: Action) -> Message:
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        return [
            Button(Message(f"name-{action[1]}"), Touch(action), self.what_is_left(action))
            for action in self.choice.candidates
        ]


class PickingPile(_Drawing):
    def what_is_left(self, action: Action) -> Message:
        key = "cost-pile" if action[1] in self.town.city.openings else "cost-pile.shut"
        return Message(key, count=len(self.town.piles[action[1]]))

    def marks(self, words: Words) -> Marks:
        places = (place for zone in self.town.city.openings.values() for place in zone)
        return Marks(focus=[square for place in places for square in corners(place)])


class PickingDeck(_Drawing):
    def what_is_left(self, action: Action) -> Message:
        deck = self.town.decks[action[1]]
        reshuffles = deck.can_be_drawn_from and not deck
        return Message("cost-deck.reshuffled" if reshuffles else "n-cards", count=len(deck))


class TakingJeep(_Picking):
    def buttons(self) -> list[Button]:
        return [
            Button(Message("choose-jeep"), Touch(TAKE_JEEP), primary=True),
            Button(Message("choose-on-foot"), Touch(ON_FOOT)),
        ]
