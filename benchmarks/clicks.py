"""The time from a click to the page's update, beside a bare anywidget's under Voilà."""

import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.figure import Figure
from scripts.harness import PASOAPASO, chromium, server, write_notebook

BARE_WIDGET = '''
import anywidget, traitlets

class Counter(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
      el.innerHTML = '<div data-frame="0"><button data-action="next">0</button></div>';
      el.onclick = () => model.send({});
      model.on("change:count", () => {
        el.firstChild.dataset.frame = el.querySelector("button").textContent = model.get("count");
      });
    } }"""
    count = traitlets.Int().tag(sync=True)

counter = Counter()
counter.on_msg(lambda *_: setattr(counter, "count", counter.count + 1))
counter
'''

# Five clicks a second, a quick finger's pace: the last step's animations are still running.
TIME_A_CLICK = """async (root, control) => {
  const updated = new Promise((done) => {
    const watcher = new MutationObserver(() => done(watcher.disconnect()));
    watcher.observe(root, { attributeFilter: ["data-frame"] });
  });
  const started = performance.now();
  control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  await updated;
  root.offsetHeight; // include the layout
  const took = performance.now() - started;
  await new Promise((done) => setTimeout(done, 200));
  return took;
}"""
_TIME_CLICKS = f"""async (count) => {{
  const root = document.querySelector("[data-frame]");
  const times = [];
  while (times.length < count) {{
    const control = root.querySelector("[data-choice], [data-action=next]");
    times.push(await ({TIME_A_CLICK})(root, control));
  }}
  if (root.querySelector("[data-ending]")) throw new Error("the game ended too soon to time");
  return times;
}}"""
_PANIC = {
    "watching 3 bots": "?screen=watch&seed=1",
    "watching 6 bots in both languages": "?screen=watch&seed=4&players=6&lang=both&jokers=false",
    "playing with 2 bots": "?screen=play&seed=1",
}
_ZOMBIES = {
    "watching 12 bots": "?game=zombies&screen=watch&players=12&seed=1",
    "playing with 11 bots": "?game=zombies&screen=play&players=12&seed=1",
}
# Careful bots would escape before the map is finished.
_ALL_FIVE = "?game=zombies&expansions=all&players=12&bot=random&seed=1&screen="
_EXPANSIONS = {"watching 12 bots": _ALL_FIVE + "watch", "playing with 11 bots": _ALL_FIVE + "play"}
_LONG_LOG = 15_000
_LONG_GAME = """
from rulesengine import Game
from widgets import Stepper

game = Game("zombies", 12, 3, bots="random", expansions="all").go(100)
while game.state.tiles_left():
    game.next_turn()
Stepper(game{then}, lang="en")
"""
# Without this the bare widget would wait 40 ms on TCP, and we would look better than we are.
PROMPT_SOCKET = (
    "--Voila.kernel_websocket_connection_class=widgets.hosting.server.voila_app.PromptConnection"
)
_BLOCKS, _CLICKS, _PATIENCE_MS = 5, 24, 180_000


def panic_latency() -> Iterator[Figure]:
    return _latency("Panic", _PANIC, 2.5, lambda page: None)


def zombies_latency() -> Iterator[Figure]:
    return _latency("Zombies!!! on a full map", _ZOMBIES, 4, _finish_the_town)


def expansions_latency() -> Iterator[Figure]:
    yield from _latency("all five expansions on a full map", _EXPANSIONS, 4, _finish_the_town)
    early, late = (_LONG_GAME.format(then=then) for then in ("", f".go({_LONG_LOG})"))
    with (
        voila(early) as one,
        voila(late) as other,
        voila(BARE_WIDGET) as bare,
        chromium() as browser,
    ):
        short, long, reference = _race(
            [open_page(browser, address) for address in (one, other, bare)]
        )
    name = f"click to update, all five expansions, 12 random bots, after {_LONG_LOG:,} entries"
    yield Figure(name, "ms", long, reference, at_most=4)
    yield Figure(f"{name}, against when the map was finished", "ms", long, short, at_most=1.25)


def _finish_the_town(page: Page) -> None:
    while "Tiles left: 0" not in (page.text_content(".piles") or ""):
        frame = page.get_attribute("[data-frame]", "data-frame")
        page.locator("[data-choice], [data-action=next-phase]").first.dispatch_event("click")
        page.wait_for_selector(f'[data-frame]:not([data-frame="{frame}"])')


@contextmanager
def voila(code: str) -> Iterator[str]:
    """Serve a notebook of one cell, and give its address."""
    with tempfile.TemporaryDirectory() as folder:
        notebook = Path(folder, "benchmark.ipynb")
        write_notebook(notebook, code)
        flags = ["--Voila.ip=127.0.0.1", PROMPT_SOCKET]
        flags += [] if code == BARE_WIDGET else ["--template=pasoapaso"]
        with server([sys.executable, "-m", "voila", notebook, *flags]) as address:
            yield address


def open_page(browser: Browser, address: str) -> Page:
    page = browser.new_page()
    page.route(lambda url: "//127.0.0.1:" not in url, lambda route: route.abort())
    page.goto(address, timeout=_PATIENCE_MS)
    page.wait_for_selector("[data-frame]", timeout=_PATIENCE_MS)
    return page


def _race(pages: list[Page]) -> list[float]:
    """Each page's median click. They take turns, so a slow spell of the machine falls on all."""
    times: list[list[float]] = [[] for _ in pages]
    for _ in range(_BLOCKS):
        for page, its_times in zip(pages, times, strict=True):
            page.wait_for_timeout(600)  # the other page's animations end
            its_times += page.evaluate(_TIME_CLICKS, _CLICKS)
    for page in pages:
        page.close()
    return list(map(median, times))


def _latency(
    game: str, links: dict[str, str], at_most: float, prepare: Callable[[Page], None]
) -> Iterator[Figure]:
    with voila(BARE_WIDGET) as bare_address, server(PASOAPASO) as address, chromium() as browser:
        for name, link in links.items():
            page = open_page(browser, address + link)
            prepare(page)
            tiles = page.locator("[data-part^=ground]").count()
            ours, bare = _race([page, open_page(browser, bare_address)])
            name = f"click to update, {game}, {name}" + (f" ({tiles} tiles)" if tiles else "")
            yield Figure(name, "ms", ours, bare, at_most=at_most)
