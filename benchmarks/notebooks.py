"""Widgets in a notebook: their weight, the cost of those that are gone, and drawing many."""

import json
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

from playwright.sync_api import Page

from benchmarks.clicks import BARE_WIDGET, TIME_A_CLICK
from benchmarks.figure import Figure
from rulesengine import Game
from scripts.harness import PASOAPASO, chromium, server, write_notebook
from scripts.lab import TOKEN, command, run_cell, variables, wait_for_the_kernel

_WIDGETS, _RERUNS, _ROUNDS, _CLICKS = 20, 50, 5, 12
_IMPORTS = """
from rulesengine import Game
from widgets import Board, Explanation, Question, Rules, Stepper
"""
_MIXED = (
    'Stepper(Game("panic", seed={n}).go(30), header=False, log=False)',
    'Board(Game("zombies", seed={n}).go(30))',
    'Explanation(Game("panic", seed={n}).go(30))',
    'Rules("zombies", "zombies.flee")',
    'Question(Game.situation("panic", phase="meter", seed={n}), en="?", about="marker")',
)
_NOTEBOOKS = {
    "bare": (BARE_WIDGET.rstrip() + ";", *["Counter()"] * _WIDGETS),
    "mixed": (_IMPORTS, *(_MIXED[n % len(_MIXED)].format(n=n) for n in range(_WIDGETS))),
    "steppers": (_IMPORTS, *(f'Stepper(Game("panic", seed={n}).go(30))' for n in range(_WIDGETS))),
    "rerun": (f'{_IMPORTS}\ngame = Game("panic", seed=1)', "Stepper(game)"),
}


def state_size() -> Iterator[Figure]:
    from widgets import Explanation

    state = Explanation(Game("zombies", seed=1).go(40)).get_state()
    yield Figure("an Explanation's state", "kB", len(json.dumps(state)) / 1000, 30, at_most=1)


def in_jupyterlab() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as temporary, chromium() as browser:
        folder = Path(temporary)
        env = os.environ | variables(folder / "settings")
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
        with server([*PASOAPASO, "notebooks", folder], env=env) as address:

            def opened(name: str, copy: object) -> Page:
                write_notebook(folder / f"{name}-{copy}.ipynb", *_NOTEBOOKS[name])
                page = browser.new_page(viewport={"width": 1400, "height": 900})
                route = f"lab/workspaces/{name}-{copy}/tree/{name}-{copy}.ipynb"
                page.goto(f"{address}{route}?token={TOKEN}")
                wait_for_the_kernel(page)
                return page

            kinds = ("bare", "mixed", "steppers")
            rounds = [[_time_to_draw(opened(kind, n)) for kind in kinds] for n in range(_ROUNDS)]
            bare, mixed, steppers = map(median, zip(*rounds, strict=True))
            yield Figure(f"run and draw {_WIDGETS} mixed widgets", "ms", mixed, bare, at_most=3)
            yield Figure(f"run and draw {_WIDGETS} steppers", "ms", steppers, bare, at_most=3)
            once, often = _steps([opened("rerun", "once"), opened("rerun", "often")])
            name = f"a step after its cell has run {_RERUNS} times, against once"
            yield Figure(name, "ms", often, once, at_most=1.2)


def _time_to_draw(page: Page) -> float:
    """From Run All, in a new kernel, so with the imports."""
    started = perf_counter()
    command(page, "notebook:run-all-cells")
    page.wait_for_function(f"document.querySelectorAll('[data-frame]').length >= {_WIDGETS}")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    took = 1000 * (perf_counter() - started)
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    page.close()
    return took


def _steps(pages: list[Page]) -> list[float]:
    for page, runs in zip(pages, (1, _RERUNS), strict=True):
        run_cell(page, 0)
        for _ in range(runs):
            run_cell(page, 1)
            page.wait_for_selector("[data-frame]")
    click = f'(root) => ({TIME_A_CLICK})(root, root.querySelector("[data-action=next]"))'
    times: list[list[float]] = [[] for _ in pages]
    for _ in range(_ROUNDS):
        for page, own in zip(pages, times, strict=True):
            own += [page.locator("[data-frame]").evaluate(click) for _ in range(_CLICKS)]
    return [median(each) for each in times]
