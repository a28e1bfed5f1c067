"""At a real table, on a phone, on paper and with large text."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from rulesengine.core import REGISTRY
from tests.browser.driver import CALM, PHONE


def test_a_wrong_token_is_put_right_and_the_table_that_is_asked_about_is_on_show(app):
    widget = app("?screen=table&players=3&lang=en", **PHONE).press("new-followed")
    widget.play_until("[data-choice]")
    for name in ("Ana", "Luis", "Marta"):
        expect(widget(".seat[data-follow] h3")).to_have_text(name)
        expect(widget(".seat[data-follow]")).to_be_in_viewport(ratio=0.9)
        widget.press(
            *(f"[data-choice={token}]" for token in ("red", "blue", "saw", "red", "green"))
        )
        widget.play_until("[data-choice]")
    widget.press("correct")("[data-corrections] summary").first.click()
    widget.press('[data-value="token 0 saw -1"]', '[data-value="token 0 yellow 1"]')
    expect(widget("[data-corrections] footer")).to_contain_text("Ana takes a yellow sphere")
    assert widget.layout_faults() == []


def test_the_odds_of_two_ways_to_pay_are_in_view_together_with_their_switch(app):
    widget = app("?game=zombies&screen=play&seed=7&lang=es", width=360, height=640, **CALM)
    widget.play_until(".lit.risky", "my-turn").press(".lit.risky", "[data-action=choose].primary")
    widget.play_until('[data-choice^="lose-life"]').press("odds")
    first, second = (each.bounding_box() for each in widget("[data-figure=win] dd").all())
    assert first["y"] == pytest.approx(second["y"], abs=8)
    for part in (*widget(".odds dd").all(), widget("odds")):
        expect(part).to_be_in_viewport(ratio=0.9)


def test_a_worksheet_downloads(app):
    widget = app("?screen=practise&lang=en", **CALM)
    with widget.page.expect_download() as download:
        widget.press("[data-value=worksheet]")
    assert download.value.suggested_filename == "pasoapaso-panic-worksheet-en.html"


def test_the_rules_print_whole(app, tmp_path):
    widget = app("?game=zombies&screen=rules&lang=en", **CALM)
    widget.page.pdf(path=tmp_path / "rules.pdf")
    printed = subprocess.check_output(["pdftotext", tmp_path / "rules.pdf", "-"], text=True)
    box, letters = REGISTRY["zombies"], re.compile(r"\W")
    for rule in box.rules.values():
        assert letters.sub("", box.fact_text("en", rule.facts[0])) in letters.sub("", printed)
        assert letters.sub("", box.rule_text("en", rule.id, "reason")) in letters.sub("", printed)


@pytest.mark.parametrize("link", ["?screen=watch&game=zombies", "?screen=rules", "?screen=learn"])
def test_all_text_grows_with_the_browsers(app, link):
    widget = app(link, **PHONE)
    sizes = """(root) => [...root.querySelectorAll("p, h1, h2, h3, button, small, b")]
        .filter((it) => it.checkVisibility() && it.innerText.trim())
        .map((it) => parseFloat(getComputedStyle(it).fontSize))"""
    usual = min(widget.evaluate(sizes))
    widget.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert min(widget.evaluate(sizes)) == 2 * usual
