"""Set positions. On the meter, the badge is square 0, the blackout 2, the start 6, the gears 12."""

from collections.abc import Iterator, Sequence

from rulesengine.core import Message
from rulesengine.game import Game
from rulesengine.panic.course.facts import facts
from rulesengine.panic.rules.endings import game_over
from rulesengine.panic.rules.round import PHASES, begin_round
from rulesengine.panic.table import Table
from rulesengine.panic.tokens import PLAIN
from rulesengine.teaching.course import Data

CALM = "red red blue blue green"  # no set, no danger


def arrange(
    game: Game,
    phase: str,
    players: Sequence[Data] = (),
    marker: int | None = None,
    pile: str | None = None,
) -> Game:
    """`phase` of round 1 comes next, or the whole "setup", or the start of the "round".

    A player has a `hand` of words, any saw's square, and any other field of `Player`. With a
    `pile`, the other tokens are discards.
    """
    if phase == "setup":
        return game
    table: Table = game.until("panic.order").state
    for player in table.players:
        table.discard(player, player.hand)
    table.pile = {token: count + table.discards[token] for token, count in table.pile.items()}
    table.discards = dict.fromkeys(table.pile, 0)
    for seat, player in enumerate(table.players):
        fields = dict(players[seat] if seat < len(players) else {})
        player.hand = fields.pop("hand", CALM).split()
        for token in player.hand:
            table.pile[PLAIN.get(token, token)] -= 1
        for name, value in fields.items():
            if name in player.saws:
                player.saws[name] = value
            else:
                setattr(player, name, list(value) if isinstance(value, tuple) else value)
    if pile is not None:
        left = {token: pile.split().count(token) for token in table.pile}
        table.pile, table.discards = left, {each: table.pile[each] - left[each] for each in left}
    table.marker = table.parts.start if marker is None else marker
    table.chances = 0
    if phase != "round":
        table.round, table.phase, table.allowance = 1, phase, table.parts.dice[table.marker]
        rest_of_round = list(PHASES.values())[list(PHASES).index(phase) :]
        table.agenda = [game_over(), begin_round(), *reversed(rest_of_round)]
    return game.from_position(table)


def describe(game: Game, position: Data) -> Iterator[Message]:
    table: Table = game.state
    parts, usual = table.parts, game.box.usual_options
    for name, value in game.settings.options.items():
        if value != usual[name]:
            yield Message(f"position-{name}", value=str(value).lower())
    yield Message("position-phase", phase=position["phase"])
    distances = {"badge": table.marker, "gears": parts.gears - table.marker}
    dice = parts.dice[table.marker]
    yield Message("position-marker", **distances, blackout=parts.blackout, dice=dice)
    if "pile" in position:
        yield Message("position-pile", count=sum(table.pile.values()))
    known = facts(game)
    for seat, player in enumerate(table.players):
        yield known[f"hand {seat}"]
        yield from (known[f"saw {seat} {saw}"] for saw, square in player.saws.items() if square)
        yield from (known[f"motor {seat} {motor}"] for motor in player.motors_off)
        if player.swapped:
            yield known[f"swapped {seat}"]
        if player.resting:
            yield known[f"resting {seat}"]
    yield Message("position-rest", advances=parts.red)
