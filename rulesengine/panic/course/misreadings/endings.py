"""Who leaves the table, and when."""

from rulesengine.core import Inner, Told
from rulesengine.panic.components import HEAD
from rulesengine.panic.course.misreadings.register import misreading
from rulesengine.panic.rules import endings, saws
from rulesengine.panic.table import Panic


@misreading("panic.amputation", saws.amputate)
def any_cut_is_fatal(inner: Inner, play: Panic, seat: int, saw: str) -> Told | None:
    if saw == HEAD:  # only together with the next misreading, which would send it back here
        return inner(play, seat, saw)
    play.then(endings.behead(seat))
    return None


@misreading("panic.end-beheaded", endings.behead)
def head_is_a_limb(inner: Inner, play: Panic, seat: int) -> None:
    play.then(saws.amputate(seat, HEAD))


@misreading("panic.end-rescue", endings.rescue)
def rescue_needs_a_set(inner: Inner, play: Panic) -> Told:
    table = play.state
    seats = [seat for seat in table.playing() if table.players[seat].resting]
    endings.leave(play, seats, "rescued")
    return Told("end-rescued", names=table.names_of(seats), round=table.round)


@misreading("panic.end-escape", endings.escape)
def everyone_escapes(inner: Inner, play: Panic) -> Told:
    return endings.let_go(play, play.state.playing())


@misreading("panic.end-escape", endings.escape)
def head_is_enough(inner: Inner, play: Panic) -> Told:
    free = [seat for seat in play.state.playing() if not play.state.players[seat].saws[HEAD]]
    return endings.let_go(play, free)


@misreading("panic.leaving", endings.escape)
def no_escape_at_rest(inner: Inner, play: Panic) -> Told:
    players = play.state.players
    awake = (seat for seat in play.state.playing() if not players[seat].resting)
    return endings.let_go(play, [seat for seat in awake if players[seat].all_saws_at_base])
