"""The `careful` bot. docs/games.md states its habits in words.

It reads no hand but its own, and its reasons never give that one away.
"""

from collections.abc import Callable

from rulesengine.core import Action, Choice, Reasoned
from rulesengine.zombies.careful import building, cards, holding, walking
from rulesengine.zombies.town import Town

_HABITS: dict[str, Callable[[Town, Choice], Action | Reasoned]] = {
    "ask-pile": building.pick_pile,
    "ask-lay": building.lay,
    "ask-replace": building.place_way_out,
    "ask-step-aside": building.step_aside,
    "ask-stock": building.stock,
    "ask-chase": building.chase,
    "ask-move": walking.move,
    "ask-miss": walking.pay_for_miss,
    "ask-flee": walking.roll_again_or_flee,
    "ask-jeep": walking.take_jeep,
    "ask-deck": holding.pick_deck,
    "ask-cards": cards.any_time,
    "ask-give": holding.answer_offer,
    "ask-accept": holding.close_trade,
}


def careful(town: Town, choice: Choice, luck: float) -> Action | Reasoned:
    return _HABITS[choice.prompt.key](town, choice)
