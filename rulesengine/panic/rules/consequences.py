"""What a position causes when it was set by hand, and so no move has led to it."""

from rulesengine.core import Task
from rulesengine.panic.components import BADGE, HEAD
from rulesengine.panic.rules.endings import behead, escape, gears, rescue
from rulesengine.panic.rules.round import begin_round
from rulesengine.panic.table import Panic, Table, base

# Steps that finish what has just happened, and count on the pieces being where it left them.
_ENDING = ("rescue", "gears", "escape", "behead", "see_who_is_left", "spare", "game_over")
UNDER_WAY = (*_ENDING, "amputate", "motor_holds", "finished_saw", "answer_offer")


def _caused(table: Table) -> list[Task]:
    players = {seat: table.players[seat] for seat in table.playing()}
    red = table.parts.red[HEAD]
    tasks = [behead(seat) for seat, each in players.items() if each.saws[HEAD] == red]
    if players and table.marker in (BADGE, table.parts.gears):
        tasks.append(rescue() if table.marker == BADGE else gears())
    if any(map(table.can_escape, players)):
        tasks.append(escape())
    return tasks


def queue_consequences(table: Table) -> None:
    """They wait for what is under way, and for the setup, whose options may cancel the blackout."""
    agenda = table.agenda
    if catch_up() in agenda or all(task in agenda for task in _caused(table)):
        return
    at = (
        agenda.index(begin_round()) + 1
        if not table.round and begin_round() in agenda
        else len(agenda)
    )
    while at > 1 and agenda[at - 1][0] in UNDER_WAY:
        at -= 1
    agenda.insert(at, catch_up())


@base.step("panic.order")
def catch_up(play: Panic) -> None:
    """One at a time, since each changes who is left for the next."""
    if caused := _caused(play.state):
        play.then(caused[0], catch_up())
