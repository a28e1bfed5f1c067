"""Phase 2: the saws and clocks that were not swapped act."""

from rulesengine.core import Told
from rulesengine.panic.rules.dangers import each_clock, use_clock, use_saw_token
from rulesengine.panic.table import Panic, Table, base
from rulesengine.panic.tokens import CLOCK, SAW


def keepers(table: Table) -> list[int]:
    return sorted({*table.holders(SAW), *table.holders(CLOCK)})


@base.step("panic.kept-saw")
def kept_phase(play: Panic) -> Told | None:
    table = play.state
    table.phase = "kept"
    if not keepers(table):
        return Told("kept-none", also=("panic.kept-clock",))
    saws = [kept_saw(seat, ()) for seat in table.holders(SAW)]
    play.then(*saws, kept_clocks(), after_kept_tokens())
    return None


@base.step("panic.kept-saw")
def kept_saw(play: Panic, seat: int, chosen: tuple[str, ...]) -> Told | None:
    told = use_saw_token(play, seat, chosen, again=kept_saw)
    if told and chosen:
        told.also = ("panic.kept-each", "panic.spare-saws")
    return told


@base.step("panic.kept-clock")
def kept_clocks(play: Panic) -> None:
    play.then(*each_clock(play.state, kept_clock))


@base.step("panic.kept-clock")
def kept_clock(play: Panic, seat: int, nth: int) -> Told | None:
    told = use_clock(play, seat, nth)
    if told and nth > 1:
        told.also = ("panic.kept-each",)
    return told


@base.step("panic.kept-twice")
def after_kept_tokens(play: Panic) -> Told | None:
    seats = keepers(play.state)
    if not seats:
        return None
    return Told("kept-stay", names=play.state.names_of(seats), count=len(seats))
