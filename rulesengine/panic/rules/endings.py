"""The ways to leave the table."""

from rulesengine.core import Told
from rulesengine.panic.table import Panic, base

SURVIVED = ("rescued", "escaped", "spared")


def leave(play: Panic, seats: list[int], ending: str) -> None:
    table = play.state
    for seat in seats:
        table.endings[seat] = ending
        table.discard(table.players[seat], table.players[seat].hand)
    play.then(see_who_is_left())


def end_for_everyone(play: Panic, ending: str) -> Told:
    seats = play.state.playing()
    leave(play, seats, ending)
    return Told(f"end-{ending}", names=play.state.names_of(seats), round=play.state.round)


@base.step("panic.end-rescue")
def rescue(play: Panic) -> Told:
    return end_for_everyone(play, "rescued")


@base.step("panic.end-gears")
def gears(play: Panic) -> Told:
    return end_for_everyone(play, "gears")


@base.step("panic.end-beheaded")
def behead(play: Panic, seat: int) -> Told:
    leave(play, [seat], "beheaded")
    return Told("end-beheaded", seat)


@base.step("panic.end-escape")
def escape(play: Panic) -> Told:
    table = play.state
    free = [seat for seat in table.playing() if table.players[seat].all_saws_at_base]
    return let_go(play, free, also=("panic.leaving",))


def let_go(play: Panic, seats: list[int], also: tuple[str, ...] = ()) -> Told:
    if not seats:
        return Told("no-escape")
    leave(play, seats, "escaped")
    return Told("end-escaped", also=also, names=play.state.names_of(seats), count=len(seats))


@base.step("panic.round-cap")
def call_off(play: Panic) -> Told:
    return end_for_everyone(play, "unfinished")


@base.step("panic.leaving")
def see_who_is_left(play: Panic) -> Told | None:
    if seats := play.state.playing():
        return Told("others-go-on", names=play.state.names_of(seats), count=len(seats))
    play.unwind(game_over())
    return None


@base.step("panic.goal")
def game_over(play: Panic) -> Told:
    table = play.state
    if "unfinished" in table.endings.values():
        return Told("game-called-off", also=("panic.round-cap",), round=table.round)
    alive = [seat for seat, ending in sorted(table.endings.items()) if ending in SURVIVED]
    names, also = table.names_of(alive), ("panic.leaving",)
    return Told("game-over", also=also, round=table.round, names=names, count=len(alive))
