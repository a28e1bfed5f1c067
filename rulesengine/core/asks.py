"""The two ways in which play pauses for an answer: chance, and a player's choice."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import filterfalse
from typing import Any

from rulesengine.core.errors import shown
from rulesengine.core.messages import Message, Refusal

Action = tuple[Any, ...]
"""A verb and what it applies to, in strings, integers and tuples of them: `("go", (3, -1))`."""

PASS: Action = ("pass",)

Outcome = int | str

_DEEPEST_ACTION = 4


def as_action(answer: object) -> Action | None:
    """A bare verb or lists will do. None if any part is not a whole number or a string."""
    return _as_tuples((answer,) if isinstance(answer, str) else answer, _DEEPEST_ACTION)


def _as_tuples(parts: object, depth: int) -> tuple[Any, ...] | None:
    if not isinstance(parts, list | tuple) or not depth:
        return None
    action = [part if type(part) in (int, str) else _as_tuples(part, depth - 1) for part in parts]
    return None if None in action else tuple(action)


def only(allowed: Collection[Action], refusal: Refusal) -> Callable[[Action], Refusal | None]:
    """For a choice that refuses every other action in the same words."""
    return lambda action: None if action in allowed else refusal


class Later(Collection[Action]):
    """Candidates that are listed only if somebody looks at them."""

    __slots__ = ("_list", "_listed")

    def __init__(self, list_them: Callable[[], Iterable[Action]]) -> None:
        self._list = list_them
        self._listed: list[Action] | None = None

    def _all(self) -> list[Action]:
        if self._listed is None:
            self._listed = list(self._list())
        return self._listed

    def __iter__(self) -> Iterator[Action]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())

    def __contains__(self, action: object) -> bool:
        return action in self._all()


@dataclass(slots=True)
class Chance:
    """A roll or a draw. An outcome's probability is its share of the weights."""

    rule: str
    weights: Mapping[Any, int]
    seat: int | None = None  # who rolls or draws
    round: int = 0
    phase: str = "setup"

    @property
    def options(self) -> list[Outcome]:
        return [outcome for outcome, weight in sorted(self.weights.items()) if weight]

    def why_not(self, outcome: Outcome) -> Refusal | None:
        if self.weights.get(outcome):
            return None
        valid = ", ".join(map(str, self.options))
        return Refusal(self.rule, "refuse-outcome", value=shown(outcome), valid=valid)

    def pick(self, luck: float) -> Outcome:
        """The outcome that a number in [0, 1) falls on."""
        weights: Mapping[Outcome, int] = self.weights
        left = luck * sum(weights.values())
        for outcome in sorted(weights):  # sorted, because going back may reorder a dict
            left -= weights[outcome]
            if left < 0:
                return outcome
        raise ValueError(f"{self.rule} asked for a draw from nothing")


@dataclass(slots=True)
class Choice:
    """A player's decision. The legal options and "why not?" both come from `refusal`."""

    rule: str
    seat: int
    who: str
    round: int
    phase: str
    prompt: Message
    candidates: Collection[Action]
    refusal: Callable[[Action], Refusal | None]
    any_order: bool
    optional: bool  # play never waits for it: a bot may answer PASS, and a person interrupts
    cover: Message | None  # stands for the prompt, if that and the options are the seat's secret
    suggestion: Action | None  # the default answer, for a routine question

    @property
    def options(self) -> list[Action]:
        return list(filterfalse(self.refusal, self.candidates))

    def tidy(self, action: Action) -> Action:
        """The action as it is spelt among the candidates."""
        if self.any_order:
            try:
                return (*action[:1], *sorted(action[1:]))
            except TypeError:  # parts of unlike types, which no candidate has
                return action
        return action

    def why_not(self, action: Action) -> Refusal | None:
        action = self.tidy(action)
        refusal = self.refusal(action)
        if refusal is None and action not in self.candidates:
            return Refusal(self.rule, "refuse-action", who=self.who, value=shown(action))
        return refusal

    def __repr__(self) -> str:
        return f"Choice({self.rule!r}, who={self.who!r}, options={self.options})"


Ask = Chance | Choice


@dataclass(frozen=True, slots=True)
class Reasoned:
    """A bot's action with its reason, which everyone who sees the action may read."""

    action: Action
    reason: Message


class Waiting(Exception):
    """Stops a step whose ask has no answer yet. The step runs again, whole, once it has one."""

    def __init__(self, ask: Ask) -> None:
        self.ask = ask
