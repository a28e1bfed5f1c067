"""The `careful` bot. docs/games.md states its habits in words."""

from collections.abc import Callable

from rulesengine.core import PASS, Action, Choice
from rulesengine.panic.components import HEAD
from rulesengine.panic.table import Table
from rulesengine.panic.tokens import CLOCK, COLOURS, SAW, after_trade, colour_counts, set_in


def careful(table: Table, choice: Choice, luck: float) -> Action:
    return _HABITS[choice.prompt.key](table, choice)


def _swap(table: Table, choice: Choice) -> Action:
    hand = table.players[choice.seat].hand
    counts = colour_counts(hand)
    lone = [colour for colour in COLOURS if counts[colour] == 1 and colour in hand]
    unwanted = [CLOCK] * hand.count(CLOCK) + [SAW] * hand.count(SAW) + lone
    return ("swap", *unwanted[: table.allowance])


def _saw(table: Table, choice: Choice) -> Action:
    saws = table.players[choice.seat].saws
    # Options come in die order, and `min` keeps the first of equals.
    return min(choice.options, key=lambda action: (action[1] == HEAD, saws[action[1]]))


def _six(table: Table, choice: Choice) -> Action:
    options = choice.options
    pulls = (action for action in options if action[0] == "pull")
    motors = (action for action in options if action[0] == "motor")
    return next(pulls, None) or next(motors, PASS)


def _six_among_rivals(table: Table, choice: Choice) -> Action:
    if table.players[choice.seat].saws[HEAD] > 0:
        return _six(table, choice)
    rivals = [seat for seat in table.playing() if seat != choice.seat]
    return ("attack", max(rivals, key=lambda rival: table.players[rival].saws[HEAD]), HEAD)


def _attach(table: Table, choice: Choice) -> Action:
    counts = colour_counts(table.players[choice.seat].hand)
    attachments = [action for action in choice.options if action != PASS]
    return max(attachments, key=lambda action: counts[action[1]])


def _offer(table: Table, choice: Choice) -> Action:
    trades = (action for action in choice.options if action != PASS)
    return next((trade for trade in trades if _helps(table, choice.seat, *trade[1:])), PASS)


def _accept(table: Table, choice: Choice) -> Action:
    offer = choice.prompt.args
    (given,), (taken,) = offer["given"], offer["taken"]
    helps = _helps(table, table.names.index(offer["other"]), given, choice.seat, taken)
    return ("accept",) if helps else ("decline",)


def _helps(table: Table, seat: int, given: str, other: int, taken: str) -> bool:
    """Whether a trade completes a set for one of the two, and breaks none."""

    def gain(hand: list[str], lost: str, won: str) -> int:
        after = after_trade(hand, lost, won)
        return bool(set_in(after, table.set_size)) - bool(set_in(hand, table.set_size))

    mine, theirs = table.players[seat].hand, table.players[other].hand
    gains = gain(mine, given, taken), gain(theirs, taken, given)
    return 1 in gains and -1 not in gains


_HABITS: dict[str, Callable[[Table, Choice], Action]] = {
    "ask-swap": _swap,
    "ask-saw": _saw,
    "ask-six": _six,
    "ask-last-six": _six_among_rivals,
    "ask-attach": _attach,
    "ask-trade": _offer,
    "ask-accept": _accept,
}
