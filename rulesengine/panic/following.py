"""A game at a real table: corrections that make the screen match the board."""

from functools import partial
from itertools import product

from rulesengine.core import Action, Message, Refusal, Ruleset, Told
from rulesengine.panic.rules.consequences import UNDER_WAY
from rulesengine.panic.rules.endings import escape
from rulesengine.panic.rules.meter import TOWARDS_BADGE, move_marker
from rulesengine.panic.rules.saws import cut
from rulesengine.panic.table import Panic, Table
from rulesengine.panic.tokens import PLAIN

_RULE = "panic.corrections"
_WAYS = (-1, 1)

following = Ruleset()


@following.step(_RULE)
def correct(play: Panic) -> Told:
    table = play.state
    action = play.choose(0, Message("ask-correct"), _candidates(table), partial(_refusal, table))
    match action:
        case ("marker", way):
            towards = "badge" if way == TOWARDS_BADGE else "gears"
            return Told("correct-marker", towards=towards, **move_marker(play, way))
        case ("motor", seat, motor):
            off = table.players[seat].motors_off
            off[:] = [each for each in off if each != motor] if motor in off else [*off, motor]
            return Told("correct-motor", seat, motor=motor, off=int(motor in off))
        case ("token", seat, token, way):
            (_take_from_the_pile if way > 0 else _put_back)(table, seat, token)
            return Told("correct-token", seat, tokens=(token,), more=int(way > 0))
    return _move_saw(play, *action[1:])


def _candidates(table: Table) -> list[Action]:
    """A way is -1 or 1."""
    seats, parts = table.playing(), table.parts
    return [
        *product(["marker"], _WAYS),
        *product(["saw"], seats, parts.saws, _WAYS),
        *product(["motor"], seats, parts.motors),
        *product(["token"], seats, parts.tokens, _WAYS),
    ]


def held_as(table: Table, seat: int, token: str) -> list[str]:
    """Those of that kind in a hand, attached and spent ones too."""
    return [each for each in table.players[seat].hand if PLAIN.get(each, each) == token]


def _take_from_the_pile(table: Table, seat: int, token: str) -> None:
    """Or from the discards, if it went there by mistake."""
    (table.pile if table.pile[token] else table.discards)[token] -= 1
    table.players[seat].hand.append(token)


def _put_back(table: Table, seat: int, token: str) -> None:
    table.players[seat].hand.remove(held_as(table, seat, token)[-1])
    table.pile[token] += 1


def _move_saw(play: Panic, seat: int, saw: str, way: int) -> Told:
    table, player = play.state, play.state.players[seat]
    player.saws[saw] += way
    if player.saws[saw] == table.parts.red[saw]:
        play.then(cut(seat, saw))
    elif table.can_escape(seat):
        play.then(escape())
    distance = table.parts.red[saw] - player.saws[saw]
    return Told("correct-saw", seat, saw=saw, forwards=int(way > 0), distance=distance)


def _refusal(table: Table, action: Action) -> Refusal | None:
    if not table.round:
        return Refusal(_RULE, "refuse-correct-early")
    if table.agenda[-1][0] in UNDER_WAY:
        return Refusal(_RULE, "refuse-correct-now")
    match action:
        case ("saw", int(seat), saw, int(way)) if seat in table.playing():
            saws = table.players[seat].saws
            if saw in saws and saws[saw] + way not in range(table.parts.red[saw] + 1):
                return Refusal(_RULE, "refuse-correct-saw", saw=saw)
        case ("token", int(seat), str(token), int(way)) if seat in table.playing():
            return _why_no_token(table, seat, token, way)
    return None


def _why_no_token(table: Table, seat: int, token: str, way: int) -> Refusal | None:
    who = table.names[seat]
    if way < 0:
        is_held = held_as(table, seat, token)
        return None if is_held else Refusal(_RULE, "refuse-correct-unheld", who=who)
    if table.players[seat].resting or not table.lacking(seat):
        return Refusal(_RULE, "refuse-correct-hand", who=who)
    if not (table.pile.get(token) or table.discards.get(token)):
        return Refusal(_RULE, "refuse-correct-no-token")
    return None
