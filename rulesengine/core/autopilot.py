"""Answers that nobody has to type: the seed's rolls and draws, and the bots' choices."""

from itertools import repeat, starmap
from random import Random
from typing import Any

from rulesengine.core.asks import PASS, Action, Ask, Chance, Choice, Reasoned, Waiting, as_action
from rulesengine.core.box import random_bot, reluctance
from rulesengine.core.changes import clone
from rulesengine.core.errors import BotRefused, shown
from rulesengine.core.messages import Message, Refusal
from rulesengine.core.settings import OwnBot, Settings
from rulesengine.core.state import State
from rulesengine.core.timeline import Entry

_AHEAD = 64  # since numbers are quicker made many at a time


class _Stream:
    """Seeded numbers, looked up by position, so that going back is not a reroll."""

    def __init__(self, seed: str) -> None:
        self._next = Random(seed).random
        self._numbers: list[float] = []

    def at(self, index: int) -> float:
        numbers = self._numbers
        if len(numbers) <= index:
            numbers += starmap(self._next, repeat((), index + _AHEAD - len(numbers)))
        return numbers[index]

    def span(self, start: int, count: int) -> list[float]:
        self.at(start + count - 1)
        return self._numbers[start : start + count]


def missed_draws(settings: Settings, before: State, entry: Entry) -> list[tuple[int, int]]:
    """For each draw that was not the script's, its place in the answers and in the script."""
    drawn = (nth for nth, answer in enumerate(entry.answers) if isinstance(answer, str))
    scripted = range(before.chances - before.dice, len(settings.draws))
    pairs = zip(drawn, scripted, strict=False)
    return [(nth, wanted) for nth, wanted in pairs if entry.answers[nth] != settings.draws[wanted]]


def _is_random(settings: Settings, name: str | None) -> bool:
    return type(name) is str and settings.box.bots.get(name) is random_bot


class Autopilot:
    def __init__(self, settings: Settings, seed: int) -> None:
        self._settings, self._bots, self._seed = settings, settings.bots, seed
        self._reluctance = [  # 0 for all but random bots
            reluctance(len(self._bots)) if _is_random(settings, name) else 0 for name in self._bots
        ]
        self._scripted, self._followed = bool(settings.outcomes), settings.followed
        # Separate streams, so that a different choice does not change the dice.
        self._dice = _Stream(f"dice {seed}")
        self._bot_rng = _Stream(f"bots {seed}")
        # A pass is no decision, so each seat needs a number of its own.
        self._interrupt_rng = _Stream(f"urges {seed}")
        self._heedful: list[tuple[int, ...]] = []  # by the number of inputs so far

    def answer(self, state: State, ask: Ask) -> Any:
        if isinstance(ask, Choice):
            if self._reluctance[ask.seat]:
                # The random bot picks among the options, so its pick needs no second judging.
                # PASS is also what it says when there are none.
                action = random_bot(state, ask, self._luck(state, ask))
                if action is not PASS:
                    return action
            return self.decide(state, ask)[0]
        if self._followed:
            raise Waiting(ask)
        if self._scripted and (outcome := self._from_script(state, ask)):
            return outcome
        return ask.pick(self._dice.at(state.chances))

    def _from_script(self, state: State, chance: Chance) -> int | str | None:
        """Rolls and draws are counted apart, so that an extra draw does not use up a die."""
        is_roll = type(next(iter(chance.weights))) is int
        script = self._settings.dice if is_roll else self._settings.draws
        nth = state.dice if is_roll else state.chances - state.dice
        return script[nth] if nth < len(script) and chance.weights.get(script[nth]) else None

    def _luck(self, state: State, choice: Choice) -> float:
        if choice.optional:
            inputs = state.chances + state.decisions
            return self._interrupt_rng.at(inputs * len(self._bots) + choice.seat)
        return self._bot_rng.at(state.decisions)

    def heedful(self, state: State) -> tuple[int, ...]:
        """The seats that might take a chance to act. The rest would pass, whatever they hold."""
        inputs = state.chances + state.decisions
        while len(self._heedful) <= inputs:
            self._heedful += self._heedful_from(len(self._heedful))
        return self._heedful[inputs]

    def _heedful_from(self, inputs: int) -> list[tuple[int, ...]]:
        seats = len(self._bots)
        urges = self._interrupt_rng.span(inputs * seats, _AHEAD * seats)
        heedful: list[tuple[int, ...]] = [()] * _AHEAD
        for seat, unwilling in enumerate(map(float, self._reluctance)):
            for nth, urge in enumerate(urges[seat::seats]):
                if urge * unwilling < 1.0:
                    heedful[nth] += (seat,)
        return heedful

    def passes(self, state: State, ask: Ask) -> bool:
        """Whether this is a chance to act that nobody takes."""
        return isinstance(ask, Choice) and ask.optional and self.decide(state, ask)[0] == PASS

    def decide(self, state: State, choice: Choice) -> tuple[Action, Message | None]:
        """A bot's action, and its reason if it gives one."""
        name, box = self._bots[choice.seat], self._settings.box
        if name is None:
            if choice.optional:
                return PASS, None
            raise Waiting(choice)
        luck = self._luck(state, choice)
        own = type(name) is OwnBot  # it gets a copy, with no secrets, and its answer is checked
        bot = name.function if type(name) is OwnBot else box.bots[name]
        said = bot(box.conceal(clone(state), choice.seat) if own else state, choice, luck)
        answer, reason = (said.action, said.reason) if isinstance(said, Reasoned) else (said, None)
        action = (as_action(answer) or ()) if own or type(answer) is not tuple else answer
        if choice.optional and action == PASS:
            return PASS, None
        refusal = choice.why_not(action) if action else Refusal(choice.rule, "refuse-no-action")
        if refusal:
            culprit = {"bot": str(name), "who": choice.who, "seed": str(self._seed)}
            raise BotRefused(refusal, box.text, value=shown(answer), **culprit)
        return choice.tidy(action), reason
