"""The order of a round."""

from rulesengine.core import Told
from rulesengine.panic.rules.dice import dice_phase
from rulesengine.panic.rules.draw import draw_phase
from rulesengine.panic.rules.endings import call_off
from rulesengine.panic.rules.keep import keep_phase
from rulesengine.panic.rules.kept import kept_phase
from rulesengine.panic.rules.meter import meter_phase
from rulesengine.panic.rules.resolve import resolve_phase
from rulesengine.panic.rules.swap import swap_allowance, swap_phase
from rulesengine.panic.table import Panic, base

PHASES = {
    "swap": swap_phase(),
    "kept": kept_phase(),
    "dice": dice_phase(),
    "draw": draw_phase(),
    "resolve": resolve_phase(),
    "keep": keep_phase(),
    "meter": meter_phase(),
}


@base.step("panic.swap-limit")
def begin_round(play: Panic) -> Told | None:
    table = play.state
    if play.out_of_rounds:
        play.then(call_off())
        return None
    table.round += 1
    table.phase = "swap"
    table.allowance = swap_allowance(play)
    for player in table.players:
        player.resting, player.swapped, player.rolls = False, 0, []
    play.then(*PHASES.values(), begin_round())
    return Told("round", also=("panic.swap",), round=table.round, limit=table.allowance)
