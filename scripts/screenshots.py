"""Take the READMEs' screenshots from the running app: `python -m scripts.screenshots`."""

from itertools import product

from rulesengine.core.text import LANGUAGES
from scripts.harness import PASOAPASO, ROOT, chromium, server

# A link, and how many steps into its game.
_MOMENTS = {
    "panic": ("seed=90", 31),  # Ana hands in a set
    "zombies": ("seed=5&quick=true", 78),  # Luis fights with a weapon
}


def main() -> None:
    with server(PASOAPASO) as address, chromium() as browser:
        for (game, (link, steps)), lang in product(_MOMENTS.items(), LANGUAGES):
            page = browser.new_page(viewport={"width": 1280, "height": 700})
            page.goto(f"{address}?game={game}&screen=watch&lang={lang}&{link}")
            for _ in range(steps):
                page.click("[data-action=next]")
            page.wait_for_selector(f'.line[aria-current][data-value="{steps}"]')
            page.wait_for_timeout(1000)  # the pieces come to rest
            page.screenshot(path=ROOT / "docs" / f"{game}-{lang}.png")
            page.close()


if __name__ == "__main__":
    main()
