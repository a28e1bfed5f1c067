from collections import Counter
from dataclasses import replace

import pytest

from rulesengine import Game, PasoError, simulate
from rulesengine.panic.box import BOX as PANIC
from rulesengine.simulation.totals import SEED_STRIDE
from tests.engine.games.pig import PIG


@pytest.mark.parametrize("bots", ["careful", "random"])
def test_a_simulation_counts_the_very_games_that_the_stepper_shows(bots):
    games = [Game("panic", 4, 7 + n * SEED_STRIDE, bots=bots, mode="last").end() for n in range(3)]
    entries = [entry for game in games for entry in game.entries]
    endings = Counter(ending for game in games for ending in game.endings.values())
    result = simulate("panic", 3, 4, 7, bots=bots, mode="last")
    assert result.endings == {ending: count / 12 for ending, count in endings.items()}
    assert result.mean_rounds == sum(game.state.round for game in games) / 3
    assert result.inputs == sum(len(entry.answers) for entry in entries)
    assert result.rules == Counter(rule for entry in entries for rule in (entry.rule, *entry.also))


def test_a_careful_table_of_three_mostly_survives_and_every_ending_occurs():
    endings = simulate("panic", 200, seed=1).endings
    assert endings["rescued"] + endings["escaped"] > 0.6
    assert {"rescued", "escaped", "beheaded", "gears"} <= set(endings)


def test_an_ending_that_is_named_twice_counts_once():
    result = simulate("panic", 5, seed=1)
    assert result.share(*result.endings, *result.endings) == pytest.approx(1)


def test_progress_has_to_be_a_function():
    with pytest.raises(PasoError, match="Callable"):
        simulate("panic", 5, progress=True)


def test_every_rule_is_cited_by_some_game():
    settings = [
        {"mode": "easy"},
        {"mode": "last", "bots": "random", "jokers": False, "set_size": 4, "blackout": False},
        {"jokers": False},
        {"bots": "random"},
    ]
    cited = {rule for each in settings for rule in simulate("panic", 60, seed=1, **each).rules}
    assert set(PANIC.rules) - cited == {"panic.round-cap", "panic.corrections"}


def test_each_game_says_which_endings_are_wins():
    assert {*Game("panic").box.winning} == {"rescued", "escaped", "spared"}
    assert {*Game("zombies").box.winning} == {"escaped"}
    assert PIG.winning == ("won",)
    assert replace(PIG, winning="first").winning == ("first",)
