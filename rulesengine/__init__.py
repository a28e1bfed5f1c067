"""What the rules say. This package imports nothing from Jupyter or from `widgets`."""

from rulesengine.core.box import Box
from rulesengine.core.box import register as _register
from rulesengine.core.errors import PasoError, Refused
from rulesengine.core.inline_text import Text
from rulesengine.core.messages import Message, Refusal, Told
from rulesengine.core.ruleset import Ruleset
from rulesengine.core.state import State
from rulesengine.game import Game
from rulesengine.panic.box import PANIC as _PANIC
from rulesengine.simulation.running import simulate
from rulesengine.zombies.box import ZOMBIES as _ZOMBIES

_register(_PANIC)
_register(_ZOMBIES)

__all__ = [
    "Box",
    "Game",
    "Message",
    "PasoError",
    "Refusal",
    "Refused",
    "Ruleset",
    "State",
    "Text",
    "Told",
    "simulate",
]
