"""`pasoapaso serve`: a teacher's notebook with stock widgets, and the book beside the app."""

import re

import pytest
import requests
from playwright.sync_api import expect

from scripts.harness import PASOAPASO, running
from scripts.tabs import Tab
from tests.browser.culling import wait_until
from tests.browser.driver import CALM, Widget
from tests.test_publishing import PIXEL, START, code, prose, write

CONTROLS = """
out, upload, day, button = Output(), FileUpload(), DatePicker(), Button(description="Tell")
tabs = Tab([Label("one"), IntRangeSlider()], titles=["First", "Second"])
@button.on_click
@out.capture()
def tell(_):
    print(bytes(upload.value[0].content), day.value, tabs.selected_index)
VBox([upload, day, tabs, button, out])
"""
INTERACT = """
@interact(name="Ana")
def greet(name):
    print("Hola,", name, 1 / len(name))
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("teacher")
    (folder / "helper.py").write_text("SEED = 90", encoding="utf-8")
    (folder / "logo.svg").write_text(PIXEL, encoding="utf-8")
    write(folder / "answers.ipynb", prose("Secret"))
    write(
        folder / "more" / "part two.ipynb",
        prose("# Two\n![logo](../logo.svg) [Back](../class.ipynb)"),
    )
    write(
        folder / "class.ipynb",
        prose("# My class\n[Onward](more/part%20two.ipynb)"),
        prose("Secret", "notebook-only"),
        code(f"{START}\nfrom ipywidgets import Tab\nimport helper  # Secret"),
        code('Stepper(Game("panic", seed=helper.SEED).go(7))', "show-code"),
        code(INTERACT),
        code(CONTROLS),
    )
    return folder


@pytest.fixture(scope="module")
def served(folder):
    with running([*PASOAPASO, "serve", folder / "class.ipynb", "--visitors=3"]) as server:
        yield server


def test_our_widgets_the_stock_ones_and_the_links_work(served, folder, visit):
    page = visit(served.address, **CALM)
    assert Widget(page).press("next").said == "Round 1 begins."
    assert page.title() == "My class"
    expect(page.locator(".paso-code")).to_contain_text("helper.SEED")
    assert "Secret" not in page.content()

    page.locator(".widget-text input").fill("Eva1")
    expect(page.get_by_text("Hola, Eva1 0.25")).to_be_visible()
    page.locator(".widget-text input").fill("")
    wait_until(lambda: "ZeroDivisionError" in served.output(), lambda: page.wait_for_timeout(100))
    assert "ZeroDivisionError" not in page.content()

    with page.expect_file_chooser() as chooser:
        page.get_by_text("Upload").click()
    chooser.value.set_files(folder / "helper.py")
    expect(page.get_by_text("Upload (1)")).to_be_visible()
    page.locator("input[type=date]").fill("2027-01-02")
    page.get_by_text("Second").click()
    page.get_by_role("button", name="Tell").click()
    expect(page.get_by_text("b'SEED = 90' 2027-01-02 1")).to_be_visible()

    page.get_by_role("link", name="Onward").click()
    expect(page.get_by_role("heading", name="Two")).to_be_visible()
    expect(page.locator("#splash")).to_have_count(0)
    assert page.get_by_alt_text("logo").evaluate("(image) => image.naturalWidth") == 9
    page.get_by_role("link", name="Back").click()
    Widget(page).press("next")
    page.close(run_before_unload=True)


def test_a_visitor_can_run_no_code_and_read_no_other_file(served, tmp_path):
    for path in ("answers.ipynb", "helper.py", "logo.svg", "more/", "more/..%2Fanswers.ipynb"):
        for route in ("", "voila/files/", "voila/render/", "api/contents/"):
            assert requests.get(served.address + route + path, timeout=60).status_code in (403, 404)
    with Tab(served.address) as tab:
        ran = tmp_path / "ran"
        tab.post("execute_request", {"code": f"open({str(ran)!r}, 'w')", "silent": False})
        tab.ask("kernel_info_request", {})
    assert not ran.exists()


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1280, "light")])
def test_the_app_and_the_book_lead_to_each_other(app, axe, width, scheme):
    page = app("?lang=es", width=width, color_scheme=scheme, **CALM).page
    page.get_by_role("link", name="Leer el libro").click()
    page.get_by_role("link", name="Las luchas y la persecución").click()
    question = Widget(page, 3).press("[data-choice]")
    expect(question("[data-verdict]")).to_have_attribute("data-verdict", "right")
    assert not re.search("Run All|Game.situation", page.inner_text("body"))
    assert page.get_attribute("html", "lang") == "es"
    assert not question.scrolls_sideways()
    assert axe(page) == []
    page.get_by_role("link", name="Índice").click()
    page.get_by_role("link", name="Abrir la aplicación").click()
    expect(Widget(page)(".hero")).to_be_visible()
    page.close(run_before_unload=True)
