"""Set positions: arranging one, and putting it in words."""

from collections.abc import Iterator, Sequence

from rulesengine.core import Message
from rulesengine.game import Game
from rulesengine.panic.components import STANDARD
from rulesengine.panic.course.aspects import aspects
from rulesengine.panic.rules.endings import game_over
from rulesengine.panic.rules.round import PHASES, begin_round
from rulesengine.panic.table import Player, Table
from rulesengine.panic.tokens import COLOURS, PLAIN
from rulesengine.teaching.course import Data
from rulesengine.teaching.given import Given, players_fields, refuse_in_setup

CALM = "red red blue blue green"  # no set, no danger
_STILL_CALM = f"{CALM} green yellow yellow"  # for a bigger hand
_BEFORE_THE_DRAW = ("kept", "dice", "draw")


def arrange(
    game: Game,
    phase: object,
    players: Sequence[object] = (),
    marker: object = None,
    pile: object = None,
) -> Game:
    """`phase` of round 1 comes next, or the whole "setup", or the start of the "round".

    docs/python.md explains the fields.
    """
    parts, phase = game.box.parts, Given("phase", phase).word(("setup", "round", *PHASES))
    seats = players_fields(players, ("hand", *parts.saws, "motors_off", "swapped", "resting"))
    if phase == "setup":
        refuse_in_setup(seats, marker=marker, pile=pile)
        return game
    table: Table = game.until("panic.order").state
    for player in table.players:
        table.discard(player, player.hand)
    table.pile = {token: count + table.discards[token] for token, count in table.pile.items()}
    table.discards = dict.fromkeys(table.pile, 0)
    table.marker = parts.start if marker is None else Given("marker", marker).number(0, parts.gears)
    for player, fields in zip(table.players, seats, strict=False):
        _seat(table, player, fields)
    rest = None if pile is None else _set_aside(table, Given("pile", pile))
    seats += [{}] * (len(table.players) - len(seats))
    if phase == "dice" and not any("swapped" in fields for fields in seats):
        _give_dice(table, seats, len(game.settings.dice))
    for player, fields in zip(table.players, seats, strict=True):
        if "hand" not in fields and not player.resting:
            owed = player.swapped if phase in _BEFORE_THE_DRAW else 0
            _deal_calmly(table, player, table.house_rules.hand_size - owed)
    if rest is not None:
        table.pile, table.discards = rest, table.pile
    table.chances = 0
    if phase != "round":
        table.round, table.phase, table.allowance = 1, phase, parts.dice[table.marker]
        rest_of_round = list(PHASES.values())[list(PHASES).index(phase) :]
        table.agenda = [game_over(), begin_round(), *reversed(rest_of_round)]
    return game.from_position(table)


def _seat(table: Table, player: Player, fields: dict[str, Given]) -> None:
    for name, given in fields.items():
        if name == "hand":
            player.hand = given.words((*table.pile, *PLAIN), table.house_rules.hand_size)
            given.take((PLAIN.get(token, token) for token in player.hand), table.pile)
        elif name == "motors_off":
            player.motors_off = list(dict.fromkeys(given.words(table.parts.motors)))
        elif name == "swapped":
            player.swapped = given.number(0, table.house_rules.hand_size)
        elif name == "resting":
            player.resting = given.flag()
        else:
            player.saws[name] = given.number(0, table.parts.red[name])


def _set_aside(table: Table, given: Given) -> dict[str, int]:
    tokens = given.words(table.pile)
    given.take(tokens, table.pile)
    return {token: tokens.count(token) for token in table.pile}


def _deal_calmly(table: Table, player: Player, size: int) -> None:
    """Where a colour has run out, another token stands in: if possible, one that makes no set."""
    for token in _STILL_CALM.split()[:size]:
        left = [each for each, count in table.pile.items() if count]
        if token not in left and left:
            token = min(left, key=lambda each: (player.hand.count(each) > 1, each not in COLOURS))
        if left:
            table.pile[token] -= 1
            player.hand.append(token)


def _give_dice(table: Table, seats: list[dict[str, Given]], scripted: int) -> None:
    """Nobody is said to have swapped: so whoever lacks tokens has, or else seat 0 has."""
    for player, fields in zip(table.players, seats, strict=True):
        if "hand" in fields and not player.resting:
            player.swapped = table.house_rules.hand_size - len(player.hand)
    if not any(player.swapped for player in table.players):
        table.players[0].swapped = min(scripted, table.house_rules.hand_size)


def drawable(game: Game) -> dict[str, int]:
    """The discards can be drawn too, again and again, if the draws use the pile up."""
    table: Table = game.state
    draws = len(game.settings.draws)
    if draws <= sum(table.pile.values()):
        return table.pile
    held = {PLAIN.get(token, token) for player in table.players for token in player.hand}
    in_play = held | {token for token in table.pile if table.pile[token] or table.discards[token]}
    return {token: draws for token in table.pile if token in in_play}


NOT_PICTURED = frozenset({"position-pile", "aspect-swapped", "aspect-resting"})


def assumes(position: Data) -> tuple[str, ...]:
    """Hands that are written out are full, or short by what was swapped, until they are kept."""
    return () if position["phase"] in ("round", "draw", "meter") else ("hand_size",)


def describe(game: Game, position: Data) -> Iterator[Message]:
    table: Table = game.state
    parts, usual = table.parts, game.box.usual_options
    for name, value in game.settings.options.items():
        if value != usual[name] and name not in game.box.changed_figures:
            yield Message(f"position-{name}", value=str(value).lower())
    yield Message("position-phase", phase=position["phase"])
    distances = {"badge": table.marker, "gears": parts.gears - table.marker}
    dice = parts.dice[table.marker]
    yield Message("position-marker", **distances, blackout=parts.blackout, dice=dice)
    if "pile" in position:
        yield Message("position-pile", count=sum(table.pile.values()))
    known = aspects(game)
    for seat, player in enumerate(table.players):
        yield known[f"hand {seat}"]
        yield from (known[f"saw {seat} {saw}"] for saw, square in player.saws.items() if square)
        yield from (known[f"motor {seat} {motor}"] for motor in player.motors_off)
        if player.swapped:
            yield known[f"swapped {seat}"]
        if player.resting:
            yield known[f"resting {seat}"]
    yield Message("position-rest", advances=parts.advances)
    unusual = {
        "advances": not parts.advances,
        "motors": parts.motor_of != STANDARD.motor_of,
        "faces": parts.saws != STANDARD.saws,
    }
    yield from (Message(f"rule-components.{fact}") for fact in unusual if unusual[fact])
