"""Cards. `picked` is the start of an action, such as `("play", "whistle", (2, 0))`."""

import re
from typing import Any

from rulesengine.core import Action, Message, Refusal
from rulesengine.zombies.rules.trades import ACCEPT, DECLINE
from rulesengine.zombies.small_print import effect_of
from rulesengine.zombies.tiles import Square
from rulesengine.zombies.town import TABLE
from widgets.games.zombies.asking.base import NOTHING, Asking, Lit
from widgets.games.zombies.marks import Marks, ring
from widgets.ui import Words
from widgets.ui.game_view import Button, Guide, Touch

CARD_PIECE = re.compile(r"card ((play|use) [a-z-]+|(offer|discard) [a-z-]+ (hand|table))")


class Aiming(Asking):
    previews = False

    def touch(self, piece: str) -> Touch:
        if CARD_PIECE.fullmatch(piece):
            return self.towards(tuple(piece.split()[1:]))
        if piece.startswith("panel "):
            return self._on_player(int(piece.split()[1]))
        return super().touch(piece)

    def _on_player(self, seat: int) -> Touch:
        wants_one = any(isinstance(aim, int) for aim in self._next_aims())
        is_seated = seat in range(len(self.town.names))
        return self.towards((*self.picked, seat)) if wants_one and is_seated else NOTHING

    def _ways_on(self, start: Action) -> list[Action]:
        return [action for action in self.options if action[: len(start)] == start]

    def towards(self, start: Action) -> Touch:
        """Play it if it is complete, or else ask for the rest."""
        ways = self._ways_on(start)
        if start in ways:
            return Touch(start)
        return Touch(None, start) if ways else Touch(self._likeliest(start))

    def _ways_tried(self, start: Action) -> list[Action]:
        return [action for action in self.choice.candidates if action[: len(start)] == start]

    def _likeliest(self, start: Action) -> Action:
        """Of the ways to go on, all refused, the one whose refusal teaches most."""
        ways = self._ways_tried(start)
        rolling = [action for action in ways if action[2:3] == (self.town.active,)]
        return (rolling or ways or [start])[0]

    def why_not(self, start: Action) -> Refusal | None:
        if self._ways_on(start):
            return None
        card = self.town.parts.cards[start[1]]
        if start[0] == "play" and card.aim != "self":  # one target's reason would mislead
            reasons = filter(None, map(self.choice.refusal, self._ways_tried(start)))
            if city := next((each for each in reasons if each.key == "refuse-city-card"), None):
                return city
            kind = "roll" if card.effect in ("roll", "reroll") else card.aim
            return Refusal("zombies.cards", "refuse-no-target", kind=kind)
        return self.choice.why_not(self._likeliest(start))

    def _next_aims(self) -> list[Any]:
        ways = self._ways_on(self.picked) if self.picked else []
        return list(dict.fromkeys(action[len(self.picked)] for action in ways))

    def _squares(self) -> list[Square]:
        return [aim for aim in self._next_aims() if isinstance(aim, tuple)]

    def on_square(self, square: Square) -> Touch:
        if self._squares():
            return self.towards((*self.picked, square))
        seats = [seat for seat in self._next_aims() if isinstance(seat, int)]
        here = [seat for seat in seats if self.town.players[seat].square == square]
        return self.towards((*self.picked, here[0])) if len(here) == 1 else NOTHING

    def guide(self) -> Guide:
        verb, name, *aim = self.picked
        card, names = self.town.parts.cards[name], self.town.names
        wanted, labels = type(self._next_aims()[0]), dict[int | str, Message]()
        if wanted is int:
            step = "trade" if verb == "offer" else "rival"
            seats = (seat for seat in range(len(names)) if seat != self.choice.seat)
            labels |= {seat: Message("choose-seat", name=names[seat]) for seat in seats}
        elif wanted is str:
            step = "item"
            labels |= {item: Message(f"name-{item}") for item in self._next_aims()}
        else:
            step = card.effect if aim else "add" if card.effect == "add" else "zombie"
        buttons = [
            Button(label, self._pressing((*self.picked, each))) for each, label in labels.items()
        ]
        cancel = Button(Message("choose-cancel"), Touch(None, ()), key="Escape")
        target = names[aim[0]] if aim and isinstance(aim[0], int) else ""
        headline = Message(f"aim.{step}", who=self.choice.who, card=name, target=target)
        how = effect_of(card, self.town.parts.reach) if labels else Message("how-touch-square")
        if verb == "offer":
            how = Message("reveal.about" if self.shared else "how-offer", who=self.choice.who)
        return Guide(how, [*buttons, cancel], headline)

    def _pressing(self, start: Action) -> Touch:
        touch = self.towards(start)
        # A legal way on stands for the rest, so that the button counts as a choice.
        return touch._replace(action=touch.action or self._ways_on(start)[0])

    def lit(self) -> list[Lit]:
        return [self.lit_square(square) for square in self._squares()]

    def marks(self, words: Words) -> Marks:
        aimed = self.picked[0] == "play" and self.picked[2:]
        target = self.picked[2] if aimed else self.choice.seat
        square = self.town.players[target].square if isinstance(target, int) else target
        return Marks(ring(square), focus=[square, *self._squares()])


class Trading(Asking):
    @property
    def on_offer(self) -> str:
        return str(self.args.get("card") or self.args["taken"])

    def guide(self) -> Guide:
        is_item = self.args.get("zone", self.args.get("takenZone")) == TABLE
        how = Message("how-trade.item" if is_item else "how-trade", card=self.on_offer)
        return Guide(how, [self._button(action) for action in self.choice.candidates])

    def _button(self, action: Action) -> Button:
        if action in (ACCEPT, DECLINE):
            return Button(Message(f"choose-{action[0]}"), Touch(action), primary=action == ACCEPT)
        effect = effect_of(self.town.parts.cards[action[1]], self.town.parts.reach)
        return Button(Message("choose-give", card=action[1], zone=action[2]), Touch(action), effect)
