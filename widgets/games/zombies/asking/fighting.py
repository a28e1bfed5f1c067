"""What to do about a miss, with what each way out costs."""

from rulesengine.core import Message
from rulesengine.zombies.rules.fight import LOSE_A_LIFE, ROLL_AGAIN
from rulesengine.zombies.tiles import beside
from rulesengine.zombies.town import SECRET
from widgets.games.zombies.asking.base import Asking, Stepping
from widgets.ui.game_view import Button, Touch

_HELPS_A_ROLL = ("roll", "reroll")
_LEFT_TO_RIGHT = ("west", "north", "south", "east")


class Paying(Asking):
    def how(self) -> Message:
        if SECRET in self.player.hand:
            return Message("how-ask-miss.covered")
        cards = (self.town.parts.cards[name] for name in self.player.hand)
        useful = [each for each in cards if each.aim == "self" and each.effect in _HELPS_A_ROLL]
        return Message("how-ask-miss.card", card=useful[0].name) if useful else super().how()

    def buttons(self) -> list[Button]:
        short, held = self.args["short"], self.player.bullets
        foe, bite = self.args["foe"], self.args["bite"]
        shot = Message("cost-shoot", left=held - short, foe=foe)
        price = shot if held >= short else Message("cost-shoot.too-few", held=held)
        wound = Message("cost-lose-life", left=max(0, self.player.lives - bite), foe=foe)
        return [
            Button(Message("choose-shoot", bullets=short), Touch(("shoot", short)), price),
            Button(Message("choose-lose-life", bite=bite), Touch(LOSE_A_LIFE), wound),
        ]


class Fleeing(Stepping):
    dims = False
    verb = "flee"

    def buttons(self) -> list[Button]:
        here, goals = self.player.square, self.goals("flee")
        bite = self.args["bite"]
        risk = Message("cost-roll-again", last=int(self.player.lives <= bite), bite=bite)
        again = Button(Message("choose-roll-again"), Touch(ROLL_AGAIN), risk)
        if not goals:  # the button stays, to say why not
            blocked = self.town.turn.came_from or self.town.city.links[here][0]
            return [again, Button(Message("choose-flee", side="none"), self.on_square(blocked))]
        flights = (
            Button(
                Message("choose-flee", side=side if len(goals) > 1 else "none"),
                self.on_square(beside(here, side)),
                Message("cost-flee"),
            )
            for side in _LEFT_TO_RIGHT
            if beside(here, side) in goals
        )
        return [again, *flights]
