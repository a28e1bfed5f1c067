"""What cards do. A card is one of these effects with an amount, an aim and a place."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import repeat
from typing import Any

from rulesengine.core import Action, Message, Refusal
from rulesengine.zombies.cards import SETTLED, Card
from rulesengine.zombies.rules.counters import arrive
from rulesengine.zombies.tiles import Square
from rulesengine.zombies.town import MOST_ZOMBIES, Player, Town, Zombies

Aim = tuple[Any, ...]
"""What follows a card's name in an action: a seat or a square, and then any detail."""


class Use:
    """A card, aimed."""

    __slots__ = ("card", "detail", "seat", "square", "town")

    def __init__(self, town: Town, seat: int, card: Card, aim: Aim) -> None:
        self.town, self.card, self.detail = town, card, aim[1:]
        # The rival that it is aimed at, or else whoever plays it.
        self.seat: int = aim[0] if card.aim == "rival" else seat
        # The square that it is aimed at, or else that seat's.
        self.square: Square = aim[0] if card.aim == "square" else town.players[self.seat].square

    @property
    def player(self) -> Player:
        return self.town.players[self.seat]

    @property
    def name(self) -> str:
        return self.town.names[self.seat]

    def squares(self) -> list[Square]:
        """Those that it touches: where it is aimed, and where it sends something."""
        match self.detail:
            case ((int(), int()) as goal,):
                return [self.square, goal]
        return [self.square]

    def refusal(self, key: str, **args: Any) -> Refusal:
        return Refusal("zombies.cards", key, card=self.card.name, target=self.name, **args)


class Effect:
    def plays(self, town: Town, card: Card, targets: Iterable[Any]) -> Iterable[Action]:
        """The card at each seat or square, with whatever else there is to choose."""
        return zip(repeat("play"), repeat(card.name), targets)

    def why_not(self, use: Use) -> Refusal | None:
        raise NotImplementedError

    def apply(self, play: Zombies, use: Use) -> Message:
        raise NotImplementedError


class Lasting(Effect):
    """An item that works for as long as it is on the table. The fight and move rules read it."""

    def why_not(self, use: Use) -> Refusal:
        return use.refusal("refuse-lasting")


class Lives(Effect):
    def why_not(self, use: Use) -> Refusal | None:
        if not use.player.lives:
            return _too_late(use)
        is_full = use.player.lives == use.town.house_rules.most_lives
        return use.refusal("refuse-full-lives") if is_full else None

    def apply(self, play: Zombies, use: Use) -> Message:
        gained = min(use.card.amount, use.town.house_rules.most_lives - use.player.lives)
        use.player.lives += gained
        return Message("card-lives", amount=use.card.amount, gained=gained, lives=use.player.lives)


class Bullets(Effect):
    def _change(self, use: Use) -> int:
        held = use.player.bullets
        return max(-held, min(use.card.amount, use.town.house_rules.most_bullets - held))

    def why_not(self, use: Use) -> Refusal | None:
        if self._change(use):
            return None
        return use.refusal("refuse-full-bullets" if use.card.amount > 0 else "refuse-no-bullets")

    def apply(self, play: Zombies, use: Use) -> Message:
        change = self._change(use)
        use.player.bullets += change
        key = "card-bullets" if change > 0 else "card-lose-bullets"
        amount, bullets = abs(use.card.amount), use.player.bullets
        return Message(key, amount=amount, change=abs(change), bullets=bullets)


class Stride(Effect):
    def why_not(self, use: Use) -> Refusal | None:
        if not use.player.lives:
            return _too_late(use)
        # Two of these at once would be as bad as missing a turn.
        slowed_twice = use.card.amount < 0 and use.player.stride < 0
        return use.refusal("refuse-slowed") if slowed_twice else None

    def apply(self, play: Zombies, use: Use) -> Message:
        use.player.stride += use.card.amount
        key = "card-faster" if use.card.amount > 0 else "card-slower"
        return Message(key, amount=abs(use.card.amount))


class _OnARoll(Effect):
    def why_not(self, use: Use) -> Refusal | None:
        rolled = use.town.turn.roll and use.town.active == use.seat
        return None if rolled else use.refusal("refuse-no-roll")


class AddToRoll(_OnARoll):
    def apply(self, play: Zombies, use: Use) -> Message:
        town, card, roll = use.town, use.card, use.town.turn.roll
        assert roll
        roll = town.turn.roll = replace(roll, played=(*roll.played, (card.name, card.amount)))
        key = "card-add" if card.amount > 0 else "card-subtract"
        total = town.total(use.seat, roll)
        return Message(key, amount=abs(card.amount), total=total, needed=roll.needed)


class Reroll(_OnARoll):
    def apply(self, play: Zombies, use: Use) -> Message:
        town, old = use.town, use.town.turn.roll
        assert old
        new = town.turn.roll = replace(old, die=play.roll())
        key = "card-reroll" if use.card.aim == "self" else "card-force-reroll"
        total = town.total(use.seat, new)
        return Message(key, old=old.die, die=new.die, total=total, needed=new.needed)


class LoseItem(Effect):
    def plays(self, town: Town, card: Card, targets: Iterable[int]) -> Iterable[Action]:
        for seat in targets:
            aimed, items = ("play", card.name, seat), town.players[seat].items
            yield from [(*aimed, item) for item in sorted({*items})] if items else [aimed]

    def why_not(self, use: Use) -> Refusal | None:
        return None if use.player.items else use.refusal("refuse-no-items")

    def apply(self, play: Zombies, use: Use) -> Message:
        (item,) = use.detail
        use.town.discard(use.player.items, item)
        return Message("card-lose-item", lost=item)


class LoseCard(Effect):
    def why_not(self, use: Use) -> Refusal | None:
        return None if use.player.hand else use.refusal("refuse-no-cards")

    def apply(self, play: Zombies, use: Use) -> Message:
        hand = use.player.hand
        lost = play.chance({card: hand.count(card) for card in hand})
        use.town.discard(hand, lost)
        return Message("card-lose-card", lost=lost)


class _Shift(Effect):
    """Something on the square goes to another, up to the card's amount of steps away."""

    def _goals(self, town: Town, card: Card, square: Square) -> tuple[Square, ...]:
        return town.city.within(square, card.amount)[1:]

    def why_not(self, use: Use) -> Refusal | None:
        in_range = use.detail in zip(self._goals(use.town, use.card, use.square))
        return None if in_range else use.refusal("refuse-shift", amount=use.card.amount)

    def _path(self, use: Use) -> tuple[Square, ...]:
        return (use.square, *use.town.route(use.square, *use.detail))


class Push(_Shift):
    def plays(self, town: Town, card: Card, targets: Iterable[int]) -> Iterable[Action]:
        return [
            ("play", card.name, seat, goal)
            for seat in targets
            for goal in self._goals(town, card, town.players[seat].square)
        ]

    def apply(self, play: Zombies, use: Use) -> Message:
        town, path = use.town, self._path(use)
        use.player.square = path[-1]
        if use.seat == town.active and town.turn.came_from:
            town.turn.came_from, town.turn.heading = path[-2], None
        play.then(arrive(use.seat, path))
        return Message("card-push", steps=len(path) - 1, path=path, zombies=town.crowd(path[-1]))


class Lure(_Shift):
    def plays(self, town: Town, card: Card, targets: Iterable[Square]) -> Iterable[Action]:
        name, crowded = card.name, filter(town.zombies.__contains__, targets)
        return [("play", name, at, goal) for at in crowded for goal in self._goals(town, card, at)]

    def why_not(self, use: Use) -> Refusal | None:
        if not use.town.crowd(use.square):
            return use.refusal("refuse-no-zombie")
        return super().why_not(use) or why_no_room(use.town, use.detail[0], 1)

    def apply(self, play: Zombies, use: Use) -> Message:
        path = self._path(use)
        foe = use.town.take_zombie(use.square)
        use.town.add_zombie(path[-1], foe)
        return Message("card-lure", foe=foe, steps=len(path) - 1, path=path)


class AddZombies(Effect):
    def why_not(self, use: Use) -> Refusal | None:
        return why_no_room(use.town, use.square, use.card.amount)

    def apply(self, play: Zombies, use: Use) -> Message:
        foe, amount, tile = use.card.foe, use.card.amount, use.town.tile_name(use.square)
        for _ in range(amount):
            use.town.add_zombie(use.square, foe)
        return Message("card-zombies", foe=foe, amount=amount, square=use.square, tile=tile)


class RemoveZombie(Effect):
    def why_not(self, use: Use) -> Refusal | None:
        return None if use.town.crowd(use.square) else use.refusal("refuse-no-zombie")

    def apply(self, play: Zombies, use: Use) -> Message:
        foe, tile = use.town.take_zombie(use.square), use.town.tile_name(use.square)
        return Message("card-remove", foe=foe, square=use.square, tile=tile)


class Settled(Effect):
    """An owner's card that is only text. The table settles what it does."""

    def why_not(self, use: Use) -> Refusal | None:
        return None

    def apply(self, play: Zombies, use: Use) -> Message:
        return Message("card-settled", aim=use.card.aim)


def _too_late(use: Use) -> Refusal:
    return Refusal("zombies.death-turn", "refuse-too-late", target=use.name)


def why_no_room(town: Town, square: Square, coming: int) -> Refusal | None:
    if town.crowd(square) + coming <= MOST_ZOMBIES:
        return None
    return Refusal("zombies.chase", "refuse-crowded", count=town.crowd(square) + coming)


EFFECTS: dict[str, Effect] = {
    "weapon": Lasting(),
    "speed": Lasting(),
    "lives": Lives(),
    "bullets": Bullets(),
    "stride": Stride(),
    "roll": AddToRoll(),
    "reroll": Reroll(),
    "lose-item": LoseItem(),
    "lose-card": LoseCard(),
    "push": Push(),
    "lure": Lure(),
    "add": AddZombies(),
    "remove": RemoveZombie(),
    SETTLED: Settled(),
}
