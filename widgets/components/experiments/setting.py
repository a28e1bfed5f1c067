"""One side of an experiment: a game, its players, their bot and its options."""

from collections.abc import Iterable
from typing import Any

from rulesengine import simulate
from rulesengine.core import REGISTRY, Settings
from rulesengine.core.settings import USUAL_BOT
from rulesengine.simulation.result import Simulation
from rulesengine.simulation.running import OnProgress
from widgets.games import view_of

_QUICK_GAMES = 300


def setting(
    game: str, players: int | None = None, bot: str = USUAL_BOT, **options: Any
) -> Settings:
    return Settings.check(REGISTRY[game], players, 0, bot, options)


def ready_made() -> dict[str, list[Settings]]:
    """Every game's questions. Each is a few settings, which are compared with the first."""
    return {
        question: [setting(game, **each) for each in sides]
        for game in REGISTRY
        for question, sides in view_of(game).experiments.items()
    }


def neighbour(settings: Settings) -> Settings:
    """The same with one player more, or else one fewer if it can be: something to compare with."""
    count, box = len(settings.names), settings.box
    players = count + 1 if count + 1 in box.players else max(count - 1, box.players[0])
    if box.clash(box.parts, players, settings.options):  # the pieces would not go round
        players = max(count - 1, box.players[0])
    return setting(box.name, players, str(settings.bots[0]), **settings.options)


def usual_games(settings: Iterable[Settings]) -> int:
    """How many games to play with each, so that the answer comes in seconds."""
    return min(view_of(s.box).usual_games.get(str(s.bots[0]), _QUICK_GAMES) for s in settings)


def play(settings: Settings, games: int, seed: int, progress: OnProgress) -> Simulation:
    options: dict[str, Any] = dict(settings.options)
    players, bots = settings.names, settings.bots
    return simulate(settings.box, games, players, seed, bots=bots, progress=progress, **options)
