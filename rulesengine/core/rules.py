"""A game's rules as a learner meets them. Their words are in the game's text."""

from collections.abc import Mapping
from typing import NamedTuple


class Fact(NamedTuple):
    """One sentence of a rule. A rule that is not divided has a single one, with no name."""

    rule: str
    name: str
    origin: str

    @property
    def id(self) -> str:
        return f"{self.rule}.{self.name}" if self.name else self.rule

    @property
    def key(self) -> str:
        return "rule-" + self.rule.rpartition(".")[2] + (self.name and f".{self.name}")


class Rule(NamedTuple):
    id: str
    origin: str  # rulebook, ruling, box (the published game supplies it), stand-in or house
    section: str  # a phase, or another heading of the Rules screen
    divided: tuple[Fact, ...] = ()

    @property
    def key(self) -> str:
        return "rule-" + self.id.rpartition(".")[2]

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.divided or (Fact(self.id, "", self.origin),)


def rules_from(sections: Mapping[str, Mapping[str, str | Mapping[str, str]]]) -> dict[str, Rule]:
    """Each rule id has its origin, or a table of its facts' origins. The first is the rule's."""
    rules = {}
    for section, ids in sections.items():
        for id_, given in ids.items():
            origins = {"": given} if isinstance(given, str) else given
            facts = tuple(Fact(id_, name, origin) for name, origin in origins.items())
            rules[id_] = Rule(id_, facts[0].origin, section, facts)
    return rules
