"""Simulation at scale, and bots that are given as functions."""

import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from multiprocessing import get_context

import pandas as pd
import pytest

from rulesengine import Game, PasoError, Refused, simulate
from rulesengine.core.registry import REGISTRY
from rulesengine.files.components import components_toml
from rulesengine.game import saved
from rulesengine.simulation import running
from scripts.harness import PASOAPASO

OWN = components_toml(REGISTRY["panic"], "en").replace("advances = 4", "advances = 2").encode()


def first_option(state, choice, luck):
    return choice.options[0]


def cheat(state, choice, luck):
    return ("swap", "gold")


def crash(state, choice, luck):
    os._exit(1)


def run(**how):
    return simulate(
        "panic", 150, 2, 7, bots=[first_option, "careful"], components=OWN, mode="easy", **how
    )


@pytest.fixture(scope="module")
def alone():
    return run()


def test_the_totals_are_the_same_for_any_workers(alone):
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        for result in (run(workers=2), run(executor=threads), run(executor=fresh)):
            assert (result, list(result.endings), result.rows()) == (
                alone,
                list(alone.endings),
                alone.rows(),
            )


@pytest.mark.slow
def test_a_dask_cluster_is_one_argument(alone):
    from distributed import Client

    local = {"host": "127.0.0.1", "dashboard_address": None}
    with Client(n_workers=1, threads_per_worker=2, **local) as client:
        assert run(executor=client.get_executor()) == alone
        with pytest.raises(Refused, match="The bot <lambda> answered None"):
            simulate("panic", 2, bots=lambda *_: None, executor=client.get_executor())


def test_rows_go_into_pandas_and_a_rows_seed_opens_its_game(alone, monkeypatch):
    table = pd.DataFrame(alone.rows())
    assert table.ending.value_counts(normalize=True).to_dict() == pytest.approx(alone.endings)
    assert table.groupby("bot").size().to_dict() == {"careful": 150, "first_option": 150}
    row = table.loc[table.rounds.idxmax()]
    game = alone.game(row.seed).end()
    assert (game.state.round, game.endings[row.player]) == (row.rounds, row.ending)
    monkeypatch.setattr(running, "MOST_KEPT", 10)
    assert run().rows() == alone.rows()


def test_intervals_are_wilsons_and_the_usual_one_for_a_mean(alone):
    result = replace(alone, games=100, endings={"a": 0.5}, mean_rounds=3, lengths={2: 50, 4: 50})
    assert result.interval("a") == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert result.interval("never") == pytest.approx((0, 0.0370), abs=1e-4)
    assert result.rounds_interval() == pytest.approx((2.803, 3.197), abs=1e-3)


def test_progress_is_reported_and_can_stop_the_run():
    seen = []
    result = simulate("panic", 10**9, seed=1, progress=lambda done: seen.append(done) or done < 20)
    assert seen == sorted(seen)
    assert result == simulate("panic", seen[-1], seed=1)


@pytest.mark.parametrize(
    ("how", "said"),
    [
        ({"games": 0}, "games must be a whole number from 1"),
        ({"workers": 0}, "workers must be a whole number from 1 to 61"),
        ({"executor": 2}, "Executor is needed"),
        ({"workers": 2, "executor": ThreadPoolExecutor()}, "not both"),
        (
            {"bots": cheat, "workers": 2},
            "The bot cheat answered ('swap', 'gold') for Ana, in the game with seed 1",
        ),
        ({"bots": lambda *_: {"swap"}}, "has to return one of choice.options"),
        ({"bots": lambda *_: None, "workers": 2}, "cannot be sent to another process"),
        ({"bots": crash, "workers": 2}, "A worker stopped"),
    ],
)
def test_a_clear_error(how, said):
    with pytest.raises(PasoError) as caught:
        simulate("panic", **{"games": 4, "seed": 1} | how)
    assert said in caught.value.text("en")
    assert said not in caught.value.text("es")


def test_an_own_bot_sees_no_secret_cannot_touch_the_game_and_is_saved_as_a_person():
    hands = []

    def nosy(town, choice, luck):
        hands.append(town.players[1].hand)
        town.players[0].lives = 99
        return "pass" if choice.optional else list(choice.options[0])

    game = Game("zombies", seed=1, bots=[nosy, "careful", "careful"]).go(40)
    assert {card for hand in hands for card in hand} == {"?"}
    assert game.state.players[0].lives <= 5
    assert json.loads(saved(game))["bots"] == [None, "careful", "careful"]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar_and_ctrl_c_stops_cleanly():
    import pty
    import termios

    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    command = [*PASOAPASO, "simulate", "panic", "--games=1000000", "--workers=2"]
    with subprocess.Popen(command, stderr=theirs, start_new_session=True) as process:
        os.close(theirs)
        shown = b""
        while b"/1000000" not in shown:
            shown += os.read(ours, 1024)
        os.killpg(process.pid, signal.SIGINT)  # as the terminal does
        try:
            while more := os.read(ours, 1024):  # until the workers have let go of it too
                shown += more
        except OSError:
            pass
    os.close(ours)
    assert process.returncode == 130
    assert b"Playing" in shown
    assert shown.rstrip().endswith(b"Stopped.")
    assert b"Traceback" not in shown


def test_ctrl_c_waits_for_a_batch_to_be_handed_over():
    handed = []

    class Interrupted(ThreadPoolExecutor):
        def submit(self, *work):
            signal.raise_signal(signal.SIGINT)
            handed.append(future := super().submit(*work))
            return future

    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with Interrupted(1) as pool, pytest.raises(KeyboardInterrupt):
            simulate("panic", 10, executor=pool)
    finally:
        signal.signal(signal.SIGINT, usual)
    assert len(handed) == 1
