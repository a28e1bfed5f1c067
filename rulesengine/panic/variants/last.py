"""Last one lives: a 6 may attack a rival, and the last player on a table is spared."""

from collections.abc import Callable

from rulesengine.core import Action, Message, Refusal, Ruleset, Told
from rulesengine.panic.rules.dice import refuse_six, six_actions, spend_six, use_six
from rulesengine.panic.rules.endings import leave, see_who_is_left
from rulesengine.panic.rules.saws import advance_saw, refuse_finished
from rulesengine.panic.rules.setup import agreed_options
from rulesengine.panic.table import Panic

last = Ruleset()


@last.step("panic.last-one")
def announce_last(play: Panic) -> Told:
    return Told("mode-last")


last.add_to(agreed_options, announce_last())


@last.step("panic.six", replaces=spend_six)
def spend_six_or_attack(play: Panic, seat: int) -> Told | None:
    table = play.state
    if seat in table.endings:
        return None

    def refusal(action: Action) -> Refusal | None:
        match action:
            case ("attack", rival, _) if rival in table.endings:
                return Refusal("panic.leaving", "refuse-gone", other=table.names[rival])
            case ("attack", rival, saw) if rival in rivals:
                return refuse_finished(table, rival, saw)
            case ("pull", _) | ("motor", _) | ("pass",):
                return refuse_six(table, seat, action)
        return Refusal("panic.six", "refuse-not-for-last-six", who=table.names[seat])

    rivals = [rival for rival in table.playing() if rival != seat]
    attacks = [("attack", rival, saw) for rival in rivals for saw in table.parts.saws]
    action = play.choose(seat, Message("ask-last-six"), [*six_actions(table), *attacks], refusal)
    if action not in attacks:
        return use_six(play, seat, action)
    play.then(attack(seat, action[1], action[2]))
    return None


@last.step("panic.last-one")
def attack(play: Panic, seat: int, rival: int, saw: str) -> Told:
    moved = advance_saw(play, rival, saw)
    return Told("attack", seat, also=("panic.six",), other=play.state.names[rival], **moved)


@last.wrap(see_who_is_left)
def spare_the_last(inner: Callable[[Panic], Told | None], play: Panic) -> Told | None:
    seats = play.state.playing()
    if len(seats) != 1:
        return inner(play)
    play.then(spare(seats[0]))
    return None


@last.step("panic.last-one")
def spare(play: Panic, seat: int) -> Told:
    leave(play, [seat], "spared")
    return Told("end-spared", seat)
