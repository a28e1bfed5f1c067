"""Common ways to get Panic's rules wrong. Each takes the place of a step or a query."""

from collections.abc import Callable
from typing import Any

from rulesengine.core.messages import Told
from rulesengine.panic.rules.resolve import resolve_saw
from rulesengine.panic.table import Panic
from rulesengine.teaching.subject import Misreadings

Inner = Callable[..., Any]

MISREADINGS = Misreadings()
misreading = MISREADINGS.of


@misreading("panic.saws", resolve_saw)
def same_saw_twice(inner: Inner, play: Panic, seat: int, chosen: tuple[str, ...]) -> Told | None:
    told: Told | None = inner(play, seat, ("",) * len(chosen))
    return told


@misreading("panic.saws", resolve_saw)
def one_saw_for_all(inner: Inner, play: Panic, seat: int, chosen: tuple[str, ...]) -> Told | None:
    return None if chosen else inner(play, seat, chosen)
