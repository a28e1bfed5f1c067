"""The figures in the rules. Each has the rulebook's value, unless a table agrees on another."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulesengine.core import Message
from rulesengine.core.house_rules import house_rule
from rulesengine.zombies.components import Components
from rulesengine.zombies.tiles import CITY


@dataclass(frozen=True, slots=True)
class HouseRules:
    steps: int = house_rule(7, least=1, most=20)
    chasers: int = house_rule(3, least=1, most=6)
    tiles_per_turn: int = house_rule(2, least=1, most=5)
    to_kill: int = house_rule(4, least=2, most=6)
    to_take_off: int = house_rule(6, least=2, most=6)
    start_lives: int = house_rule(3, least=1, most=10)
    most_lives: int = house_rule(5, least=1, most=10)
    start_bullets: int = house_rule(3, least=0, most=20)
    most_bullets: int = house_rule(10, least=1, most=20)
    hand_size: int = house_rule(3, least=1, most=6)


USUAL = HouseRules()


def clash(parts: Components, players: int, options: Mapping[str, Any]) -> Message | None:
    for supply in ("lives", "bullets"):
        start, most = options[f"start_{supply}"], options[f"most_{supply}"]
        if start > most:
            return Message(f"clash-{supply}", start=start, most=most)
    hand, deck = options["hand_size"], sum(card.copies for card in parts.cards_of(CITY))
    if players * hand > deck:
        return Message("clash-deal", players=players, hand=hand, deck=deck)
    return None
