"""The marker, and phase 7, which moves it towards the gears every round."""

from typing import Any

from rulesengine.core import Told
from rulesengine.panic.components import BADGE
from rulesengine.panic.rules.endings import escape, gears, rescue
from rulesengine.panic.table import Panic, base

TOWARDS_BADGE, TOWARDS_GEARS = -1, 1


def move_marker(play: Panic, direction: int) -> dict[str, Any]:
    """Move it one square and queue what that square does. Gives the words for how it went."""
    table = play.state
    table.marker += direction
    if table.marker == BADGE:
        play.then(rescue())
    elif table.marker == table.parts.gears:
        play.then(gears())
    elif table.marker == table.blackout:
        play.then(escape())
    goal = BADGE if direction == TOWARDS_BADGE else table.parts.gears
    return {"distance": abs(goal - table.marker)}


@base.step("panic.tick")
def meter_phase(play: Panic) -> Told:
    play.state.phase = "meter"
    return Told("tick", **move_marker(play, TOWARDS_GEARS))
