"""A notebook with no kernel behind it: exported with its widgets' state, or without."""

import re
import subprocess
import sys
import tarfile
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from scripts.harness import write_notebook
from tests.browser.driver import Widget

CELLS = (
    "from ipywidgets import HBox\nfrom rulesengine import Game\nfrom widgets import *\n"
    'game = Game("panic", seed=90, lang="en").go(8)\nStepper(game)',
    'Question(Game.situation("panic", phase="meter", marker=5), en="Where to?", about="marker")',
    'App("en")',
    'game.until("dice")\nHBox([Board(game), Explanation(game)])',
)
# What nbconvert's page asks a CDN for.
LIBRARIES = {
    "embed-amd.js": ("@jupyter-widgets/html-manager@1.0.14", "package/dist/embed-amd.js"),
    "require.min.js": ("requirejs@2.3.7", "package/require.js"),
}


def export(folder, *flags):
    write_notebook(folder / "class.ipynb", *CELLS)
    command = [sys.executable, "-m", "nbconvert", "--execute", "--to=html", *flags, "class.ipynb"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return (folder / "class.html").as_uri()


@pytest.fixture
def libraries(npm, tmp_path):
    found = {"anywidget": (files("anywidget") / "nbextension/index.js").read_bytes()}
    for name, (package, path) in LIBRARIES.items():
        pack = [npm, "pack", "--silent", package]
        packed = subprocess.run(pack, cwd=tmp_path, check=True, capture_output=True, text=True)
        with tarfile.open(tmp_path / packed.stdout.strip()) as archive:
            found[name] = archive.extractfile(path).read()
    return found


def test_with_no_state_and_no_scripts_there_are_pictures_words_and_folded_answers(
    browser, tmp_path
):
    address = export(tmp_path, "--ExecutePreprocessor.store_widget_state=False")
    page = browser.new_context(java_script_enabled=False).new_page()
    page.goto(address)
    stepper, question = (page.locator(".jp-OutputArea").nth(n) for n in range(2))
    expect(stepper).to_contain_text("Round 1 begins.")
    assert stepper.locator("img").bounding_box()["height"] > 200
    expect(question.locator("details p").first).to_be_hidden()
    question.locator("summary").click()
    expect(question.locator("details p").first).to_have_text(re.compile("6 squares"))
    page.context.close()


def test_with_its_state_it_is_a_calm_still(browser, libraries, tmp_path):
    def serve(route):
        body = next((each for name, each in libraries.items() if name in route.request.url), None)
        route.fulfill(body=body or b"", content_type="text/javascript")

    page = browser.new_context().new_page()
    page.route(re.compile("^http"), serve)
    page.clock.install()
    page.goto(export(tmp_path))
    stepper, question, app, board, words = (Widget(page, n) for n in range(5))
    page.clock.fast_forward(10_000)
    assert stepper.said == "Round 1 begins."
    assert words.said.startswith("Ana rolls a 6")
    expect(board(".seat")).to_have_count(3)
    expect(app(".hero")).to_be_visible()
    expect(stepper("next")).to_be_hidden()
    question(".folded summary").click()
    expect(question(".folded p").first).to_have_text(re.compile("6 squares"))
    expect(page.locator("[data-trouble]")).to_have_count(0)
    page.context.close()
