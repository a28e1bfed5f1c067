"""Phase 3: one die for each token swapped."""

from functools import partial

from rulesengine.core import Action, Message, Refusal, Told
from rulesengine.panic.rules.endings import escape
from rulesengine.panic.rules.saws import advance_saw, refuse_finished
from rulesengine.panic.rules.sets import sits_out
from rulesengine.panic.table import Panic, Table, base


@base.step("panic.roll")
def dice_phase(play: Panic) -> None:
    play.state.phase = "dice"
    play.then(*map(roll, play.state.playing()))


@base.step("panic.roll")
def roll(play: Panic, seat: int) -> Told | None:
    table, player = play.state, play.state.players[seat]
    if sits_out(play, seat):
        return None
    if not player.swapped:
        return Told("roll-none", seat)
    face = play.roll(seat)
    player.rolls.append(face)
    nth, dice = len(player.rolls), player.swapped
    if nth < dice:
        play.then(roll(seat))
    if face == 6:
        play.then(spend_six(seat))
        return Told("roll-six", seat, also=("panic.six",), nth=nth, dice=dice)
    moved = advance_saw(play, seat, table.parts.saws[face - 1])
    return Told("roll", seat, face=face, nth=nth, dice=dice, **moved)


@base.step("panic.six")
def spend_six(play: Panic, seat: int) -> Told | None:
    table = play.state
    if seat in table.endings:  # a correction or a set position can end a game in any phase
        return None
    refusal = partial(refuse_six, table, seat)
    return use_six(play, seat, play.choose(seat, Message("ask-six"), six_actions(table), refusal))


def six_actions(table: Table) -> list[Action]:
    pulls = [("pull", saw) for saw in table.parts.saws]
    return [*pulls, *[("motor", motor) for motor in table.parts.motors], ("pass",)]


def refuse_six(table: Table, seat: int, action: Action) -> Refusal | None:
    player, who = table.players[seat], table.names[seat]
    match action:
        case ("pull", saw) if player.saws.get(saw) == 0:
            return Refusal("panic.six", "refuse-saw-at-base", saw=saw)
        case ("pull", saw):
            return refuse_finished(table, seat, saw)
        case ("motor", motor) if motor in player.motors_off:
            return Refusal("panic.motor-any", "refuse-motor-off", motor=motor)
        case ("attack", _, _):
            return Refusal("panic.six", "refuse-no-attacks", who=who)
        case ("motor", _) | ("pass",):
            return None
    return Refusal("panic.six", "refuse-not-for-six", who=who)


def use_six(play: Panic, seat: int, action: Action) -> Told:
    table, player = play.state, play.state.players[seat]
    match action:
        case ("pull", saw):
            player.saws[saw] -= 1
            if table.can_escape(seat):
                play.then(escape())
            distance = table.parts.red[saw] - player.saws[saw]
            return Told("six-pull", seat, saw=saw, square=player.saws[saw], distance=distance)
        case ("motor", motor):
            player.motors_off.append(motor)
            return Told("six-motor", seat, also=("panic.motor",), motor=motor)
    return Told("six-pass", seat)
