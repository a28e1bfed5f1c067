"""House rules that a table might agree on. The ranges are those of docs/games.md."""

import re

from hypothesis import strategies as st

RANGES = {
    "zombies": {
        "steps": (1, 20),
        "chasers": (1, 6),
        "tiles_per_turn": (1, 5),
        "to_kill": (2, 6),
        "to_take_off": (2, 6),
        "start_lives": (1, 10),
        "most_lives": (1, 10),
        "start_bullets": (0, 20),
        "most_bullets": (1, 20),
        "hand_size": (1, 6),
    },
    "panic": {"hand_size": (3, 8)},
}
LEAST, MOST = (
    {game: {name: ends[n] for name, ends in ranges.items()} for game, ranges in RANGES.items()}
    for n in (0, 1)
)
EXTREMES = [(game, ends[game]) for game in RANGES for ends in (LEAST, MOST)]
BAD_GRAMMAR = re.compile(
    r"(?<![\d.,])\b1 (lives|bullets|cards|squares|tiles|zombies|vidas|balas|cartas|casillas)"
    r"|\b1 losetas|\b(los|las|otras) 1\b|\b[2-9] (life|vida|bala|carta|casilla|loseta)\b|[{}]"
)


def any_house_rules(game):
    def possible(rules):
        for supply in ("lives", "bullets") if game == "zombies" else ():
            names = f"start_{supply}", f"most_{supply}"
            rules |= zip(names, sorted(rules[name] for name in names), strict=True)
        return rules

    figures = {name: st.integers(*ends) for name, ends in RANGES[game].items()}
    return st.fixed_dictionaries(figures).map(possible)
