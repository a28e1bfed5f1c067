"""A game's rules as a learner meets them. Their words are in the game's text."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

OWN = "own"
"""The origin of what an owner's file of components says. As a figure, 1 if there is such a file."""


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
    origin: str  # rulebook, ruling, box (the published game supplies it), stand-in, house or own
    section: str  # a phase, or another heading of the Rules screen
    divided: tuple[Fact, ...] = ()

    @property
    def key(self) -> str:
        return "rule-" + self.id.rpartition(".")[2]

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.divided or (Fact(self.id, "", self.origin),)

    def badged(self, origin: str, applies: Callable[[Fact], object]) -> "Rule":
        """With another origin for some of its facts. If there are any, it is the rule's too."""
        facts = tuple(f._replace(origin=origin) if applies(f) else f for f in self.facts)
        return self if facts == self.facts else self._replace(origin=origin, divided=facts)


def rules_from(sections: Mapping[str, Mapping[str, str | Mapping[str, str]]]) -> dict[str, Rule]:
    """Each rule id has its origin, or a table of its facts' origins. The first is the rule's."""
    rules = {}
    for section, ids in sections.items():
        for id_, given in ids.items():
            origins = {"": given} if isinstance(given, str) else given
            facts = tuple(Fact(id_, name, origin) for name, origin in origins.items())
            rules[id_] = Rule(id_, facts[0].origin, section, facts)
    return rules
