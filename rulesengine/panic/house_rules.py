"""The figures in the rules. Each has the rulebook's value, unless a table agrees on another."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulesengine.core import Message
from rulesengine.core.house_rules import house_rule
from rulesengine.panic.components import Components
from rulesengine.panic.tokens import HAND_SIZE, JOKER


@dataclass(frozen=True, slots=True)
class HouseRules:
    hand_size: int = house_rule(HAND_SIZE, least=3, most=8)


USUAL = HouseRules()


def clash(parts: Components, players: int, options: Mapping[str, Any]) -> Message | None:
    hand = options["hand_size"]
    if options["set_size"] > hand:
        return Message("clash-set", size=options["set_size"], hand=hand)
    tokens = sum(parts.tokens.values()) - (0 if options["jokers"] else parts.tokens[JOKER])
    if hand > HAND_SIZE and players * hand > tokens:  # a file has enough for the usual hand
        return Message("clash-deal", players=players, hand=hand, tokens=tokens)
    return None
