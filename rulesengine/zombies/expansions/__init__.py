"""The expansions. Each is a TOML file, its text, and a module if it has rules of its own."""

from rulesengine.core import Ruleset
from rulesengine.core.options import AnyOf
from rulesengine.zombies.components import STANDARD
from rulesengine.zombies.expansions import z2, z3
from rulesengine.zombies.rules.setup import expansions_in_play
from rulesengine.zombies.tiles import CITY

_OWN_RULES = {"z2": z2.rules, "z3": z3.rules}


def _layer(name: str) -> Ruleset:
    layer = _OWN_RULES.get(name, Ruleset())
    layer.add_to(expansions_in_play, name)
    return layer


EXPANSIONS = AnyOf({name: _layer(name) for name in STANDARD.packs if name != CITY})
