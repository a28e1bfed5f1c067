"""Laying out the table and dealing."""

from rulesengine.core import Task, Told
from rulesengine.panic.components import STANDARD, Components
from rulesengine.panic.house_rules import USUAL, HouseRules
from rulesengine.panic.rules.draw import fill_hand
from rulesengine.panic.rules.endings import game_over
from rulesengine.panic.rules.round import begin_round
from rulesengine.panic.table import Panic, Player, Table, base


def new_table(
    names: tuple[str, ...], parts: Components = STANDARD, house_rules: HouseRules = USUAL
) -> Table:
    return Table(
        names=names,
        agenda=[game_over(), begin_round(), set_up()],
        parts=parts,
        house_rules=house_rules,
        players=[Player(saws=dict.fromkeys(parts.saws, 0)) for _ in names],
        marker=parts.start,
        blackout=parts.blackout,
        pile=dict(parts.tokens),
        discards=dict.fromkeys(parts.tokens, 0),
    )


@base.query("panic.setup")
def agreed_options(play: Panic) -> list[Task]:
    """The steps with which variants and options announce themselves, before the deal."""
    return []


@base.step("panic.setup")
def set_up(play: Panic) -> Told:
    table = play.state
    deals = map(deal, table.playing())
    play.then(place_marker(), mix_tokens(), *agreed_options(play), *deals, agree_order())
    return Told("set-up", names=table.names, advances=table.parts.advances)


@base.step("panic.setup")
def place_marker(play: Panic) -> Told:
    parts, marker = play.state.parts, play.state.marker
    if parts.starts_in_the_middle:
        return Told("place-marker", distance=marker)
    return Told("place-marker-off-centre", distance=marker, gears=parts.gears - marker)


@base.step("panic.components")
def mix_tokens(play: Panic) -> Told:
    return Told("mix-tokens", also=("panic.setup",), count=sum(play.state.pile.values()))


@base.step("panic.setup")
def deal(play: Panic, seat: int) -> Told | None:
    return fill_hand(play, seat, "deal", again=deal(seat))


@base.step("panic.order")
def agree_order(play: Panic) -> Told:
    return Told("order", names=play.state.names)
