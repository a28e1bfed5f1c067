"""Set positions. Squares of the meter: badge 0, blackout 2, start 6, gears 12."""

from rulesengine import Game
from rulesengine.core.asks import Chance, Choice
from rulesengine.panic.rules.endings import game_over
from rulesengine.panic.rules.round import PHASES, begin_round
from rulesengine.panic.tokens import PLAIN

CALM = "red red blue blue green"  # no set, no danger
SAWS = ("head", "left-arm", "right-arm", "left-leg", "right-leg")
PASS, NO_SWAP = ("pass",), ("swap",)


def at(phase, *hands, marker=6, bots=None, edit=None, ana=(), luis=(), marta=(), **options):
    """A game in which `phase` of round 1 comes next. `ana={"head": 3}` sets her saws and fields."""
    game = Game("panic", len(hands), seed=1, bots=bots, **options).until("panic.order")
    table = game.state
    for player in table.players:
        for token in player.hand:
            table.pile[token] += 1
    for player, hand, facts in zip(table.players, hands, (ana, luis, marta, (), ()), strict=False):
        player.hand = hand.split()
        for token in player.hand:
            table.pile[PLAIN.get(token, token)] -= 1
        for name, value in dict(facts).items():
            if name in SAWS:
                player.saws[name] = value
            else:
                setattr(player, name, value)
    table.marker = marker
    if phase != "swap":
        table.round, table.allowance = 1, 4
        rest_of_round = list(PHASES.values())[list(PHASES).index(phase) :]
        table.agenda = [game_over(), begin_round(), *reversed(rest_of_round)]
    if edit:
        edit(table)
    return game.from_position(table)


def play(game, *script, phases=1):
    """Play to the end of the phase, or to a choice that the script has no answer for.

    The script holds, in order, actions (tuples), rolls (integers) and draws (lists of tokens).
    """
    script, seen = list(script), [game.entry.phase] if game.entry else []
    while not game.over:
        ask, cursor = game.ask, game.cursor
        if isinstance(ask, Choice) and script and isinstance(script[0], tuple):
            game.answer(script.pop(0))
        elif isinstance(ask, Chance) and script and not isinstance(script[0], tuple):
            answers = script.pop(0)
            game.answer(*answers if isinstance(answers, list) else [answers])
        elif game.next().cursor == cursor:
            break
        if game.entry.phase not in seen[-1:]:
            seen.append(game.entry.phase)
        if len(seen) > phases:
            game.back()
            break
    assert not script, f"never asked for {script}"
    return game.state


def squares(player):
    return [player.saws[saw] for saw in SAWS]


def hand(player):
    return " ".join(sorted(player.hand))
