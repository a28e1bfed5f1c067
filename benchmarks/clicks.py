"""The time from a click to the page's update, beside a bare anywidget's under Voilà."""

import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from benchmarks.figure import Figure
from scripts.harness import PASOAPASO, chromium, server, write_notebook

_BARE_WIDGET = '''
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
# Without this the bare widget would wait 40 ms on TCP, and we would look better than we are.
PROMPT_SOCKET = (
    "--Voila.kernel_websocket_connection_class=widgets.command.voila_app.PromptConnection"
)
_BLOCKS, _CLICKS = 5, 24


def panic_latency() -> Iterator[Figure]:
    return _latency("Panic", _PANIC, 3, lambda page: None)


def zombies_latency() -> Iterator[Figure]:
    return _latency("Zombies!!! on a full map", _ZOMBIES, 5, _finish_the_town)


def _finish_the_town(page: Page) -> None:
    while "Tiles left: 0" not in (page.text_content(".piles") or ""):
        frame = page.get_attribute("[data-frame]", "data-frame")
        page.locator("[data-choice], [data-action=next-phase]").first.dispatch_event("click")
        page.wait_for_selector(f'[data-frame]:not([data-frame="{frame}"])')


def _latency(
    game: str, links: dict[str, str], at_most: float, prepare: Callable[[Page], None]
) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        notebook = Path(folder, "bare.ipynb")
        write_notebook(notebook, _BARE_WIDGET)
        voila = (sys.executable, "-m", "voila", notebook, "--Voila.ip=127.0.0.1", PROMPT_SOCKET)
        with server(voila) as bare_address, server(PASOAPASO) as address, chromium() as browser:
            for name, link in links.items():
                pages = [browser.new_page(), browser.new_page()]
                times: list[list[float]] = [[], []]
                for page, url in zip(pages, (address + link, bare_address), strict=True):
                    page.route(lambda url: "//127.0.0.1:" not in url, lambda route: route.abort())
                    page.goto(url)
                    page.wait_for_selector("[data-frame]")
                prepare(pages[0])
                for _ in range(_BLOCKS):
                    for page, its_times in zip(pages, times, strict=True):
                        page.wait_for_timeout(600)  # the other page's animations end
                        its_times += page.evaluate(_TIME_CLICKS, _CLICKS)
                ours, bare = map(median, times)
                yield Figure(f"click to update, {game}, {name}", "ms", ours, bare, at_most=at_most)
                for page in pages:
                    page.close()
