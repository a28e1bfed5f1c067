"""Many games between bots: the same steps as a `Game`, with nothing recorded."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from time import perf_counter
from typing import Any

from rulesengine.core.autopilot import Autopilot
from rulesengine.core.box import Box
from rulesengine.core.errors import PasoError
from rulesengine.core.files.components import box_with
from rulesengine.core.files.formats import Source
from rulesengine.core.options import OptionValue
from rulesengine.core.play import Play
from rulesengine.core.settings import USUAL_BOT, Bots, Players, Settings, whole_number

# Game number i has the seed `seed + i * SEED_STRIDE`, so runs with nearby seeds share no game.
SEED_STRIDE = 1_000_003
MOST_GAMES = 10**9


@dataclass(frozen=True)
class Simulation:
    games: int
    endings: dict[str, float]  # share of all players, commonest first
    mean_rounds: float
    inputs: int  # decisions plus chance events
    seconds: float
    rules: dict[str, int]  # times applied, in the order of the game's rules


def simulate(
    game: str | Box[Any],
    games: int = 1000,
    players: Players = None,
    seed: int | None = None,
    *,
    bots: Bots = USUAL_BOT,
    components: Source | None = None,
    **options: OptionValue,
) -> Simulation:
    """Play many games. The first is the one that `Game` plays with the same arguments."""
    settings = Settings.check(box_with(game, components), players, seed, bots, options)
    whole_number("games", games, 1, MOST_GAMES)
    if None in settings.bots:
        raise PasoError("error-needs-bots", valid=", ".join(settings.box.bots))
    endings: Counter[str] = Counter()
    applied = dict.fromkeys(settings.box.rules, 0)
    rounds = inputs = 0
    started = perf_counter()
    for state in play_out(settings, games, applied):
        endings.update(state.endings.values())
        rounds += state.round
        inputs += state.chances + state.decisions
    return Simulation(
        games=games,
        endings={ending: count / endings.total() for ending, count in endings.most_common()},
        mean_rounds=rounds / games,
        inputs=inputs,
        seconds=perf_counter() - started,
        rules={rule: count for rule, count in applied.items() if count},
    )


def play_out(settings: Settings, games: int, applied: dict[str, int]) -> Iterator[Any]:
    """Each game's last position. The rules that it cited are added to `applied`."""
    ruleset = settings.ruleset()
    for number in range(games):
        state = settings.box.start(settings.names)
        autopilot = Autopilot(settings, settings.seed + number * SEED_STRIDE)
        play = Play(state, ruleset, autopilot.answer, settings.round_cap)
        while told := play.advance():
            applied[play.rule] += 1
            for rule in told.also:
                applied[rule] += 1
        yield state
