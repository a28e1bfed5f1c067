"""`Game.example`: a rule, by its id, at the moment that it applies."""

import warnings
from collections.abc import Mapping
from copy import copy
from functools import partial
from typing import Any

from rulesengine.core import REGISTRY
from rulesengine.core.house_rules import options_of
from rulesengine.core.options import check_option
from rulesengine.core.settings import box_under
from rulesengine.core.text import in_each
from rulesengine.game import Game
from rulesengine.teaching.rule_ids import find_rule
from rulesengine.teaching.scenes import demonstration


def example(rule_id: object, house_rules: Mapping[str, Any], lang: str | None) -> Game:
    """The end of the first of its facts' scenes that cites it, or else of the first of all."""
    rule = find_rule(rule_id)
    box = REGISTRY[rule.partition(".")[0]]
    for name, value in house_rules.items():  # a scene chooses its other options itself
        check_option(options_of(box.house_rules), name, value)
    box = box_under(box, house_rules)
    scenes = [demonstration(box, fact.id) for fact in box.rules[rule].facts]
    citing = [each for each in scenes if each.line and each.line[-1].cites(rule)]
    scene = min(citing or scenes, key=lambda each: bool(each.unshown))
    if scene.unshown:
        said = in_each(lang, partial(box.usual_rule_text, names=box.changed_figures), " / ")
        warnings.warn(said, stacklevel=3)
    game = copy(scene.end)
    game._sought = game.cursor if citing else None
    return game
