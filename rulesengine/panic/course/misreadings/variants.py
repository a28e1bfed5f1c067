"""Mistakes that can only be made in a variant."""

from rulesengine.core import Inner, Told
from rulesengine.panic.course.misreadings.register import misreading
from rulesengine.panic.rules import dangers, kept, resolve, sets
from rulesengine.panic.table import Panic
from rulesengine.panic.tokens import CLOCK, set_in
from rulesengine.panic.variants.easy import offer_trade
from rulesengine.panic.variants.last import attack, spare


@misreading("panic.easy-clocks", kept.kept_clocks)
def easy_clocks_add_up(inner: Inner, play: Panic) -> None:
    play.then(*dangers.each_clock(play.state, kept.kept_clock))


@misreading("panic.easy-limits", kept.kept_clocks)
def easy_clock_for_each_player(inner: Inner, play: Panic) -> None:
    play.then(*[kept.kept_clock(seat, 1) for seat in play.state.holders(CLOCK)])


@misreading("panic.easy-limits", resolve.resolve_phase)
def sets_before_trades(inner: Inner, play: Panic) -> None:
    play.state.phase = "resolve"
    afterwards = resolve.resolve_saws(), resolve.resolve_clocks()
    play.then(sets.look_for_sets(), offer_trade(0, ()), *afterwards)


@misreading("panic.last-one", attack)
def resting_is_safe(inner: Inner, play: Panic, seat: int, rival: int, saw: str) -> Told | None:
    if play.state.players[rival].resting:
        return Told("six-pass", seat)
    return inner(play, seat, rival, saw)


@misreading("panic.last-one", attack)
def attack_goes_to_red(inner: Inner, play: Panic, seat: int, rival: int, saw: str) -> Told | None:
    play.state.players[rival].saws[saw] = play.state.parts.red[saw] - 1
    return inner(play, seat, rival, saw)


@misreading("panic.last-one", spare)
def nobody_is_spared(inner: Inner, play: Panic, seat: int) -> None:
    return None


@misreading("panic.bigger-sets", sets.set_held)
def three_are_enough(inner: object, play: Panic, seat: int) -> list[str]:
    return set_in(play.state.players[seat].hand, 3)


@misreading("panic.bigger-sets", sets.hand_in_set)
def bigger_set_goes_further(inner: Inner, play: Panic, seat: int) -> Told | None:
    if sets.set_held(play, seat):
        play.state.marker -= 1
    return inner(play, seat)
