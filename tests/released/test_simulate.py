"""`simulate` and its result."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from rulesengine import Game, simulate

from .facts import SAMPLES, happenings


@pytest.fixture(scope="module")
def usual():
    return simulate("panic", games=12, seed=1)


def test_the_figures(usual):
    assert (usual.games, usual.inputs) == (12, 2050)
    assert usual.lengths == {4: 1, 6: 2, 7: 2, 8: 2, 10: 2, 12: 1, 13: 2}
    assert usual.mean_rounds == pytest.approx(104 / 12)
    assert {ending: round(36 * share) for ending, share in usual.endings.items()} == {
        "rescued": 31,
        "escaped": 4,
        "gears": 1,
    }
    assert usual.rules["panic.swap"] == 267
    assert usual.seconds > 0
    alive = ("rescued", "escaped")
    assert usual.share(*alive) == pytest.approx(0.9722, abs=1e-4)
    assert usual.interval(*alive) == pytest.approx((0.7175, 0.9979), abs=1e-4)
    assert usual.rounds_interval() == pytest.approx((7.0069, 10.3265), abs=1e-4)


def test_each_row_leads_to_its_game(usual):
    rows = usual.rows()
    assert [row["seed"] for row in rows[::3]] == [1 + 1000003 * number for number in range(12)]
    row = rows[-1]
    assert (row["player"], row["bot"]) == ("Marta", "careful")
    game = usual.game(seed=row["seed"], lang="es")
    assert game.cursor == 0
    assert (game.end().state.round, game.endings["Marta"]) == (row["rounds"], row["ending"])
    assert happenings(game) == happenings(Game("panic", seed=row["seed"]).end())
    assert game.explain() == game.explain(lang="es")


def test_players_bots_components_and_options():
    more = {"bots": "random", "components": SAMPLES / "format-1/panic.toml", "mode": "last"}
    rows, game = simulate("panic", 1, 4, 7, **more).rows(), Game("panic", 4, 7, **more).end()
    assert {row["player"]: row["ending"] for row in rows} == game.endings
    assert rows[0]["rounds"] == game.state.round
    town = simulate(game="zombies", games=1, players=4, seed=2, quick=True, expansions="z6")
    assert town.share("escaped", "left-behind") == 1


def test_the_totals_are_the_same_however_games_are_shared_out(usual):
    with ThreadPoolExecutor(2) as executor:
        assert simulate("panic", 12, seed=1, executor=executor) == usual
    assert simulate("panic", 12, seed=1, workers=2) == usual != simulate("panic", 12, seed=2)


def test_progress_can_stop_it():
    assert 3 <= simulate("panic", 10**6, progress=lambda played: played < 3).games < 1000
