"""Phase 1: refill, hand in sets, then swap tokens."""

from functools import lru_cache
from itertools import combinations

from rulesengine.core import Action, Message, Refusal, Told
from rulesengine.panic.rules.draw import fill_hand
from rulesengine.panic.rules.sets import look_for_sets, sits_out
from rulesengine.panic.table import Panic, base
from rulesengine.panic.tokens import in_order


@base.query("panic.swap-limit")
def swap_allowance(play: Panic) -> int:
    return play.state.parts.dice[play.state.marker]


@base.step("panic.swap")
def swap_phase(play: Panic) -> None:
    play.then(refill_hands(), look_for_sets(), *map(swap, play.state.playing()))


@base.step("panic.refill-first")
def refill_hands(play: Panic) -> None:
    play.then(*map(refill, play.state.playing()))


@base.step("panic.refill-first")
def refill(play: Panic, seat: int) -> Told | None:
    if seat in play.state.endings:
        return None
    return fill_hand(play, seat, "refill", again=refill(seat))


@base.step("panic.swap")
def swap(play: Panic, seat: int) -> Told | None:
    table, player, who = play.state, play.state.players[seat], play.state.names[seat]
    limit = table.allowance
    if sits_out(play, seat):
        return None
    if not player.hand:
        return Told("swap-empty", seat)
    candidates = _ways_to_swap(tuple(sorted(player.hand)))

    def refusal(action: Action) -> Refusal | None:
        if action not in candidates:
            return Refusal("panic.swap", "refuse-not-own-token", who=who)
        if len(action) - 1 > limit:
            return Refusal("panic.swap", "refuse-swap-limit", who=who, limit=limit)
        return None

    moved = int(table.parts.dice[table.marker] != limit)
    prompt = Message("ask-swap", limit=min(limit, len(player.hand)), moved=moved)
    _, *tokens = play.choose(seat, prompt, candidates, refusal, any_order=True)
    if not tokens:
        return Told("swap-none", seat, limit=limit)
    table.discard(player, tokens)
    player.swapped = len(tokens)
    return Told("swap", seat, tokens=in_order(tokens), count=len(tokens), limit=limit)


@lru_cache(maxsize=512)
def _ways_to_swap(hand: tuple[str, ...]) -> dict[Action, None]:
    """Every part of a hand, once each: a dict, for its order and its quick `in`."""
    parts = (part for size in range(len(hand) + 1) for part in combinations(hand, size))
    return dict.fromkeys(("swap", *part) for part in parts)
