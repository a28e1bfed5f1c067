"""Saw and clock tokens, which act in the same way in phases 2 and 5."""

from collections.abc import Callable

from rulesengine.core import Action, Message, Refusal, Task, Told
from rulesengine.panic.rules.meter import TOWARDS_GEARS, move_marker
from rulesengine.panic.rules.saws import advance_saw, refuse_finished
from rulesengine.panic.table import Panic, Table, base
from rulesengine.panic.tokens import CLOCK, SAW


def use_saw_token(
    play: Panic, seat: int, chosen: tuple[str, ...], again: Callable[[int, tuple[str, ...]], Task]
) -> Told | None:
    """Use one saw token, with the saws in `chosen` already taken; `again` uses the next."""
    table, player, who = play.state, play.state.players[seat], play.state.names[seat]
    held, rule = player.hand.count(SAW), play.rule
    if len(chosen) >= held:
        return None

    def refusal(action: Action) -> Refusal | None:
        match action:
            case ("saw", saw) if finished := refuse_finished(table, seat, saw):
                return finished
            case ("saw", saw) if saw in chosen:
                ban = "panic.saws" if table.phase == "resolve" else "panic.spare-saws"
                return Refusal(ban, "refuse-same-saw", who=who, saw=saw)
            case ("saw", _):
                return None
        return Refusal(rule, "refuse-not-own-saw", who=who)

    candidates = [("saw", saw) for saw in table.parts.saws]
    if all(map(refusal, candidates)):
        play.then(spare_saws(seat, held - len(chosen)))
        return None
    nth = len(chosen) + 1
    _, saw = play.choose(seat, Message("ask-saw", nth=nth, held=held), candidates, refusal)
    play.then(again(seat, (*chosen, saw)))
    moved = advance_saw(play, seat, saw)
    return Told("saw-token", seat, phase=table.phase, nth=nth, held=held, **moved)


@base.step("panic.spare-saws")
def spare_saws(play: Panic, seat: int, count: int) -> Told:
    return Told("spare-saws", seat, count=count)


def each_clock(table: Table, step: Callable[[int, int], Task]) -> list[Task]:
    return [
        step(seat, nth)
        for seat, player in enumerate(table.players)
        for nth in range(1, player.hand.count(CLOCK) + 1)
    ]


def use_clock(play: Panic, seat: int, nth: int) -> Told | None:
    held = play.state.players[seat].hand.count(CLOCK)
    if nth > held:  # an earlier clock brought the blackout, and this player fled
        return None
    moved = move_marker(play, TOWARDS_GEARS)
    return Told("clock", seat, phase=play.state.phase, nth=nth, held=held, **moved)
