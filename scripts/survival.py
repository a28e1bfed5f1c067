"""Rewrite the start screen's survival figures: `python -m scripts.survival`."""

import json
from functools import cache
from typing import Any

from rulesengine import simulate
from rulesengine.core.house_rules import HouseRule
from rulesengine.core.options import read_option, spell
from rulesengine.panic.box import BOX as PANIC
from rulesengine.panic.rules.endings import SURVIVED
from widgets.games.panic.view import SURVIVAL_FILE

GAMES, SEED = 1000, 1
SETTINGS = [
    f"{name}={spell(each)}"
    for name, values in PANIC.options.items()
    if not isinstance(values, HouseRule)
    for each in values
]


def survival(players: int, setting: str, games: int = GAMES) -> float:
    """The share of careful bots that survive with this one "option=value"."""
    name, _, text = setting.partition("=")
    value: Any = read_option(PANIC.options, name, text)[1]
    is_default = value == PANIC.usual_options[name]
    return _simulated(players, games, **({} if is_default else {name: value}))


@cache
def _simulated(players: int, games: int, **options: Any) -> float:
    endings = simulate("panic", games, players, SEED, **options).endings
    return round(sum(endings.get(ending, 0) for ending in SURVIVED), 3)


def main() -> None:
    players = {
        count: {setting: survival(count, setting) for setting in SETTINGS}
        for count in PANIC.players
    }
    table = {"games": GAMES, "seed": SEED, "players": players}
    SURVIVAL_FILE.write_text(json.dumps(table, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
