"""Phase 4: drawing up to a full hand. The deal and the refill draw in the same way."""

from rulesengine.core import Task, Told
from rulesengine.panic.rules.sets import sits_out
from rulesengine.panic.table import Panic, base
from rulesengine.panic.tokens import in_order


@base.step("panic.draw")
def draw_phase(play: Panic) -> None:
    play.state.phase = "draw"
    play.then(*map(draw, play.state.playing()))


@base.step("panic.draw")
def draw(play: Panic, seat: int) -> Told | None:
    if sits_out(play, seat):
        return None
    if not play.state.lacking(seat):
        return Told("draw-none", seat)
    return fill_hand(play, seat, "draw", again=draw(seat))


def fill_hand(play: Panic, seat: int, key: str, again: Task) -> Told | None:
    """Draw what is missing. If the pile runs out, it is rebuilt and `again` draws the rest."""
    pile, hand = play.state.pile, play.state.players[seat].hand
    had, wanted, left = len(hand), play.state.lacking(seat), sum(pile.values())
    if left < wanted:
        play.then(rebuild_pile(), again)
    drawn = [play.draw(pile, seat) for _ in range(min(wanted, left))]
    if not drawn:
        return None
    hand += drawn
    return Told(key, seat, tokens=in_order(drawn), had=had)


@base.step("panic.empty-pile")
def rebuild_pile(play: Panic) -> Told:
    table = play.state
    table.pile, table.discards = table.discards, table.pile
    return Told("rebuild-pile", count=sum(table.pile.values()))
