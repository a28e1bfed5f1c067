"""`Game.example`: a rule, by its id, at the moment that it applies."""

from copy import copy

from rulesengine.core import REGISTRY
from rulesengine.game import Game
from rulesengine.teaching.rule_ids import find_rule
from rulesengine.teaching.scenes import demonstration


def example(rule_id: object) -> Game:
    """The end of the first of its facts' scenes that cites it, or else of the first of all."""
    rule = find_rule(rule_id)
    box = REGISTRY[rule.partition(".")[0]]
    scenes = [demonstration(box, fact.id) for fact in box.rules[rule].facts]
    citing = (each for each in scenes if each.line and each.line[-1].cites(rule))
    return copy(next(citing, scenes[0]).end)
