"""Runs the rules on a copy of a position, so that a refusal or a fault changes nothing."""

from collections.abc import Sequence
from typing import Any

from rulesengine.core.asks import PASS, Ask, Chance, Choice, Waiting, as_action
from rulesengine.core.autopilot import Autopilot
from rulesengine.core.changes import clone, differences
from rulesengine.core.errors import PasoError, Refused, shown
from rulesengine.core.messages import Message
from rulesengine.core.play import Play
from rulesengine.core.settings import Settings
from rulesengine.core.state import S, State, Task
from rulesengine.core.timeline import Entry


class Referee:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._rules = settings.ruleset()
        self._autopilot = Autopilot(settings, settings.seed)

    def next_ask(self, state: State, given: Sequence[object] = (), *first: Task) -> Ask | None:
        """The roll, draw or choice that the next entry needs after those given, if it needs any."""
        answers = list(given)

        def wait(state: State, ask: Ask) -> Any:
            if self._autopilot.passes(state, ask):
                return PASS
            if answers:
                return self._accept(ask, answers.pop(0))
            raise Waiting(ask)

        play = Play(clone(state), self._rules, wait, self._settings.round_cap)
        play.then(*first)
        try:
            play.advance()
        except Waiting as waiting:
            return waiting.ask
        return None

    def run(
        self, state: S, given: Sequence[object] = (), *first: Task, start: S | None = None
    ) -> tuple[Entry, S] | None:
        """The next entry and the position after it. None at the end, or if a person must choose.

        Asks take the `given` answers first; the seed and the bots supply the rest. A `first`
        task goes on top of the agenda. `start` is `state` after some silent steps.
        """
        answers: list[Any] = []
        reason: Message | None = None

        def answer(state: State, ask: Ask) -> Any:
            nonlocal reason
            if self._autopilot.passes(state, ask):
                return PASS
            if len(answers) < len(given):
                answers.append(self._accept(ask, given[len(answers)]))
            elif isinstance(ask, Choice):
                action, reason = self._autopilot.decide(state, ask)
                reason = reason and Message(reason.key, **reason.args, who=ask.who)
                answers.append(action)
            else:
                answers.append(self._autopilot.answer(state, ask))
            return answers[-1]

        play = Play(clone(start or state), self._rules, answer, self._settings.round_cap)
        play.then(*first)
        try:
            told = play.advance()
        except Waiting:
            if given:  # dropping them in silence would look as if they had been taken
                raise PasoError("error-more-answers") from None
            return None
        if len(answers) < len(given):
            raise PasoError("error-not-asked", value=shown(given[len(answers)]))
        if told is None:
            return None
        after = play.state
        who = {} if told.seat is None else {"who": after.names[told.seat]}
        message = Message(told.key, **told.args, **who)
        cover = told.cover and Message(told.cover.key, **told.cover.args, **who)
        head = (play.rule, told.also, after.round, after.phase, after.active, told.seat)
        changes = tuple(differences(state, after))
        return Entry(*head, message, tuple(answers), reason, changes, told.seen_by, cover), after

    def in_the_waiting_phase(self, state: S) -> S:
        """Where an interruption happens. If a person is being asked, that phase has begun.

        The silent steps that follow its beginning are left to run again, after the interruption.
        """
        now, begun, inputs = clone(state), state, state.chances + state.decisions
        play = Play(now, self._rules, self._autopilot.answer, self._settings.round_cap)
        try:
            while now.agenda:
                name, args = now.agenda.pop()
                play.rule, run = play.definitions[name]
                if run(play, *args) or now.chances + now.decisions != inputs:
                    break
                if (now.round, now.active, now.phase) != (begun.round, begun.active, begun.phase):
                    begun = clone(now)
        except Waiting:
            return begun
        return state

    def _accept(self, ask: Ask, answer: Any) -> Any:
        if isinstance(ask, Chance):
            well_formed = type(answer) in (int, str)
        else:
            action = as_action(answer)
            well_formed = action is not None
            answer = answer if action is None else ask.tidy(action)
        if not well_formed:
            example = next(iter(ask.options), PASS)
            raise PasoError("error-answer", value=shown(answer), example=shown(example))
        if refusal := ask.why_not(answer):
            raise Refused(refusal, self._settings.box.text)
        return answer
