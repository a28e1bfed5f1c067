"""Links that open the app at a place: `?game=panic&screen=watch&lang=en&seed=1&players=3`."""

from typing import NamedTuple
from urllib.parse import parse_qsl

from rulesengine.core.box import SHELF, find_box
from rulesengine.core.errors import shown
from rulesengine.core.settings import Settings, read_number, read_option
from widgets.words import ScreenError

SCREENS = ("watch", "play", "rules")

_OURS = ("game", "screen", "lang", "seed", "players", "bot")
# What Jupyter, Voilà and the sites that pass a link along add to it.
_OTHERS = ("token", "theme", "template", "reset", "utm_", "fbclid", "gclid", "authuser", "_")


class Link(NamedTuple):
    settings: Settings
    screen: str | None
    seeded: bool


def parameters(query: str) -> dict[str, str]:
    pairs = ((name.strip().lower(), value.strip()) for name, value in parse_qsl(query))
    return {name: value for name, value in pairs if not name.startswith(_OTHERS)}


def read_link(given: dict[str, str]) -> Link:
    box = find_box(given.get("game", next(iter(SHELF))))
    screen = given["screen"].lower() if "screen" in given else None
    if screen not in (*SCREENS, None):
        raise ScreenError("error-screen", value=shown(screen), valid=", ".join(SCREENS))
    options = dict(
        read_option(box, name, text) for name, text in given.items() if name not in _OURS
    )
    players, seed = (
        read_number(given[name]) if name in given else None for name in ("players", "seed")
    )
    bot = given.get("bot", next(iter(box.bots)))
    return Link(Settings.check(box, players, seed, bot, options), screen, seed is not None)
