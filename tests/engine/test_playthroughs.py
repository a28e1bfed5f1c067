"""Whole games, stored, so that a change to a rule or its wording shows as a diff."""

from pathlib import Path

import pytest

from rulesengine import Game

GAMES = {
    "panic-careful-en": {"players": 3, "seed": 1, "lang": "en"},
    "panic-easy-es": {"players": 2, "seed": 2, "lang": "es", "mode": "easy", "kept_twice": False},
    "panic-last-es": {"players": 3, "seed": 3, "lang": "es", "mode": "last", "bots": "random"},
    "panic-harder-en": {
        "players": 4,
        "seed": 4,
        "lang": "en",
        "bots": "random",
        "jokers": False,
        "set_size": 4,
        "blackout": False,
        "refill_first": False,
    },
    "zombies-quick-en": {"players": 3, "seed": 1, "lang": "en", "quick": True},
    "zombies-quick-es": {"players": 5, "seed": 2, "lang": "es", "quick": True},
}


@pytest.mark.parametrize("name", GAMES)
def test_the_game_is_told_as_stored(name, request):
    game = Game(name.partition("-")[0], **GAMES[name]).end()
    lines = [f"{each.round} {each.rule}: {game.explain(each)}" for each in game.entries]
    stored = Path(__file__).with_name("playthroughs") / f"{name}.txt"
    if request.config.getoption("--rewrite-playthroughs"):
        stored.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert lines == stored.read_text(encoding="utf-8").splitlines()
