"""The commands that print: `narrate`, `replay` and `simulate`."""

from argparse import Namespace
from itertools import groupby
from typing import Any

from rulesengine import Game, simulate
from rulesengine.core import shown
from rulesengine.core.options import read_option
from rulesengine.game import load_among
from widgets.command.errors import CommandError
from widgets.command.printing import heading, print_json, print_wrapped, progress_bar

_TOTALS = ("games", "endings", "mean_rounds", "inputs", "seconds", "rules")


def narrate(call: Namespace) -> None:
    game = Game(call.box, call.players, call.seed, bots=call.bot, lang=call.lang, **options(call))
    game.end()
    if call.save is not None:
        game.save(call.save)
    _tell(game, call)


def replay(call: Namespace) -> None:
    _tell(load_among(call.games_offered, call.operand, call.lang), call)


def _tell(game: Game, call: Namespace) -> None:
    box, lang = game.box, call.lang
    if call.json:
        print_json([{"rule": entry.rule, "text": game.explain(entry)} for entry in game.entries])
        return
    title = box.text.say(lang, "title")
    print(call.say("narrating", title=title, seed=str(game.settings.seed)))
    for round_, in_round in groupby(game.entries, lambda entry: entry.round):
        print(f"\n== {box.text.say(lang, 'round-name', round=round_)} ==")
        for (seat, phase), entries in groupby(in_round, lambda entry: (entry.active, entry.phase)):
            whose = "" if seat is None else f"{game.settings.names[seat]} · "
            print(f"\n{whose}{heading(box, lang, phase)}" if round_ else "")
            for entry in entries:
                print_wrapped(f"{game.explain(entry)} [{entry.rule}]", "  - ")


def report_simulation(call: Namespace) -> None:
    box, lang = call.box, call.lang
    table = {"players": call.players, "seed": call.seed, "bots": call.bot, **options(call)}
    with progress_bar(call.games, call.say("simulating")) as progress:
        result = simulate(box, call.games, workers=call.workers, progress=progress, **table)
    if call.json:
        print_json({key: getattr(result, key) for key in _TOTALS})
        return
    print(box.text.say(lang, "title"))
    print(call.say("simulated", games=result.games, rounds=round(result.mean_rounds, 1)))
    for ending, share in result.endings.items():
        percent = call.say("percent", value=round(100 * share, 1))
        name = box.text.say(lang, f"ending-{ending}")
        print(f"  {name:<22}{percent:>8}  {'#' * round(40 * share)}")
    speed = round(result.inputs / result.seconds)
    print(call.say("simulated.speed", inputs=result.inputs, speed=speed))


def options(call: Namespace) -> dict[str, Any]:
    box, chosen = call.box, dict[str, Any]()
    for text in call.option:
        name, equals, value = text.partition("=")
        if not equals:
            raise CommandError("error-option-form", value=shown(text), valid=", ".join(box.options))
        chosen.update([read_option(box.options, name, value, chosen)])
    return chosen
