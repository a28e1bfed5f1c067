"""The time to make a new exercise and draw its first frame."""

from collections.abc import Iterator
from statistics import quantiles
from time import perf_counter

from benchmarks.figure import Figure
from rulesengine.core.registry import REGISTRY
from widgets.screens.app import app_session

_EXERCISES, _BUDGET_MS = 300, 200
_KINDS = {"": "mixed", "referee": "referee only"}


def new_exercise() -> Iterator[Figure]:
    for game in REGISTRY:
        for kind, label in _KINDS.items():
            session, times = app_session(), []
            presses = [("hello", f"en?game={game}&screen=practise"), ("practise", kind)]
            for frame, (action, value) in enumerate(presses + [("skip", "")] * _EXERCISES):
                started = perf_counter()
                session.receive({"action": action, "value": value, "frame": frame})
                times.append(1000 * (perf_counter() - started))
            slow = quantiles(times[len(presses) :], n=20)[-1]
            name = f"a new exercise at the 95th percentile, {game}, {label}"
            yield Figure(name, "ms", slow, _BUDGET_MS, at_most=1)
