"""Take the READMEs' screenshots from the running app: `python -m scripts.screenshots`."""

import os
import tempfile
from itertools import product
from pathlib import Path

from playwright.sync_api import Browser

from rulesengine.core.text import LANGUAGES
from scripts import lab
from scripts.harness import PASOAPASO, ROOT, chromium, server

# A link, and how many steps into its game.
_MOMENTS = {
    "panic": ("seed=90", 31),  # Ana hands in a set
    "zombies": ("seed=5&quick=true", 78),  # Luis fights with a weapon
}
_CHAPTER, _CODE = "zombies-3-fights.ipynb", "big-hammer"  # and a word of the cell to show
_SHOW_CELL = """async (word) => {
  const notebook = jupyterapp.shell.currentWidget.content;
  const at = notebook.widgets.findIndex((cell) => cell.model.sharedModel.source.includes(word));
  notebook.activeCellIndex = at;
  await notebook.scrollToItem(at);
  notebook.widgets[at].node.scrollIntoView();
}"""


def of_the_app(browser: Browser) -> None:
    with server(PASOAPASO) as address:
        for (game, (link, steps)), lang in product(_MOMENTS.items(), LANGUAGES):
            page = browser.new_page(viewport={"width": 1280, "height": 700})
            page.goto(f"{address}?game={game}&screen=watch&lang={lang}&{link}")
            for _ in range(steps):
                page.click("[data-action=next]")
            page.wait_for_selector(f'.line[aria-current][data-value="{steps}"]')
            page.wait_for_timeout(1000)  # the pieces come to rest
            page.screenshot(path=ROOT / "docs" / f"{game}-{lang}.png")
            page.close()


def of_the_book(browser: Browser, home: Path) -> None:
    env = os.environ | lab.variables(home / "settings") | {"JUPYTER_DATA_DIR": str(home / "data")}
    with server([*PASOAPASO, "notebooks"], cwd=home, env=env) as address:
        for lang in LANGUAGES:
            page = browser.new_page(viewport={"width": 1280, "height": 760})
            page.goto(f"{address}lab/workspaces/{lang}/tree/{lang}/{_CHAPTER}?token={lab.TOKEN}")
            lab.wait_for_the_kernel(page)
            lab.command(page, "application:toggle-left-area")
            lab.command(page, "notebook:run-all-cells")
            for _ in range(2):  # cells take their height only once they are in view
                page.evaluate(_SHOW_CELL, _CODE)
                page.wait_for_timeout(1500)
            page.screenshot(path=ROOT / "docs" / f"book-{lang}.png")
            page.close()


if __name__ == "__main__":
    with chromium() as chrome, tempfile.TemporaryDirectory() as folder:
        of_the_app(chrome)
        of_the_book(chrome, Path(folder))
