"""Phase 5: everyone's sets, then everyone's saws, then everyone's clocks."""

from rulesengine.core import Told
from rulesengine.panic.rules.dangers import each_clock, use_clock, use_saw_token
from rulesengine.panic.rules.sets import look_for_sets
from rulesengine.panic.table import Panic, base
from rulesengine.panic.tokens import SAW


@base.step("panic.order")
def resolve_phase(play: Panic) -> None:
    play.state.phase = "resolve"
    play.then(look_for_sets(), resolve_saws(), resolve_clocks())


@base.step("panic.saws")
def resolve_saws(play: Panic) -> Told | None:
    seats = play.state.holders(SAW)
    play.then(*[resolve_saw(seat, ()) for seat in seats])
    return None if seats else Told("no-saws")


@base.step("panic.saws")
def resolve_saw(play: Panic, seat: int, chosen: tuple[str, ...]) -> Told | None:
    return use_saw_token(play, seat, chosen, again=resolve_saw)


@base.step("panic.clocks")
def resolve_clocks(play: Panic) -> Told | None:
    clocks = each_clock(play.state, resolve_clock)
    play.then(*clocks)
    return None if clocks else Told("no-clocks")


@base.step("panic.clocks")
def resolve_clock(play: Panic, seat: int, nth: int) -> Told | None:
    return use_clock(play, seat, nth)
