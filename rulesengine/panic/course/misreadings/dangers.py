"""Saw tokens, clocks and the passing of time."""

from rulesengine.core import Told
from rulesengine.panic.course.misreadings.register import Step, misreading
from rulesengine.panic.rules.kept import after_kept_tokens, kept_clock, kept_phase, kept_saw
from rulesengine.panic.rules.meter import meter_phase
from rulesengine.panic.rules.resolve import (
    resolve_clock,
    resolve_clocks,
    resolve_phase,
    resolve_saw,
    resolve_saws,
)
from rulesengine.panic.rules.sets import look_for_sets
from rulesengine.panic.table import Panic
from rulesengine.panic.tokens import SPENT


@misreading("panic.spare-saws", kept_saw)
def same_kept_saw(inner: Step, play: Panic, seat: int, chosen: tuple[str, ...]) -> Told | None:
    return inner(play, seat, ("",) * len(chosen))


@misreading("panic.kept-each", kept_saw)
def one_kept_saw(inner: Step, play: Panic, seat: int, chosen: tuple[str, ...]) -> Told | None:
    return None if chosen else inner(play, seat, chosen)


@misreading("panic.saws", resolve_saw)
def same_saw_twice(inner: Step, play: Panic, seat: int, chosen: tuple[str, ...]) -> Told | None:
    return inner(play, seat, ("",) * len(chosen))


@misreading("panic.saws", resolve_saw)
def one_saw_for_all(inner: Step, play: Panic, seat: int, chosen: tuple[str, ...]) -> Told | None:
    return None if chosen else inner(play, seat, chosen)


@misreading("panic.clocks", kept_clock, resolve_clock)
def one_clock_for_all(inner: Step, play: Panic, seat: int, nth: int) -> Told | None:
    return inner(play, seat, nth) if nth == 1 else None


@misreading("panic.clocks", kept_clock, resolve_clock)
def clocks_help(inner: Step, play: Panic, seat: int, nth: int) -> Told | None:
    if seat in play.state.playing():
        play.state.marker -= 2  # the clock then undoes one of the two
    return inner(play, seat, nth)


@misreading("panic.kept-clock", kept_phase)
def kept_tokens_wait(inner: Step, play: Panic) -> None:
    play.state.phase = "kept"


@misreading("panic.kept-twice", after_kept_tokens)
def kept_tokens_act_once(inner: Step, play: Panic) -> None:
    for player in play.state.players:
        player.hand = [SPENT.get(token, token) for token in player.hand]


@misreading("panic.order", resolve_phase)
def clocks_before_sets(inner: Step, play: Panic) -> None:
    play.state.phase = "resolve"
    play.then(resolve_clocks(), look_for_sets(), resolve_saws())


@misreading("panic.tick", meter_phase)
def set_stops_time(inner: Step, play: Panic) -> Told | None:
    play.state.phase = "meter"
    return None if any(player.resting for player in play.state.players) else inner(play)


@misreading("panic.tick", meter_phase)
def time_for_each_player(inner: Step, play: Panic) -> Told | None:
    table = play.state
    table.marker = min(table.marker + len(table.playing()), table.parts.gears) - 1
    return inner(play)
