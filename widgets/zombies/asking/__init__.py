"""How each question is answered on the map."""

from rulesengine.core.asks import Choice
from widgets.art import Scene
from widgets.zombies.asking.aiming import Aiming, Trading
from widgets.zombies.asking.base import Asking
from widgets.zombies.asking.chasing import Chasing
from widgets.zombies.asking.fighting import Fleeing, Paying
from widgets.zombies.asking.laying import Laying, Replacing
from widgets.zombies.asking.picking import PickingDeck, PickingPile, TakingJeep
from widgets.zombies.asking.stocking import Stocking
from widgets.zombies.asking.walking import SteppingAside, Walking

_BY_PROMPT: dict[str, type[Asking]] = {
    "ask-pile": PickingPile,
    "ask-lay": Laying,
    "ask-replace": Replacing,
    "ask-step-aside": SteppingAside,
    "ask-stock": Stocking,
    "ask-deck": PickingDeck,
    "ask-cards": Aiming,
    "ask-give": Trading,
    "ask-accept": Trading,
    "ask-move": Walking,
    "ask-jeep": TakingJeep,
    "ask-miss": Paying,
    "ask-flee": Fleeing,
    "ask-chase": Chasing,
}


def asking(scene: Scene, choice: Choice) -> Asking:
    return _BY_PROMPT[choice.prompt.key](scene, choice)
