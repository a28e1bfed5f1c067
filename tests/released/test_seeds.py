"""A seed keeps giving the same game."""

import pytest

from rulesengine import Game

from .facts import SAMPLES, happenings, history, read_json, summary

SEEDS = read_json(SAMPLES / "seeds.json")


@pytest.mark.parametrize("name", SEEDS)
def test_a_seed_gives_the_released_game(name):
    pinned = SEEDS[name]
    game = Game(pinned["game"], **pinned["arguments"])
    game = game.go(pinned["stop"]) if pinned["stop"] else game.end()
    assert summary(game) == pinned["summary"]
    assert history(game) == pinned["history"]
    # What follows a Sprint is not promised, so no pinned game may have one.
    assert "['play', 'sprint']" not in str(happenings(game))
