"""`Game.example`: a rule, by its id, at the moment that it applies."""

from copy import copy
from difflib import SequenceMatcher
from heapq import nlargest
from typing import Any

from rulesengine.core import REGISTRY, Box, PasoError, shown
from rulesengine.files.fields import folded
from rulesengine.game import Game
from rulesengine.teaching.scenes import demonstration

_NEAREST = 5  # ids, for one that is wrong


def example(rule_id: object) -> Game:
    """The end of the first of its facts' scenes that cites it, or else of the first of all."""
    rule = find_rule(rule_id)
    box = REGISTRY[rule.partition(".")[0]]
    scenes = [demonstration(box, fact.id) for fact in box.rules[rule].facts]
    citing = (each for each in scenes if each.line and each.line[-1].cites(rule))
    return copy(next(citing, scenes[0]).end)


def find_rule(rule_id: object, box: Box[Any] | None = None) -> str:
    """Of that game, or of any."""
    typed = folded(rule_id) if isinstance(rule_id, str) else ""
    game, _, name = typed.rpartition(".")
    boxes = [box] if box else [REGISTRY[game]] if game in REGISTRY else REGISTRY.values()
    ids = [id_ for each in boxes for id_ in each.rules]
    if typed in ids:
        return typed

    def likeness(id_: str) -> float:
        own = id_.partition(".")[2]
        return (name in own) + SequenceMatcher(None, name[:99], own).ratio()

    nearest = ", ".join(nlargest(_NEAREST, ids, likeness))
    raise PasoError("error-rule", value=shown(rule_id), valid=nearest)
