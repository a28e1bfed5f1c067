"""Take the READMEs' screenshots from the running app: `python -m scripts.screenshots`."""

from rulesengine.core.text import LANGUAGES
from scripts.harness import PASOAPASO, ROOT, chromium, server

_STEPS = 31  # into game number 90, where Ana hands in a set


def main() -> None:
    with server(PASOAPASO) as address, chromium() as browser:
        for lang in LANGUAGES:
            page = browser.new_page(viewport={"width": 1280, "height": 700})
            page.goto(f"{address}?screen=watch&seed=90&lang={lang}")
            for _ in range(_STEPS):
                page.click("[data-action=next]")
            page.wait_for_selector(f'.line[aria-current][data-value="{_STEPS}"]')
            page.wait_for_timeout(1000)  # the pieces come to rest
            page.screenshot(path=ROOT / "docs" / f"screenshot-{lang}.png")


if __name__ == "__main__":
    main()
