import os

import pytest

from scripts.harness import NO_CHROMIUM, PASOAPASO, chromium, find_chromium, server
from tests.browser.driver import Widget


@pytest.fixture(scope="package")
def browser():
    if find_chromium() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def app_address(browser):
    with server(PASOAPASO) as address:
        yield address


@pytest.fixture
def troubles():
    """What went wrong in the page. Any that a test does not clear fails that test."""
    seen = []
    yield seen
    assert seen == []


@pytest.fixture
def visit(browser, troubles):
    """Open an address with every outside host blocked."""
    contexts = []

    def block(route):
        troubles.append(f"outside host: {route.request.url}")
        route.abort()

    def visit(url, width=1280, height=760, strict=True, **options):
        size = {"width": width, "height": height}
        contexts.append(browser.new_context(viewport=size, **{"locale": "en-GB"} | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.route(lambda url: url.startswith("http") and "//127.0.0.1:" not in url, block)

        def note(message):
            # JupyterLab logs errors of its own, so there only ours count.
            if message.type == "error" and (strict or "Paso a paso" in message.text):
                troubles.append(message.text)

        page.on("console", note)
        page.on("pageerror", lambda error: strict and troubles.append(error.message))
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()


@pytest.fixture
def app(visit, app_address):
    return lambda link="", **options: Widget(visit(app_address + link, **options))
