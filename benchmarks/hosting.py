"""What a visitor costs, beside a bare anywidget under default Voilà, and a full class."""

import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, sleep

import requests

from benchmarks.clicks import BARE_WIDGET, PROMPT_SOCKET
from benchmarks.figure import Figure
from scripts.harness import OFFLINE, PASOAPASO, Running, chromium, running, write_notebook
from scripts.tabs import Message, Tab
from widgets.screens.app import app_session

_UNTIL_DRAWN = """() => new Promise((done, fail) => {
  const drawn = () => document.querySelector("[data-frame]")?.offsetHeight;
  setInterval(() => drawn() && done(performance.now()), 20);
  setTimeout(() => fail(new Error("nothing was drawn")), 60_000);
})"""
_DRAWS, _SETTLE_SECONDS = 5, 4
_STEPS = 2000
_LONG_GAME = "?game=zombies&screen=watch&players=12&bot=random&seed=1"
_PUPILS, _SECONDS = 100, 60
_BUDGET_MS, _BUDGET_SECONDS, _BUDGET_MB = 150, 120, 100


@contextmanager
def _default_voila(*flags: str) -> Iterator[Running]:
    with tempfile.TemporaryDirectory() as folder:
        write_notebook(notebook := Path(folder, "bare.ipynb"), BARE_WIDGET)
        command = [sys.executable, "-m", "voila", str(notebook), "--Voila.ip=127.0.0.1", *flags]
        with running(command) as voila:
            yield voila


def first_draw() -> Iterator[Figure]:
    """From asking for the page to the first frame, in turns, each time with an empty cache."""
    with running(PASOAPASO) as app, _default_voila() as bare, chromium(*OFFLINE) as browser:
        times: dict[str, list[float]] = {app.address: [], bare.address: []}
        for _ in range(_DRAWS):
            for address, its_times in times.items():
                page = browser.new_page()
                sleep(_SETTLE_SECONDS)  # the window opens, and preheating ends
                page.goto(address, wait_until="commit")
                its_times.append(page.evaluate(_UNTIL_DRAWN))
                page.close(run_before_unload=True)
    ours, reference = map(median, times.values())
    yield Figure("first draw", "ms", ours, reference, at_most=1)


def kernel_memory() -> Iterator[Figure]:
    # The prompt socket only makes the steps quick.
    with _default_voila(PROMPT_SOCKET) as bare, Tab(bare.address) as tab:
        reference = [_resident_mb(bare, tab)]
        for _ in range(_STEPS):
            tab.tell({"method": "custom", "content": {}})
        reference.append(_resident_mb(bare, tab))
    with running(PASOAPASO) as app, Tab(app.address) as tab:
        tab.open_app(_LONG_GAME)
        ours = [_resident_mb(app, tab)]
        if not all(_explanation(tab.press("next")) for _ in range(_STEPS)):
            raise RuntimeError("the game ended too soon to measure")
        ours.append(_resident_mb(app, tab))
    moments = ("at the first draw", f"after {_STEPS:,} steps")
    for moment, mine, its in zip(moments, ours, reference, strict=True):
        yield Figure(f"a kernel's memory {moment}", "MB", mine, its, at_most=1.7)


def _resident_mb(server: Running, tab: Tab) -> float:
    return server.kernels()[tab.kernel_id].memory_info().rss / 1e6


def classroom() -> Iterator[Figure]:
    """All open the link at the same moment. Half watch each game, and each has their own seed."""
    games = ("panic&players=6", "zombies")
    links = [f"?screen=watch&seed={n}&game={games[n % 2]}" for n in range(_PUPILS)]
    command = [*PASOAPASO, f"--visitors={_PUPILS}"]  # not a place to spare
    with running(command) as app, ThreadPoolExecutor(_PUPILS) as pupils:
        sleep(_SETTLE_SECONDS)
        empty, started = _proportional_mb(app), perf_counter()
        tabs = list(pupils.map(partial(_arrive, app.address), links, range(_PUPILS)))
        rush = perf_counter() - started
        first_steps = [perf_counter() + n / _PUPILS for n in range(_PUPILS)]
        played = list(pupils.map(_step_every_second, tabs, first_steps))
        each = (_proportional_mb(app) - empty) / _PUPILS
        errors = app.output().splitlines()[1:]
    if errors:
        raise RuntimeError("\n".join(["the server logged errors:", *errors]))
    right = sum(seen == _alone(link) for (seen, _), link in zip(played, links, strict=True))
    slow = quantiles([took for _, times in played for took in times], n=20)[-1]
    name = f"{_PUPILS} visitors"
    yield Figure(f"{name} at once, until the last is in", "s", rush, _BUDGET_SECONDS, at_most=1)
    yield Figure(f"{name}, each step of their own game", "visitors", right, _PUPILS, at_least=1)
    yield Figure(f"{name}, a step at the 95th percentile", "ms", slow, _BUDGET_MS, at_most=1)
    yield Figure(f"{name}, memory for each (over {empty:.0f})", "MB", each, _BUDGET_MB, at_most=1)


def _arrive(address: str, link: str, number: int) -> Tab:
    """Every third reloads: on the loading screen, or once the page has come but not its scripts.

    Being told that the class is full is an error.
    """
    browser = requests.Session()
    browser.trust_env = False  # no proxy
    if number % 3 == 0:
        with browser.get(address + link, stream=number % 2 == 0, timeout=_BUDGET_SECONDS) as page:
            page.raise_for_status()
        browser.headers["Cache-Control"] = "max-age=0"
    return Tab(address + link, browser).open_app(link)


def _step_every_second(tab: Tab, first: float) -> tuple[list[str], list[float]]:
    seen, times = [], []
    for second in range(_SECONDS):
        due = first + second
        sleep(max(0, due - perf_counter()))
        frame = tab.press("next")
        times.append(1000 * (perf_counter() - due))  # a late start counts too
        seen.append("a fault" if frame["fault"] else _explanation(frame))
    return seen, times


def _alone(link: str) -> list[str]:
    """What the same presses show with no server."""
    session = app_session()
    presses = [("hello", "en" + link), *[("next", "")] * _SECONDS]
    frames = [session.receive({"action": a, "value": value, "frame": 0}) for a, value in presses]
    return [_explanation(frame or {}) for frame in frames[1:]]


def _explanation(frame: Message) -> str:
    return "".join(part for part in frame["regions"].values() if "data-explanation" in part)


def _proportional_mb(server: Running) -> float:
    """The server and its kernels, with what they share counted once."""
    processes = [server.process, *server.kernels().values()]
    return float(sum(each.memory_full_info().pss for each in processes)) / 1e6
