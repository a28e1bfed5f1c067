"""The kernel. It knows no game: see docs/architecture.md."""

from rulesengine.core.asks import PASS, Action, Ask, Chance, Choice, Reasoned
from rulesengine.core.box import Box
from rulesengine.core.errors import PasoError, shown
from rulesengine.core.messages import Message, Refusal, Told
from rulesengine.core.play import FACES, Play
from rulesengine.core.registry import REGISTRY
from rulesengine.core.ruleset import Inner, Ruleset
from rulesengine.core.settings import Settings
from rulesengine.core.state import State, Task
from rulesengine.core.text import Catalog
from rulesengine.core.timeline import Entry

__all__ = [
    "FACES",
    "PASS",
    "REGISTRY",
    "Action",
    "Ask",
    "Box",
    "Catalog",
    "Chance",
    "Choice",
    "Entry",
    "Inner",
    "Message",
    "PasoError",
    "Play",
    "Reasoned",
    "Refusal",
    "Ruleset",
    "Settings",
    "State",
    "Task",
    "Told",
    "shown",
]
