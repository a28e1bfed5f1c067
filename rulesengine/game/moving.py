"""Every way to move a game, and who is told when it moves."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Self
from weakref import WeakMethod

from rulesengine.core import REGISTRY, Action, Choice, Entry, PasoError, Settings, Task, shown
from rulesengine.core.autopilot import missed_draws
from rulesengine.core.errors import check_type, errors_in
from rulesengine.core.settings import whole_number
from rulesengine.core.state import S
from rulesengine.core.text import CORE_TEXT, in_each
from rulesengine.core.timeline import Timeline
from rulesengine.game.standing import Standing

Watcher = Callable[[], object]


class Moving(Standing[S]):
    """Each move stops early at the end, or where a person must choose."""

    _warns_of_draws = False  # a lesson's script gives way in silence, and so does a copy's
    _sought: int | None = None  # where `until` or `example` found its rule; a Stepper opens on it

    def _begin(self, settings: Settings, timeline: Timeline[S] | None = None) -> None:
        super()._begin(settings, timeline)
        self._watchers: list[Callable[[], Watcher | None]] = []  # each is called to get it

    def next(self) -> Self:
        return self.go(self.cursor + 1)

    def back(self) -> Self:
        return self.go(max(self.cursor - 1, 0))

    def go(self, cursor: int) -> Self:
        """Move the cursor, playing on if it lies past the last entry."""
        with self._moving():
            whole_number("cursor", cursor, 0)
            self._timeline.seek(min(cursor, len(self.entries)))
            while self.cursor < cursor and self._step():
                pass
        return self

    def next_phase(self) -> Self:
        """Go to the first entry of the next phase."""
        here = (self._timeline.state.round, self._timeline.state.phase)
        return self._play_until(lambda entry: (entry.round, entry.phase) != here)

    def next_turn(self, *seats: int) -> Self:
        """Go to the first entry of the next turn, or of the next that is one of these seats'.

        A person who is asked something on the way, in a bot's turn, takes its suggestion if it
        has one. Where nobody has a turn of their own, it goes to the next round.
        """
        for seat in seats:
            self._check_seat(seat)
        now = (self._timeline.state.round, self._timeline.state.active)
        wanted = (None, *(seats or range(len(self.settings.names))))
        return self._play_until(
            lambda entry: entry.active in wanted and (entry.round, entry.active) != now,
            self._take_suggestion,
        )

    def until(self, target: str) -> Self:
        """Go on to the next entry that belongs to a phase, or that applies a rule (by its id).

        If the game ends without applying that rule, it warns: `Game.example` has a game that does.
        """
        if not isinstance(target, str) or target not in (*self.box.phases, *self.box.rules):
            valid = ", ".join(self.box.phases)
            with errors_in(self.lang):
                raise PasoError("error-target", value=shown(target), valid=valid)
        start = self.cursor
        self._play_until(lambda entry: entry.phase == target or entry.cites(target))
        applied = self.cursor > start and self.entries[self.cursor - 1].cites(target)
        self._sought = self.cursor if applied else None
        if self.over and target not in self.box.phases and not applied:
            ours = self.box.name in REGISTRY
            self._warn("warning-until.example" if ours else "warning-until", rule=target)
        return self

    def end(self) -> Self:
        return self._play_until(lambda entry: False)

    def answer(self, answer: object, *further: object) -> Self:
        """Answer what is asked: one of `ask.options`, be it an action or a roll.

        `further` answers are for an entry that takes several, such as a draw of three tokens.
        In the past, a different answer starts a new line of play and drops the old one.
        """
        with self._moving():
            self._step([answer, *further])
        return self

    def interrupt(self, seat: int, action: Action, *further: object, early: bool = False) -> Self:
        """Act out of turn, in a game that allows it. What was waiting is then asked afresh.

        `further` answers are for what the action sets off, such as a die that is rolled again.
        It happens in the phase of the question that waits or, if `early`, in the current entry's.
        """
        with self._moving():
            self._check_seat(seat)
            if self.box.any_time is None or self.over:
                raise PasoError("error-not-asked", value=shown(action))
            self._step([action, *further], self.box.any_time(seat), start=self._interrupted(early))
        return self

    def correct(self, action: Action) -> Self:
        """Make a followed game match the real table. It is an entry like any other."""
        with self._moving():
            if self.corrections is None or self.box.correction is None:
                raise PasoError("error-no-corrections")
            self._step([action], self.box.correction, start=self._interrupted())
        return self

    def undo(self) -> Self:
        """Go back one entry and forget it, with any that came after."""
        with self._moving():
            self._timeline.seek(max(self.cursor - 1, 0))
            self._timeline.forget()
        return self

    def watch(self, watcher: Watcher) -> None:
        """Call a function, with no arguments, after every move.

        It is kept until `unwatch`. A bound method is kept only for as long as its object lives.

        >>> game = Game("panic", seed=1)
        >>> game.watch(lambda: print("now at", game.cursor))
        >>> game.go(5).cursor
        now at 5
        5
        """
        with errors_in(self.lang):
            check_type(watcher, Callable, "Callable")
        try:
            self._watchers.append(WeakMethod(watcher))
        except TypeError:  # it is no bound method, or its object takes no weak reference
            self._watchers.append(lambda: watcher)

    def unwatch(self, watcher: Watcher) -> None:
        """Stop calling a function that was given to `watch`. Any other is ignored.

        >>> game = Game("panic", seed=1)
        >>> game.watch(tell := lambda: print("moved"))
        >>> game.unwatch(tell)
        >>> game.next().cursor
        1
        """
        self._watchers = [held for held in self._watchers if held() != watcher]

    def _step(self, answers: Sequence[object] = (), *first: Task, start: S | None = None) -> bool:
        """Run the rules for one entry, if they can go on."""
        result = self._referee.run(self._timeline.state, answers, *first, start=start)
        if result:
            if self._warns_of_draws:
                self._warn_of_draws(result[0], len(answers))
            self._timeline.record(*result)
        return result is not None

    def _warn_of_draws(self, entry: Entry, answered: int) -> None:
        for nth, wanted in missed_draws(self.settings, self._timeline.state, entry):
            if nth >= answered:
                name, drawn = self.settings.draws[wanted], entry.answers[nth]
                self._warn("warning-draw", wanted=name, rule=entry.rule, drawn=drawn)

    def _warn(self, key: str, **args: str) -> None:
        line = in_each(self.lang, lambda lang: CORE_TEXT.say(lang, key, **args), " / ")
        warnings.warn(line, stacklevel=3)

    def _take_suggestion(self) -> bool:
        ask = self.ask
        if isinstance(ask, Choice) and self._timeline.state.active not in self.settings.people:
            return ask.suggestion is not None and self._step([ask.suggestion])
        return False

    def _play_until(
        self, reached: Callable[[Entry], bool], unblock: Callable[[], bool] = lambda: False
    ) -> Self:
        with self._moving():
            known = range(self.cursor + 1, len(self.entries) + 1)
            found = next((at for at in known if reached(self.entries[at - 1])), None)
            self._timeline.seek(found or len(self.entries))
            while not found and (self._step() or unblock()) and not reached(self.entries[-1]):
                pass
        return self

    @contextmanager
    def _moving(self) -> Iterator[None]:
        before, self._sought = (self.cursor, len(self.entries)), None
        try:
            with errors_in(self.lang):
                yield
        finally:
            if (self.cursor, len(self.entries)) != before:
                held = [(each, each()) for each in self._watchers]
                self._watchers = [each for each, watcher in held if watcher is not None]
                for _, watcher in held:
                    if watcher is not None:
                        watcher()
