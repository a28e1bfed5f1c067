"""Answers that nobody has to type: the seed's rolls and draws, and the bots' choices."""

from random import Random
from typing import Any

from rulesengine.core.asks import Ask, Chance, Waiting
from rulesengine.core.errors import Refused
from rulesengine.core.settings import Settings
from rulesengine.core.state import State


class _Luck:
    """Seeded numbers, looked up by position, so that going back is not a reroll."""

    def __init__(self, seed: str) -> None:
        self._next = Random(seed).random
        self._numbers: list[float] = []

    def at(self, index: int) -> float:
        numbers = self._numbers
        while len(numbers) <= index:
            numbers.append(self._next())
        return numbers[index]


class Autopilot:
    def __init__(self, settings: Settings, seed: int) -> None:
        self._bots = settings.seated_bots()
        self._text = settings.box.text
        # Two streams, so that a different choice does not change the dice.
        self._dice = _Luck(f"dice {seed}")
        self._whims = _Luck(f"bots {seed}")

    def answer(self, state: State, ask: Ask) -> Any:
        if isinstance(ask, Chance):
            return ask.pick(self._dice.at(state.chances))
        bot = self._bots[ask.seat]
        if bot is None:
            raise Waiting(ask)
        action = bot(state, ask, self._whims.at(state.decisions))
        if refusal := ask.why_not(action):
            raise Refused(refusal, self._text)
        return ask.tidy(action)
