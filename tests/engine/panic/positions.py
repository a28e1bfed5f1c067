"""Set positions. Squares of the meter: badge 0, blackout 2, start 6, gears 12."""

from rulesengine import Game
from rulesengine.core.asks import Chance, Choice
from rulesengine.panic.course import positions

CALM = positions.CALM
SAWS = ("head", "left-arm", "right-arm", "left-leg", "right-leg")
PASS, NO_SWAP = ("pass",), ("swap",)


def at(phase, *hands, marker=6, bots=None, edit=None, ana=(), luis=(), marta=(), **options):
    """A game in which `phase` of round 1 comes next. `ana={"head": 3}` sets her saws and fields."""
    seats = zip(hands, (ana, luis, marta, (), (), ()), strict=False)
    players = [{"hand": hand, **dict(facts)} for hand, facts in seats]
    game = Game("panic", len(hands), seed=1, bots=bots, **options)
    table = positions.arrange(game, "round" if phase == "swap" else phase, players, marker).state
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
