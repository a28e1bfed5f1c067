"""What a position causes when it was set by hand, and so no move has led to it.

A pawn on a zombie's square needs nothing here: by the rules, it fights in its own next move.
"""

from rulesengine.zombies.rules.counters import finds_counter, take_counter
from rulesengine.zombies.rules.fight import die
from rulesengine.zombies.town import Town

# Steps that wait only where play itself has put a pawn on a counter, or is about to move it off.
_SEEING_TO_COUNTERS = ("take_counter", "arrive", "step_aside")


def queue_consequences(town: Town) -> None:
    seen_to = any(name in _SEEING_TO_COUNTERS for name, _ in town.agenda)
    for seat in reversed(town.playing()):
        player = town.players[seat]
        if not player.lives and die(seat) not in town.agenda:
            town.agenda.append(die(seat))
        elif not seen_to and finds_counter(town, player, player.square):
            town.agenda.append(take_counter(seat))
