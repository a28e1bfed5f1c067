"""Links that open the app at a place: `?game=panic&screen=watch&lang=en&seed=1&players=3`."""

import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from rulesengine.core import REGISTRY, Box, PasoError, Settings, shown
from rulesengine.core.errors import one_of
from rulesengine.core.options import OptionValue, read_option, spell
from rulesengine.core.settings import read_number
from widgets.ui.words import ScreenError

Query = dict[str, str]

_OURS: tuple[str, ...] = ("game", "screen", "lang", "seed", "players", "bot")
_OURS += ("lesson", "stage", "rule", "kind", "question", "kept")
# What Jupyter, Voilà and the sites that pass a link along add to it.
_OTHERS = re.compile(r"token|theme|template|reset|ref|authuser|\w+clid|(utm_|voila-|_).*")


class Link(NamedTuple):
    settings: Settings
    screen: str | None
    given: Query
    options: dict[str, OptionValue]  # those that it names
    doubt: PasoError | None  # about an option that could not be read; the rest is kept

    @property
    def seed(self) -> int | None:
        """Only if it names one."""
        return self.settings.seed if "seed" in self.given else None


def parameters(query: str, ours: bool = True) -> list[tuple[str, str]]:
    pairs = ((name.strip().lower(), value.strip()) for name, value in parse_qsl(query))
    return [(name, value) for name, value in pairs if ours != bool(_OTHERS.fullmatch(name))]


def read_link(
    query: str, screens: Collection[str], games: Mapping[str, Box[Any]] = REGISTRY
) -> Link:
    given = dict(pairs := parameters(query))
    named = given.get("rule", "").lower().partition(".")[0]  # a rule's whole id tells its game
    game = given.get("game", named if named in games else next(iter(games)))
    box = games[one_of(game, games, "error-game")]
    implied = "learn" if "lesson" in given else "practise" if "rule" in given else None
    screen = given["screen"].lower() if "screen" in given else implied
    if screen not in (*screens, None):
        raise ScreenError("error-screen", value=shown(screen), valid=", ".join(screens))
    options: dict[str, OptionValue] = {}
    doubt = None
    for name, text in pairs:
        try:
            if name not in _OURS:
                options.update([read_option(box.options, name, text, options)])
        except PasoError as error:
            doubt = error
    players, seed = (
        read_number(given[name]) if name in given else None for name in ("players", "seed")
    )
    settings = Settings.check(box, players, seed, given.get("bot", box.usual_bot), options)
    return Link(settings, screen, given, options, doubt)


def differences(chosen: Mapping[str, Any], usual: Mapping[str, Any]) -> Query:
    """A link leaves out what is as usual."""
    return {name: spell(value) for name, value in chosen.items() if value != usual.get(name)}


def query_of(settings: Settings) -> Query:
    """All but the game and the seed."""
    box = settings.box
    bot = next(filter(None, settings.bots), box.usual_bot)
    rest = differences(
        {"bot": bot, **settings.options}, {"bot": box.usual_bot, **box.usual_options}
    )
    return {"players": str(len(settings.names)), **rest}
