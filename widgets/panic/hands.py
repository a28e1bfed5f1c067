"""A hand as it is laid out: what is held, what has just come or gone, and what is acting."""

from collections import Counter
from typing import NamedTuple

from rulesengine.panic.tokens import ATTACHED, CLOCK, HAND_SIZE, JOKER, SAW, in_order
from widgets.art import Scene


class Shown(NamedTuple):
    token: str
    nth: int  # among equal tokens, from 1
    look: str  # "held", "new", "gone", "acting" or "scored"


def laid_out(scene: Scene, seat: int) -> list[Shown]:
    """Tokens that have just left stay in their places as ghosts, while there is room."""
    now, before = Counter(scene.state.players[seat].hand), Counter(scene.before.players[seat].hand)
    on_show = now if now - before else now | before
    seen: Counter[str] = Counter()
    shown = []
    for token in in_order(on_show.elements())[:HAND_SIZE]:
        seen[token] += 1
        nth = seen[token]
        if _is_named(scene, seat, token, nth):
            look = "acting" if nth <= now[token] else "scored"
        else:
            look = "gone" if nth > now[token] else "new" if nth > before[token] else "held"
        shown.append(Shown(token, nth, look))
    return shown


def _is_named(scene: Scene, seat: int, token: str, nth: int) -> bool:
    """Whether the current entry speaks of this token."""
    if scene.entry is None:
        return False
    args, own = scene.entry.message.args, scene.entry.seat == seat
    match scene.entry.message.key:
        case "set":
            return own and token in args["tokens"]
        case "saw-token":
            return own and (token, nth) == (SAW, args["nth"])
        case "clock":
            return own and (token, nth) == (CLOCK, args["nth"])
        case "easy-clocks":
            return token == CLOCK
        case "kept-stay":
            return token in (SAW, CLOCK)
        case "attach":
            return own and token in (args["colour"], ATTACHED[args["colour"]])
        case "attach-none":
            return own and token == JOKER
        case "trade-offer":
            asked = scene.state.names[seat] == args["other"]
            return nth == 1 and token in (args["given"] if own else args["taken"] if asked else ())
    return False
