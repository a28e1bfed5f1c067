"""Going to any moment of a very long game under Voilà, from the click to the page's update."""

from collections.abc import Iterator
from random import Random
from statistics import median

from benchmarks.clicks import TIME_A_CLICK, open_page, voila
from benchmarks.figure import Figure
from scripts.harness import chromium

_ENTRIES, _MOMENTS, _REPEATS, _BUDGET_MS = 10_000, 60, 3, 200
_LONG_GAME = f"""
from rulesengine import Game
from widgets import Stepper

games = (Game("zombies", 12, seed, bots="random").go({_ENTRIES}) for seed in range(100))
Stepper(next(game for game in games if game.cursor == {_ENTRIES}), lang="en")
"""
# A line of the log does the same, but only for the rounds that are on show.
_TIME_JUMPS = f"""async (cursors) => {{
  const root = document.querySelector("[data-frame]");
  const control = document.createElement("i");
  const times = [];
  for (const cursor of cursors) {{
    Object.assign(root.appendChild(control).dataset, {{ action: "go", value: cursor }});
    times.push(await ({TIME_A_CLICK})(root, control));
    if (root.querySelector(".line[aria-current]").dataset.value != cursor) throw new Error(cursor);
  }}
  return times;
}}"""


def slowest_jump() -> Iterator[Figure]:
    random = Random(1)
    moments = [1, _ENTRIES, *random.sample(range(2, _ENTRIES), _MOMENTS - 2)]
    times: dict[int, list[float]] = {moment: [] for moment in moments}
    with voila(_LONG_GAME) as address, chromium() as browser:
        page = open_page(browser, address)
        for _ in range(_REPEATS):
            random.shuffle(moments)
            for moment, took in zip(moments, page.evaluate(_TIME_JUMPS, moments), strict=True):
                times[moment].append(took)
    worst = max(map(max, times.values()))
    name = f"jump to the slowest moment of 10,000 entries (worst single jump {worst:.0f} ms)"
    yield Figure(name, "ms", max(map(median, times.values())), _BUDGET_MS, at_most=1)
