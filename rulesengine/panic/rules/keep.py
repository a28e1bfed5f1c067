"""Phase 6: attach jokers, keep the pairs and discard the rest."""

from collections.abc import Container

from rulesengine.core import Action, Message, Refusal, Told
from rulesengine.panic.rules.sets import rest
from rulesengine.panic.table import Panic, base
from rulesengine.panic.tokens import ATTACHED, COLOUR_OF, COLOURS, JOKER, colour_counts, in_order

_ATTACHMENTS: list[Action] = [*[("attach", colour) for colour in COLOURS], ("pass",)]


@base.step("panic.keep-pairs")
def keep_phase(play: Panic) -> None:
    table = play.state
    table.phase = "keep"
    for seat in reversed(table.playing()):
        if table.players[seat].resting:
            play.then(rest(seat))
        else:
            play.then(attach_joker(seat), keep_pairs(seat))


@base.step("panic.attach-joker")
def attach_joker(play: Panic, seat: int) -> Told | None:
    hand, who = play.state.players[seat].hand, play.state.names[seat]
    if JOKER not in hand or not any(token in COLOURS for token in hand):
        return None

    def refusal(action: Action) -> Refusal | None:
        match action:
            case ("attach", token) if token in ATTACHED.values() and token in hand:
                return Refusal("panic.attach-joker", "refuse-joker-fixed")
            case ("attach", colour) if colour in COLOURS and colour in hand:
                return None
            case ("pass",):
                return None
        return Refusal("panic.attach-limits", "refuse-not-own-sphere", who=who)

    action = play.choose(seat, Message("ask-attach"), _ATTACHMENTS, refusal)
    also = ("panic.attach-limits",)
    if action == ("pass",):
        return Told("attach-none", seat, also=also, count=hand.count(JOKER))
    hand[hand.index(JOKER)] = ATTACHED[action[1]]
    play.then(attach_joker(seat))
    return Told("attach", seat, also=also, colour=action[1])


@base.step("panic.keep-pairs")
def keep_pairs(play: Panic, seat: int) -> Told | None:
    if seat in play.state.endings:
        return None
    hand = play.state.players[seat].hand
    return keep_only(play, seat, paired(hand), ("panic.attach-limits",) if JOKER in hand else ())


def paired(hand: list[str]) -> list[str]:
    counts = colour_counts(hand)
    return [token for token, colour in COLOUR_OF.items() if counts[colour] >= 2]


def keep_only(play: Panic, seat: int, kinds: Container[str], also: tuple[str, ...] = ()) -> Told:
    player = play.state.players[seat]
    lost = [token for token in player.hand if token not in kinds]
    play.state.discard(player, lost)
    key = "keep-all" if not lost else "keep-some" if player.hand else "keep-none"
    return Told(key, seat, also=also, kept=in_order(player.hand), lost=in_order(lost))
