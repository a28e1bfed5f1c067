"""House rules: the figures in a game's rules that a table may change.

A game lists them as the fields of a frozen dataclass. Each is then an option, a position has them
as `house_rules`, and any message may quote one as `$house_<name>`.
"""

from dataclasses import field, fields
from typing import Any

HOUSE = "house"
"""The origin of a rule, or a fact, that quotes a figure which has been changed."""


class HouseRule(dict[int, None]):
    """An option that is a whole number in a range. It adds no layer, since the rules read it."""

    @classmethod
    def of(cls, usual: int, allowed: range) -> "HouseRule":
        return cls(dict.fromkeys([usual, *allowed]))

    @property
    def least(self) -> int:
        return min(self)

    @property
    def most(self) -> int:
        return max(self)


def house_rule(usual: int, least: int, most: int) -> int:
    """A field of a game's house rules."""
    return field(default=usual, metadata={HOUSE: HouseRule.of(usual, range(least, most + 1))})


def options_of(house_rules: Any) -> dict[str, HouseRule]:
    return {each.name: each.metadata[HOUSE] for each in fields(house_rules)} if house_rules else {}


def quoted_as(name: str) -> str:
    return f"{HOUSE}_{name}"


def figures_of(house_rules: Any) -> dict[str, int]:
    """As the text quotes them."""
    return {quoted_as(name): getattr(house_rules, name) for name in options_of(house_rules)}
