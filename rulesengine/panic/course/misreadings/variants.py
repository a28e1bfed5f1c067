"""Mistakes that can only be made in a variant."""

from rulesengine.core import Told
from rulesengine.panic.course.misreadings.register import Step, misreading
from rulesengine.panic.rules.dangers import each_clock
from rulesengine.panic.rules.kept import kept_clock, kept_clocks
from rulesengine.panic.rules.resolve import resolve_clocks, resolve_phase, resolve_saws
from rulesengine.panic.rules.sets import look_for_sets, set_held
from rulesengine.panic.table import Panic
from rulesengine.panic.tokens import CLOCK, set_in
from rulesengine.panic.variants.easy import offer_trade
from rulesengine.panic.variants.last import attack, spare


@misreading("panic.easy-clocks", kept_clocks)
def easy_clocks_add_up(inner: Step, play: Panic) -> None:
    play.then(*each_clock(play.state, kept_clock))


@misreading("panic.easy-limits", kept_clocks)
def easy_clock_for_each_player(inner: Step, play: Panic) -> None:
    play.then(*[kept_clock(seat, 1) for seat in play.state.holders(CLOCK)])


@misreading("panic.easy-limits", resolve_phase)
def sets_before_trades(inner: Step, play: Panic) -> None:
    play.state.phase = "resolve"
    play.then(look_for_sets(), offer_trade(0, ()), resolve_saws(), resolve_clocks())


@misreading("panic.last-one", attack)
def resting_is_safe(inner: Step, play: Panic, seat: int, rival: int, saw: str) -> Told | None:
    if play.state.players[rival].resting:
        return Told("six-pass", seat)
    return inner(play, seat, rival, saw)


@misreading("panic.last-one", spare)
def nobody_is_spared(inner: Step, play: Panic, seat: int) -> None:
    return None


@misreading("panic.bigger-sets", set_held)
def three_are_enough(inner: object, play: Panic, seat: int) -> list[str]:
    return set_in(play.state.players[seat].hand, 3)
