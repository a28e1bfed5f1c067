"""Easy co-op: players may trade a token in phase 5, and clocks move the marker only once."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rulesengine.core import Action, Message, Refusal, Ruleset, Told
from rulesengine.core.asks import only
from rulesengine.panic.rules.kept import kept_clocks
from rulesengine.panic.rules.meter import TOWARDS_GEARS, move_marker
from rulesengine.panic.rules.resolve import resolve_clocks, resolve_phase
from rulesengine.panic.rules.setup import agreed_options
from rulesengine.panic.table import Panic, Table
from rulesengine.panic.tokens import CLOCK, after_trade

easy = Ruleset()

Traded = tuple[int, ...]  # the seats that have had their one trade this round


@easy.step("panic.easy-trade")
def announce_easy(play: Panic) -> Told:
    return Told("mode-easy", also=("panic.easy-clocks",))


easy.add_to(agreed_options, announce_easy())


@easy.wrap(resolve_phase)
def trade_first(inner: Callable[[Panic], None], play: Panic) -> None:
    inner(play)
    play.then(offer_trade(0, ()))


def _pass_the_turn_on(play: Panic, seat: int, traded: Traded) -> None:
    if seat + 1 < len(play.state.players):
        play.then(offer_trade(seat + 1, traded))


@easy.step("panic.easy-trade")
def offer_trade(play: Panic, seat: int, traded: Traded) -> Told | None:
    """One player's turn to offer. It passes the turn on, with who has traded so far."""
    table = play.state
    free = [each for each in table.playing() if not _cannot_trade(table, each, traded)]
    if seat not in free or free == [seat]:
        _pass_the_turn_on(play, seat, traded)
        return _makes_no_offer(table, seat, traded)
    trades = [
        ("trade", given, other, taken)
        for given in dict.fromkeys(table.players[seat].hand)
        for other in free
        if other != seat
        for taken in dict.fromkeys(table.players[other].hand)
    ]
    refusal = partial(_refuse_trade, table, seat, traded)
    action = play.choose(seat, Message("ask-trade"), [*trades, ("pass",)], refusal)
    if action == ("pass",):
        _pass_the_turn_on(play, seat, traded)
        return Told("trade-none", seat)
    _, given, other, taken = action
    play.then(answer_offer(seat, given, other, taken, traded))
    return Told("trade-offer", seat, other=table.names[other], given=(given,), taken=(taken,))


def _cannot_trade(table: Table, seat: int, traded: Traded) -> Refusal | None:
    name = table.names[seat]
    if seat in table.endings:
        return Refusal("panic.leaving", "refuse-gone", other=name)
    if table.players[seat].resting:
        return Refusal("panic.easy-limits", "refuse-trade-resting", other=name)
    if seat in traded:
        return Refusal("panic.easy-once", "refuse-trade-again", other=name)
    return None


def _makes_no_offer(table: Table, seat: int, traded: Traded) -> Told | None:
    if seat in table.endings:
        return None
    if table.players[seat].resting:
        return Told("rest", seat, also=("panic.easy-limits",), phase=table.phase)
    if seat in traded:
        return Told("trade-done", seat, also=("panic.easy-once",))
    return Told("trade-alone", seat, also=("panic.easy-limits", "panic.easy-once"))


def _refuse_trade(table: Table, seat: int, traded: Traded, action: Action) -> Refusal | None:
    match action:
        case ("pass",):
            return None
        case ("trade", given, other, taken) if other != seat and other in range(len(table.names)):
            if refusal := _cannot_trade(table, other, traded):
                return refusal
            if given in table.players[seat].hand and taken in table.players[other].hand:
                return None
    return Refusal("panic.easy-trade", "refuse-not-a-trade", who=table.names[seat])


@easy.step("panic.easy-trade")
def answer_offer(
    play: Panic, seat: int, given: str, other: int, taken: str, traded: Traded
) -> Told:
    table, answers = play.state, [("accept",), ("decline",)]
    offer: dict[str, Any] = {"other": table.names[seat], "given": (given,), "taken": (taken,)}
    no_answer = Refusal("panic.easy-limits", "refuse-not-an-answer", who=table.names[other])
    prompt = Message("ask-accept", **offer)
    if play.choose(other, prompt, answers, only(answers, no_answer)) == ("decline",):
        _pass_the_turn_on(play, seat, traded)
        return Told("trade-declined", other, also=("panic.easy-limits",), other=table.names[seat])
    giver, taker = table.players[seat], table.players[other]
    giver.hand = after_trade(giver.hand, given, taken)
    taker.hand = after_trade(taker.hand, taken, given)
    _pass_the_turn_on(play, seat, (*traded, seat, other))
    return Told("trade", other, also=("panic.easy-limits",), **offer)


@easy.step("panic.easy-clocks", replaces=kept_clocks)
def kept_clocks_once(play: Panic) -> Told | None:
    return _all_clocks_as_one(play)


@easy.step("panic.easy-clocks", replaces=resolve_clocks)
def resolve_clocks_once(play: Panic) -> Told:
    return _all_clocks_as_one(play) or Told("no-clocks")


def _all_clocks_as_one(play: Panic) -> Told | None:
    table = play.state
    count = sum(player.hand.count(CLOCK) for player in table.players)
    if not count:
        return None
    names = table.names_of(table.holders(CLOCK))
    moved = move_marker(play, TOWARDS_GEARS)
    also = ("panic.easy-limits",)
    return Told("easy-clocks", also=also, names=names, count=count, **moved)
