"""Phase 6: attach jokers, keep the pairs and discard the rest."""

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
def keep_pairs(play: Panic, seat: int) -> Told:
    player = play.state.players[seat]
    counts = colour_counts(player.hand)
    lost = [
        token for token in player.hand if token not in COLOUR_OF or counts[COLOUR_OF[token]] < 2
    ]
    play.state.discard(player, lost)
    key = "keep-all" if not lost else "keep-some" if player.hand else "keep-none"
    also = ("panic.attach-limits",) if JOKER in lost else ()
    return Told(key, seat, also=also, kept=in_order(player.hand), lost=in_order(lost))
