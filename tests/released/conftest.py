import os
import shutil

import pytest

from .pages import DEVICE, SWITCHES, Screen
from .processes import server


def _program(what, *names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} was not found.")
    return path


@pytest.fixture(scope="package")
def chromium():
    from playwright.sync_api import sync_playwright

    named = os.environ.get("PASOAPASO_CHROMIUM")
    names = [named] if named else ["chromium", "chromium-browser", "google-chrome"]
    path = _program("Chromium", *names)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=SWITCHES)
        yield browser
        browser.close()


@pytest.fixture
def with_npm():
    _program("npm", "npm")


@pytest.fixture(scope="package")
def address(chromium):
    with server() as running:
        yield running


@pytest.fixture
def new_page(chromium):
    """Each is in a browser that has never seen the app."""
    contexts = []

    def new_page(**device):
        contexts.append(chromium.new_context(**DEVICE | device))
        contexts[-1].set_default_timeout(60_000)
        return contexts[-1].new_page()

    yield new_page
    for context in contexts:
        context.close()


@pytest.fixture
def follow(new_page, address):
    def follow(link="", **device):
        page = new_page(**device)
        page.goto(address + link)
        return Screen(page)

    return follow
