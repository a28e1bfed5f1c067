"""Sets, which are looked for in phases 1 and 5."""

from rulesengine.core import Told
from rulesengine.panic.rules.meter import TOWARDS_BADGE, move_marker
from rulesengine.panic.table import Panic, base
from rulesengine.panic.tokens import JOKER, PLAIN, in_order, set_in


@base.query("panic.set")
def set_held(play: Panic, seat: int) -> list[str]:
    return set_in(play.state.players[seat].hand, play.state.set_size)


@base.step("panic.set")
def look_for_sets(play: Panic) -> Told | None:
    table = play.state
    seats = [seat for seat in table.playing() if set_held(play, seat)]
    if not seats:
        return Told("no-set", size=table.set_size)
    play.then(*map(hand_in_set, seats))
    return None


@base.step("panic.set")
def hand_in_set(play: Panic, seat: int) -> Told | None:
    table, player = play.state, play.state.players[seat]
    tokens = in_order(set_held(play, seat))
    if not tokens:  # an earlier set brought the blackout, and this player fled
        return None
    table.discard(player, player.hand)
    player.resting = True
    with_joker = any(PLAIN.get(token, token) == JOKER for token in tokens)
    also = ("panic.joker", "panic.set-each") if with_joker else ("panic.set-each",)
    moved = move_marker(play, TOWARDS_BADGE)
    return Told("set", seat, also=also, tokens=tokens, size=table.set_size, **moved)


def sits_out(play: Panic, seat: int) -> bool:
    """Whether a player has left, or is resting. A rest is then told."""
    if seat in play.state.endings:
        return True
    resting = play.state.players[seat].resting
    if resting:
        play.then(rest(seat))
    return resting


@base.step("panic.set")
def rest(play: Panic, seat: int) -> Told | None:
    return None if seat in play.state.endings else Told("rest", seat, phase=play.state.phase)
