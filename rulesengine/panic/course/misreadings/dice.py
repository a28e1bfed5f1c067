"""Dice, sixes and motors."""

from dataclasses import replace

from rulesengine.core import Inner, Message, Told
from rulesengine.panic.course.misreadings.register import misreading
from rulesengine.panic.rules import dice, kept, resolve, saws
from rulesengine.panic.table import Panic
from rulesengine.teaching.course import pretending


@misreading("panic.roll", dice.dice_phase)
def one_die_for_the_swap(inner: Inner, play: Panic) -> Told | None:
    return _every_swap_costs(1, inner, play)


@misreading("panic.roll", dice.dice_phase)
def dice_of_the_square(inner: Inner, play: Panic) -> Told | None:
    return _every_swap_costs(play.state.allowance, inner, play)


@misreading("panic.roll", dice.dice_phase)
def free_swap(inner: Inner, play: Panic) -> Told | None:
    return _every_swap_costs(0, inner, play)


def _every_swap_costs(cost: int, inner: Inner, play: Panic) -> Told | None:
    for player in play.state.players:
        player.swapped = cost if player.swapped else 0
    return inner(play)


@misreading("panic.six", dice.spend_six)
def six_is_a_miss(inner: Inner, play: Panic, seat: int) -> Told:
    return Told("six-pass", seat)


@misreading("panic.six", dice.spend_six)
def six_pulls_to_base(inner: Inner, play: Panic, seat: int) -> Told | None:
    told = inner(play, seat)
    if told and told.key == "six-pull":
        play.state.players[seat].saws[told.args["saw"]] = 0
        told.args |= {"square": 0, "distance": play.state.parts.red[told.args["saw"]]}
    return told


@misreading("panic.finished-saw", dice.spend_six)
def cut_saw_comes_back(inner: Inner, play: Panic, seat: int) -> Told:
    squares = play.state.players[seat].saws
    actions = dice.six_actions(play.state)
    actions = [each for each in actions if each[0] != "pull" or squares[each[1]]]
    return dice.use_six(play, seat, play.choose(seat, Message("ask-six"), actions))


@misreading("panic.motor", saws.motor_holds)
def motor_stays_off(inner: Inner, play: Panic, seat: int, saw: str) -> Told | None:
    told = inner(play, seat, saw)
    play.state.players[seat].motors_off.append(play.state.parts.motor_of[saw])
    return told


@misreading("panic.motor-any", kept.kept_saw, resolve.resolve_saw)
def motor_only_stops_dice(inner: Inner, play: Panic, seat: int, chosen: object) -> Told | None:
    with pretending(play.state.players[seat], "motors_off", []):
        return inner(play, seat, chosen)


@misreading("panic.motor", dice.roll, saws.motor_holds)
def motor_stops_any_saw(inner: Inner, play: Panic, seat: int, *saw: str) -> Told | None:
    table, parts = play.state, play.state.parts
    if off := table.players[seat].motors_off:
        parts = replace(parts, motor_of=dict.fromkeys(parts.saws, off[0]))
    with pretending(table, "parts", parts):
        return inner(play, seat, *saw)
