"""Whether a position is a possible one in its game."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from rulesengine.core.box import Check
from rulesengine.core.ruleset import Ruleset
from rulesengine.core.settings import Settings
from rulesengine.core.state import State


class Soundness:
    def __init__(self, settings: Settings, rules: Ruleset) -> None:
        box, seats = settings.box, range(len(settings.names))

        def endings(state: State) -> bool:
            known = (box.text.can_say("en", f"ending-{each}") for each in state.endings.values())
            return state.endings.keys() <= {*seats} and all(known)

        self._steps, self._verdicts = rules.steps, box.soundness
        self._checks = (
            Check("names", lambda state: state.names == settings.names),
            Check("phase", lambda state: state.phase in ("setup", *box.phases)),
            Check("active", lambda state: state.active is None or state.active in seats),
            Check("endings", endings),
            Check("chances", _counts_are_sound, ("round", "dice", "decisions")),
            *box.checks,
        )
        self._readers = cache(self._checks_that_read)

    def flaw_in(self, state: State) -> str | None:
        """The name of a field that makes a position impossible, if one does."""
        if not all(task[0] in self._steps for task in state.agenda):
            return "agenda"
        return self.flaw_by(self._checks, state)

    def flaw_by(self, checks: Iterable[Check], state: State) -> str | None:
        for field, holds, _ in checks:
            if not holds(state):
                return field.rpartition(".")[2]
        for field, sound in self._verdicts(state).items():
            if not sound:
                return field
        return None

    def upset_by(self, paths: Iterable[tuple[Any, ...]]) -> list[Check]:
        """The only checks that a sound position can fail once these parts of it have changed."""
        return [self._checks[n] for n in sorted(set().union(*map(self._readers, paths)))]

    def _checks_that_read(self, path: tuple[Any, ...]) -> set[int]:
        changed = "".join(f"{key}." for key in path if type(key) is str)
        return {
            number
            for number, check in enumerate(self._checks)
            for field in (check.field, *check.also_reads)
            if changed.startswith(f"{field}.") or field.startswith(changed)
        }


def _counts_are_sound(state: State) -> bool:
    return min(state.round, state.chances, state.dice, state.decisions) >= 0
