"""`pasoapaso simulate`: its speed beside other engines', its memory, and how games end."""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import mean, median
from time import perf_counter
from typing import Any

import catanatron
import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401  (importing registers it)

from benchmarks.figure import Figure
from rulesengine.core.settings import Settings
from rulesengine.simulation.totals import play_out
from rulesengine.zombies.components import STANDARD
from rulesengine.zombies.expansions import EXPANSIONS
from scripts.harness import PASOAPASO

_REPEATS = 5


def _simulate(game: str, games: int, *flags: str) -> dict[str, Any]:
    command = [*PASOAPASO, "simulate", game, f"--games={games}", "--seed=1", "--json", *flags]
    return dict(json.loads(subprocess.check_output(command)))


def _rate(game: str, games: int, bot: str) -> float:
    result = _simulate(game, games, f"--bot={bot}")
    return float(result["inputs"] / result["seconds"])


def _catan_rate() -> float:
    inputs, started = 0, perf_counter()
    for seed in range(1, 41):
        game = catanatron.Game([catanatron.RandomPlayer(each) for each in catanatron.Color], seed)
        game.play()
        inputs += len(game.state.actions)
    return inputs / (perf_counter() - started)


def _dominoes_rate() -> float:
    game, random, inputs = pyspiel.load_game("python_block_dominoes"), Random(1), 0
    started = perf_counter()
    for _ in range(3000):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():  # every tile is equally likely
                state.apply_action(random.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(random.choice(state.legal_actions()))
            inputs += 1
    return inputs / (perf_counter() - started)


def panic_speed() -> Iterator[Figure]:
    """The three take turns, so that a slow spell of the machine falls on all of them."""
    runs = [
        (_dominoes_rate(), _rate("panic", 1000, "careful"), _rate("panic", 1000, "random"))
        for _ in range(_REPEATS)
    ]
    dominoes, careful, random = map(median, zip(*runs, strict=True))
    yield Figure(
        "Panic, careful bots against block dominoes", "inputs/s", careful, dominoes, at_least=1
    )
    yield Figure(
        "Panic, random bots against block dominoes", "inputs/s", random, dominoes, at_least=1
    )


def zombies_speed() -> Iterator[Figure]:
    runs = [(_rate("zombies", 20, "random"), _catan_rate()) for _ in range(_REPEATS)]
    ours, catan = map(median, zip(*runs, strict=True))
    yield Figure(
        "Zombies!!!, random bots against catanatron", "inputs/s", ours, catan, at_least=1.5
    )


def take_offs() -> Iterator[Figure]:
    """A crash fails the command, and a game that would never end is called off as unfinished."""
    games = 1000
    for players in (3, 6, 12):
        result = _simulate("zombies", games, f"--players={players}", "--bot=careful")
        name = f"take-offs, {players} careful bots ({result['mean_rounds']:.1f} rounds on average)"
        yield Figure(name, "games", result["rules"]["zombies.winners"], games, at_least=0.99)


def escapes() -> Iterator[Figure]:
    games = 200
    for expansions in (*EXPANSIONS, "all"):
        settings = Settings.check("zombies", 4, 1, "careful", {"expansions": expansions})
        towns = list(play_out(settings, range(games), Counter()))
        escaped = (town for town in towns if "escaped" in town.endings.values())
        used = Counter(town.tile_name(town.players[town.active].square) for town in escaped)
        designs = (design for pack in towns[0].decks for design in STANDARD.tiles_of(pack))
        ways_out = [design.name for design in designs if design.escape]
        rounds = mean(town.round for town in towns)
        name = f"escapes, 4 careful bots, {expansions} ({rounds:.1f} rounds on average)"
        yield Figure(name, "games", used.total(), games, at_least=0.98)
        name = (
            f"ways out used, {expansions} ({', '.join(f'{way} {used[way]}' for way in ways_out)})"
        )
        yield Figure(name, "ways out", len(used), len(ways_out), at_least=1)


# A child's `ru_maxrss` starts at its parent's, so ask Linux for the process's own peak.
_PEAK = """
import sys, rulesengine
rulesengine.simulate("panic", int(sys.argv[1]), seed=1)
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def _peak_memory(games: int) -> float:
    return int(subprocess.check_output([sys.executable, "-c", _PEAK, str(games)])) / 1024


def memory() -> Iterator[Figure]:
    few, many = _peak_memory(1000), _peak_memory(100_000)
    yield Figure("peak memory, 100,000 games against 1,000", "MB", many, few, at_most=1.05)


def two_workers() -> Iterator[Figure]:
    for game, games in (("panic", 4000), ("zombies", 200)):
        runs = [
            [_simulate(game, games, f"--workers={workers}")["seconds"] for workers in (1, 2)]
            for _ in range(_REPEATS)
        ]
        one, two = (games / median(seconds) for seconds in zip(*runs, strict=True))
        yield Figure(f"two workers against one, {game}", "games/s", two, one, at_least=1.7)
