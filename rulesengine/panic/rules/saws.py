"""What happens when a saw is told to advance, be it by a die, a token or a rival."""

from typing import Any

from rulesengine.core import Refusal, Task, Told
from rulesengine.panic.components import HEAD
from rulesengine.panic.rules.endings import behead
from rulesengine.panic.table import Panic, Table, base


def advance_saw(play: Panic, seat: int, saw: str) -> dict[str, Any]:
    """Advance it if it can, and queue what follows. Gives the words for how it went."""
    parts, player = play.state.parts, play.state.players[seat]
    if player.saws[saw] == parts.red[saw]:
        result = "finished"
        play.then(finished_saw(seat, saw))
    elif parts.motor_of[saw] in player.motors_off:
        result = "held"
        play.then(motor_holds(seat, saw))
    elif player.saws[saw] + 1 < parts.red[saw]:
        result = "moved"
        player.saws[saw] += 1
    else:
        result = "cut"
        player.saws[saw] += 1
        play.then(cut(seat, saw))
    return {"saw": saw, "result": result, "distance": parts.red[saw] - player.saws[saw]}


def cut(seat: int, saw: str) -> Task:
    return behead(seat) if saw == HEAD else amputate(seat, saw)


def refuse_finished(table: Table, seat: int, saw: str) -> Refusal | None:
    """A saw on red cannot be chosen, whoever chooses and whatever for."""
    if saw in table.parts.red and table.players[seat].saws[saw] == table.parts.red[saw]:
        return Refusal("panic.finished-saw", "refuse-finished-saw", saw=saw)
    return None


@base.step("panic.finished-saw")
def finished_saw(play: Panic, seat: int, saw: str) -> Told:
    return Told("finished-saw", seat, saw=saw)


@base.step("panic.motor")
def motor_holds(play: Panic, seat: int, saw: str) -> Told:
    motor = play.state.parts.motor_of[saw]
    play.state.players[seat].motors_off.remove(motor)
    return Told("motor-holds", seat, also=("panic.motor-any",), saw=saw, motor=motor)


@base.step("panic.amputation")
def amputate(play: Panic, seat: int, saw: str) -> Told:
    return Told("amputation", seat, also=("panic.finished-saw",), saw=saw)
