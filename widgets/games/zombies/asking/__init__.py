"""How each question is answered on the map."""

from rulesengine.core import Action, Choice
from rulesengine.zombies.town import Town
from widgets.games.zombies.asking.aiming import Aiming, Trading
from widgets.games.zombies.asking.base import Asking
from widgets.games.zombies.asking.chasing import Chasing
from widgets.games.zombies.asking.fighting import Fleeing, Paying
from widgets.games.zombies.asking.laying import Laying, Replacing
from widgets.games.zombies.asking.picking import PickingDeck, PickingPile, TakingJeep
from widgets.games.zombies.asking.stocking import Stocking
from widgets.games.zombies.asking.walking import SteppingAside, Walking
from widgets.games.zombies.geometry import piece
from widgets.ui.game_view import Picked, Scene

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


def asking(scene: Scene[Town], choice: Choice) -> Asking:
    return _BY_PROMPT[choice.prompt.key](scene, choice)


def preview(choice: Choice, action: Action) -> tuple[Picked, tuple[str, ...]]:
    match action:
        case ("lay" | "replace", place, turns):
            return (place, turns), ()
        case ("stock", *_):
            return (action, None), ()
        case ("chase", *_):
            return action, ()
        case ("go", square) if choice.prompt.key == "ask-move":
            return (square,), ()
        case ("go" | "flee", square):
            return (), (piece("square", square),)
    return (), ()
