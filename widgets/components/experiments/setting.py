"""One side of an experiment: a game, its players, their bot and its options."""

from collections.abc import Iterable
from typing import Any

from rulesengine import simulate
from rulesengine.core import Box, Settings
from rulesengine.core.settings import USUAL_BOT
from rulesengine.simulation.result import Simulation
from rulesengine.simulation.running import OnProgress
from widgets.games import view_for

_QUICK_GAMES = 300


def setting(
    box: Box[Any], players: int | None = None, bot: str = USUAL_BOT, **options: Any
) -> Settings:
    return Settings.check(box, players, 0, bot, options)


def ready_made(games: Iterable[Box[Any]]) -> dict[str, list[Settings]]:
    """Every game's questions. Each is a few settings, which are compared with the first."""
    return {
        question: [setting(box, **each) for each in sides]
        for box in games
        for question, sides in view_for(box).experiments.items()
        if not any(_clashes(box, **each) for each in sides)
    }


def _clashes(box: Box[Any], players: int | None = None, bot: str = "", **options: Any) -> bool:
    """Whether the pieces would not go round."""
    count = players or box.usual_players
    return bool(box.clash(box.parts, count, {**box.usual_options, **options}))


def neighbour(settings: Settings) -> Settings:
    """The same with one player more, or else one fewer, or else another bot: to compare with."""
    count, box = len(settings.names), settings.box
    has_room = count + 1 in box.players and not box.clash(box.parts, count + 1, settings.options)
    players = count + 1 if has_room else max(count - 1, box.players[0])
    others = [bot for bot in box.bots if bot != settings.bots[0] and players == count]
    return setting(box.by_the_book, players, str([*others, *settings.bots][0]), **settings.options)


def usual_games(settings: Iterable[Settings]) -> int:
    """How many games to play with each, so that the answer comes in seconds."""
    return min(view_for(s.box).usual_games.get(str(s.bots[0]), _QUICK_GAMES) for s in settings)


def play(settings: Settings, games: int, seed: int, progress: OnProgress) -> Simulation:
    options: dict[str, Any] = dict(settings.options)
    players, bots = settings.names, settings.bots
    return simulate(settings.box, games, players, seed, bots=bots, progress=progress, **options)
