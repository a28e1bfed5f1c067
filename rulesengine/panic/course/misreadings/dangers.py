"""Saw tokens, clocks and the passing of time."""

from rulesengine.core import Inner, Told
from rulesengine.panic.course.misreadings.register import misreading
from rulesengine.panic.rules import kept, meter, resolve, sets
from rulesengine.panic.table import Panic
from rulesengine.panic.tokens import SPENT


@misreading("panic.spare-saws", kept.kept_saw, name="same-kept-saw")
@misreading("panic.saws", resolve.resolve_saw)
def same_saw_twice(inner: Inner, play: Panic, seat: int, chosen: tuple[str, ...]) -> Told | None:
    return inner(play, seat, ("",) * len(chosen))


@misreading("panic.kept-each", kept.kept_saw, name="one-kept-saw")
@misreading("panic.saws", resolve.resolve_saw)
def one_saw_for_all(inner: Inner, play: Panic, seat: int, chosen: tuple[str, ...]) -> Told | None:
    return None if chosen else inner(play, seat, chosen)


@misreading("panic.clocks", kept.kept_clock, resolve.resolve_clock)
def one_clock_for_all(inner: Inner, play: Panic, seat: int, nth: int) -> Told | None:
    return inner(play, seat, nth) if nth == 1 else None


@misreading("panic.clocks", kept.kept_clock, resolve.resolve_clock)
def clocks_help(inner: Inner, play: Panic, seat: int, nth: int) -> Told | None:
    if seat in play.state.playing():
        play.state.marker -= 2  # the clock then undoes one of the two
    return inner(play, seat, nth)


@misreading("panic.kept-clock", kept.kept_phase)
def kept_tokens_wait(inner: Inner, play: Panic) -> None:
    play.state.phase = "kept"


@misreading("panic.kept-twice", kept.after_kept_tokens)
def kept_tokens_act_once(inner: Inner, play: Panic) -> None:
    for player in play.state.players:
        player.hand = [SPENT.get(token, token) for token in player.hand]


@misreading("panic.order", resolve.resolve_phase)
def clocks_before_sets(inner: Inner, play: Panic) -> None:
    play.state.phase = "resolve"
    play.then(resolve.resolve_clocks(), sets.look_for_sets(), resolve.resolve_saws())


@misreading("panic.tick", meter.meter_phase)
def set_stops_time(inner: Inner, play: Panic) -> Told | None:
    play.state.phase = "meter"
    return None if any(player.resting for player in play.state.players) else inner(play)


@misreading("panic.tick", meter.meter_phase)
def time_helps(inner: Inner, play: Panic) -> Told | None:
    play.state.marker -= 2  # the phase then undoes one of the two
    return inner(play)


@misreading("panic.tick", meter.meter_phase)
def time_for_each_player(inner: Inner, play: Panic) -> Told | None:
    table = play.state
    table.marker = min(table.marker + len(table.playing()), table.parts.gears) - 1
    return inner(play)
