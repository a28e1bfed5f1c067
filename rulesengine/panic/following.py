"""A game at a real table: corrections that make the screen match the board."""

from functools import partial

from rulesengine.core import Action, Message, Refusal, Ruleset, Told
from rulesengine.panic.rules.consequences import UNDER_WAY
from rulesengine.panic.rules.endings import escape
from rulesengine.panic.rules.meter import TOWARDS_BADGE, move_marker
from rulesengine.panic.rules.saws import cut
from rulesengine.panic.table import Panic, Table

_RULE = "panic.corrections"
_WAYS = (-1, 1)

following = Ruleset()


@following.step(_RULE)
def correct(play: Panic) -> Told:
    """The actions are ("marker", way) and ("saw", seat, saw, way), where a way is -1 or 1."""
    table = play.state
    saws = [(seat, saw) for seat in table.playing() for saw in table.parts.saws]
    candidates: list[Action] = [("marker", way) for way in _WAYS]
    candidates += [("saw", *each, way) for each in saws for way in _WAYS]
    action = play.choose(0, Message("ask-correct"), candidates, partial(_refusal, table))
    if action[0] == "marker":
        towards = "badge" if action[1] == TOWARDS_BADGE else "gears"
        return Told("correct-marker", towards=towards, **move_marker(play, action[1]))
    _, seat, saw, way = action
    player = table.players[seat]
    player.saws[saw] += way
    if player.saws[saw] == table.parts.red[saw]:
        play.then(cut(seat, saw))
    elif table.marker == table.blackout and player.all_saws_at_base:
        play.then(escape())
    distance = table.parts.red[saw] - player.saws[saw]
    return Told("correct-saw", seat, saw=saw, forwards=int(way > 0), distance=distance)


def _refusal(table: Table, action: Action) -> Refusal | None:
    if not table.round:
        return Refusal(_RULE, "refuse-correct-early")
    if table.agenda[-1][0] in UNDER_WAY:
        return Refusal(_RULE, "refuse-correct-now")
    match action:
        case ("saw", int(seat), saw, int(way)) if seat in table.playing():
            saws = table.players[seat].saws
            if saw in saws and saws[saw] + way not in range(table.parts.red[saw] + 1):
                return Refusal(_RULE, "refuse-correct-saw", saw=saw)
    return None
