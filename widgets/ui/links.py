"""Links that open the app at a place: `?game=panic&screen=watch&lang=en&seed=1&players=3`."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

from rulesengine import PasoError
from rulesengine.core.errors import shown
from rulesengine.core.options import read_option
from rulesengine.core.registry import REGISTRY, find_box
from rulesengine.core.settings import Settings, read_number
from widgets.ui.words import ScreenError

SCREENS = ("watch", "play", "learn", "practise", "rules", "table")

_OURS = ("game", "screen", "lang", "seed", "players", "bot", "lesson", "rule")
# What Jupyter, Voilà and the sites that pass a link along add to it.
_OTHERS = re.compile(r"token|theme|template|reset|ref|authuser|\w+clid|(utm_|voila-|_).*")


class Link(NamedTuple):
    settings: Settings
    screen: str | None
    topic: str | None  # the lesson to learn, or the rule to practise
    seeded: bool
    options_given: frozenset[str]
    doubt: PasoError | None  # about an option that could not be read; the rest is kept


def parameters(query: str) -> list[tuple[str, str]]:
    pairs = ((name.strip().lower(), value.strip()) for name, value in parse_qsl(query))
    return [(name, value) for name, value in pairs if not _OTHERS.fullmatch(name)]


def read_link(pairs: list[tuple[str, str]], screens: tuple[str, ...] = SCREENS) -> Link:
    given = dict(pairs)
    box = find_box(given.get("game", next(iter(REGISTRY))))
    implied = "learn" if "lesson" in given else "practise" if "rule" in given else None
    screen = given["screen"].lower() if "screen" in given else implied
    if screen not in (*screens, None):
        raise ScreenError("error-screen", value=shown(screen), valid=", ".join(screens))
    options: dict[str, object] = {}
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
    topic = given.get("lesson" if screen == "learn" else "rule")
    return Link(settings, screen, topic, seed is not None, frozenset(options), doubt)
