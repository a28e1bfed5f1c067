"""Exact odds, found by running a game's own steps down every branch of chance."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from math import prod
from typing import Any, NamedTuple, TypeVar

from rulesengine.core import PASS, Action, Ask, Choice, Message, Play, Ruleset, Settings
from rulesengine.core.changes import clone
from rulesengine.core.state import S

V = TypeVar("V", bound=Hashable)

HOPE, RISK, COST = "hope", "risk", "cost"

_ROUGHEST = 10  # "about 3 in 10" is as fine as it gets, away from the ends


class Figure(NamedTuple):
    name: str
    label: Message
    value: Fraction
    kind: str  # the chance of something good or bad, or an expected cost

    @property
    def in_round_terms(self) -> Message:
        value = self.value
        if self.kind == COST:
            exact = (10 * value).denominator == 1
            return Message("figure-amount", near=round(float(value), 1), exact=int(exact))
        if value in (0, 1):
            return Message("figure-certain" if value else "figure-never")
        some, of = (near := roughly(value)).as_integer_ratio()
        return Message("figure-chance", some=some, all=of, exact=int(near == value))


class Case(NamedTuple):
    """One way to go on, and what may come of it."""

    title: Message
    figures: list[Figure]
    assumes: Message
    action: Action | None = None  # None for what holds whichever is chosen

    @property
    def exact(self) -> dict[str, Fraction]:
        return {figure.name: figure.value for figure in self.figures}


Odds = list[Case]

OddsAt = Callable[[Settings, Any, Choice, Action | None], Odds]
"""Takes the position as the chooser knows it, and the action that they are thinking of, if any."""


def roughly(chance: Fraction) -> Fraction:
    """The nearest "so many in so many" that is easy to picture. Never 0 or 1 unless it is."""
    if chance > Fraction(1, 2):
        return 1 - roughly(1 - chance)
    if chance and chance < Fraction(1, _ROUGHEST):
        return Fraction(1, int(float(f"{round(1 / chance):.2g}")))
    return chance.limit_denominator(_ROUGHEST)


def spread(
    start: S,
    settings: Settings,
    verdict: Callable[[S], V | None],
    likeness: Callable[[S], Hashable] = lambda state: (),
    always: Mapping[str, Action] = {},
) -> dict[V, Fraction]:
    """The chance of each verdict. Play goes on, an entry at a time, until a position gets one.

    Positions with the same agenda and `likeness` must have the same future: it is worked out once.
    The usual bot answers, unless `always` has the question's key. Nobody acts out of turn.
    """
    rules, box = settings.ruleset(), settings.box
    known: dict[Hashable, dict[V, Fraction]] = {}

    def decide(state: S, ask: Choice) -> Action:
        return always.get(ask.prompt.key) or ask.tidy(box.usual_choice(state, ask)[0])

    def onward(state: S) -> dict[V, Fraction]:
        if (result := verdict(state)) is not None:
            return {result: Fraction(1)}
        key = (likeness(state), *state.agenda)
        if key not in known:
            chances: dict[V, Fraction] = defaultdict(Fraction)
            for after, chance in _branches(state, rules, decide):
                for each, its_chance in onward(after).items():
                    chances[each] += chance * its_chance
            known[key] = dict(chances)
        return known[key]

    return onward(start)


def _branches(
    state: S, rules: Ruleset, decide: Callable[[S, Choice], Action]
) -> Iterator[tuple[S, Fraction]]:
    """Each position that the next entry can lead to, with its chance."""
    if not state.agenda:
        raise ValueError("play ended with no verdict")
    to_try: list[list[Any]] = [[]]

    def answer(now: S, ask: Ask) -> Any:
        """Chance follows the script. Past its end it takes one outcome, and notes the others."""
        if isinstance(ask, Choice):
            return PASS if ask.optional else decide(now, ask)
        if len(shares) == len(script):
            first, *others = ask.options
            to_try.extend([*script, other] for other in others)
            script.append(first)
        outcome = script[len(shares)]
        shares.append(Fraction(ask.weights[outcome], sum(ask.weights.values())))
        return outcome

    while to_try:
        script, after = to_try.pop(), clone(state)
        shares: list[Fraction] = []
        Play(after, rules, answer, None).advance()
        yield after, prod(shares, start=Fraction(1))


def expected(chances: Mapping[V, Fraction], amount: Callable[[V], float]) -> Fraction:
    """With an `amount` that is true or false, this is a chance."""
    return sum((chance * Fraction(amount(each)) for each, chance in chances.items()), Fraction())
