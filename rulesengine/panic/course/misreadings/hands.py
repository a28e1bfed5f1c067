"""Swapping, drawing and keeping."""

from rulesengine.core import Inner, Told
from rulesengine.panic.course.misreadings.register import misreading
from rulesengine.panic.rules import draw, keep, swap
from rulesengine.panic.table import Panic
from rulesengine.panic.tokens import COLOUR_OF, JOKER, in_order
from rulesengine.teaching.course import pretending


@misreading("panic.swap", swap.swap)
def swap_any_number(inner: Inner, play: Panic, seat: int) -> Told | None:
    return _swap_up_to(play.state.house_rules.hand_size, inner, play, seat)


@misreading("panic.swap-limit", swap.swap)
def limit_follows_marker(inner: Inner, play: Panic, seat: int) -> Told | None:
    return _swap_up_to(play.state.parts.dice[play.state.marker], inner, play, seat)


@misreading("panic.swap", swap.swap)
def swap_just_one(inner: Inner, play: Panic, seat: int) -> Told | None:
    return _swap_up_to(1, inner, play, seat)


def _swap_up_to(limit: int, inner: Inner, play: Panic, seat: int) -> Told | None:
    with pretending(play.state, "allowance", limit):
        return inner(play, seat)


@misreading("panic.refill-first", swap.refill)
def no_refill(inner: Inner, play: Panic, seat: int) -> None:
    return None


@misreading("panic.draw", draw.draw, swap.refill)
def draw_just_one(inner: Inner, play: Panic, seat: int) -> Told | None:
    player = play.state.players[seat]
    short = play.state.lacking(seat) and not player.resting and seat not in play.state.endings
    return _draw(play, seat, 1) if short and any(play.state.pile.values()) else inner(play, seat)


@misreading("panic.draw", draw.draw, swap.refill)
def draw_a_new_hand(inner: Inner, play: Panic, seat: int) -> Told | None:
    player = play.state.players[seat]
    held, player.hand = player.hand, []
    told = inner(play, seat) if len(held) < play.state.house_rules.hand_size else None
    player.hand = held + player.hand
    return told


@misreading("panic.empty-pile", draw.draw)
def pile_is_not_rebuilt(inner: Inner, play: Panic, seat: int) -> Told | None:
    left = sum(play.state.pile.values())
    if left < play.state.lacking(seat):
        return _draw(play, seat, left)
    return inner(play, seat)


def _draw(play: Panic, seat: int, count: int) -> Told | None:
    hand = play.state.players[seat].hand
    drawn = [play.draw(play.state.pile) for _ in range(count)]
    hand += drawn
    return Told("draw", seat, tokens=in_order(drawn), had=len(hand) - count) if drawn else None


@misreading("panic.draw", draw.draw)
def resting_player_draws(inner: Inner, play: Panic, seat: int) -> Told | None:
    with pretending(play.state.players[seat], "resting", False):
        return inner(play, seat)


@misreading("panic.keep-pairs", keep.keep_pairs)
def keep_every_sphere(inner: Inner, play: Panic, seat: int) -> Told:
    return keep.keep_only(play, seat, COLOUR_OF)


@misreading("panic.keep-pairs", keep.keep_pairs)
def keep_nothing(inner: Inner, play: Panic, seat: int) -> Told:
    return keep.keep_only(play, seat, ())


@misreading("panic.attach-limits", keep.keep_pairs)
def loose_joker_stays(inner: Inner, play: Panic, seat: int) -> Told:
    return keep.keep_only(play, seat, [JOKER, *keep.paired(play.state.players[seat].hand)])


@misreading("panic.keep-pairs", keep.keep_pairs)
def keep_everything(inner: Inner, play: Panic, seat: int) -> Told:
    return keep.keep_only(play, seat, play.state.players[seat].hand)
