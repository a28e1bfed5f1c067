"""The experiments panel under real Voilà, where its news comes from another thread."""

import re

from playwright.sync_api import expect

from tests.browser.driver import CONTRAST, SMALL_TARGETS, Widget


def test_an_experiment_runs_stops_and_opens_a_game(app, axe):
    header = app("?screen=experiments", width=360, color_scheme="dark")
    page = header.page
    panel = page.locator(".paso-experiments")
    panel.get_by_label("Jokers").last.select_option("Without")
    panel.get_by_label("Games per setting").fill("10000")
    page.keyboard.press("Tab")
    panel.get_by_role("button", name="Run").click()
    expect(panel.locator("[data-stage=running]")).to_contain_text(re.compile(r"\d\d of 20,000"))
    panel.get_by_role("button", name="Stop").click()
    expect(panel.locator("[data-stage=stopped]")).to_be_visible()
    expect(panel.locator("figure svg")).to_have_count(2)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert axe(page) + panel.evaluate(CONTRAST) + panel.evaluate(SMALL_TARGETS) == []
    assert panel.evaluate("(panel) => panel.scrollWidth") <= 360

    header.press("lang-es")
    expect(panel.locator("figure svg").first).to_contain_text("Rescate")
    expect(panel.get_by_label("Comodines").last).to_have_value("Sin")
    panel.get_by_role("button", name="Abrir").click()
    expect(Widget(page, 1)("[data-explanation]")).to_be_in_viewport()
    assert Widget(page, 1).press("next").has("[data-explanation]")

    header.press("home")
    expect(panel).to_be_hidden()
    assert header.root.bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 760}
