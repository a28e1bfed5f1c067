"""What the rules say. This package imports nothing from Jupyter or from `widgets`."""

from rulesengine.core.asks import Choice
from rulesengine.core.box import Box
from rulesengine.core.errors import PasoError, Refused
from rulesengine.core.inline_text import Text
from rulesengine.core.messages import Message, Refusal, Told
from rulesengine.core.play import Play
from rulesengine.core.registry import REGISTRY as _REGISTRY
from rulesengine.core.ruleset import Ruleset
from rulesengine.core.state import State
from rulesengine.game import Game
from rulesengine.simulation.running import simulate
from rulesengine.teaching import tutor as _tutor
from rulesengine.teaching.lookup.answers import look_up

_REGISTRY.register("panic", rules="rulesengine.panic", view="widgets.games.panic")
_REGISTRY.register("zombies", rules="rulesengine.zombies", view="widgets.games.zombies")
Game._tutor = _tutor

__all__ = [
    "Box",
    "Choice",
    "Game",
    "Message",
    "PasoError",
    "Play",
    "Refusal",
    "Refused",
    "Ruleset",
    "State",
    "Text",
    "Told",
    "look_up",
    "simulate",
]
