"""`pasoapaso simulate panic`: its speed beside OpenSpiel's, and its memory."""

import json
import subprocess
import sys
from collections.abc import Iterator
from random import Random
from statistics import median
from time import perf_counter

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401  (importing registers it)

from benchmarks.figure import Figure
from scripts.harness import PASOAPASO

_REPEATS = 5


def _simulate(games: int, bot: str) -> list[str]:
    return [
        *PASOAPASO,
        "simulate",
        "panic",
        f"--games={games}",
        f"--bot={bot}",
        "--seed=1",
        "--json",
    ]


def _panic_rate(bot: str) -> float:
    result = json.loads(subprocess.check_output(_simulate(1000, bot)))
    return float(result["inputs"] / result["seconds"])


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


def speed() -> Iterator[Figure]:
    """The three take turns, so that a slow spell of the machine falls on all of them."""
    runs = [
        (_dominoes_rate(), _panic_rate("careful"), _panic_rate("random")) for _ in range(_REPEATS)
    ]
    dominoes, careful, random = map(median, zip(*runs, strict=True))
    yield Figure("careful bots against block dominoes", "inputs/s", careful, dominoes, at_least=1)
    yield Figure("random bots against block dominoes", "inputs/s", random, dominoes, at_least=1)


# A child's `ru_maxrss` starts at its parent's, so ask Linux for the process's own peak.
_PEAK = """
import sys, rulesengine
rulesengine.simulate("panic", int(sys.argv[1]), seed=1)
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def _peak_memory(games: int) -> float:
    return int(subprocess.check_output([sys.executable, "-c", _PEAK, str(games)])) / 1024


def memory() -> Iterator[Figure]:
    few, many = _peak_memory(1000), _peak_memory(20_000)
    yield Figure("peak memory, 20,000 games against 1,000", "MB", many, few, at_most=1.05)
