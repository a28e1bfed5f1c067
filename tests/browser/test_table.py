"""At a real table, on a phone, on paper and with large text."""

import re
import subprocess
from io import BytesIO

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from rulesengine.core import REGISTRY
from tests.browser.driver import CALM, PHONE

SHORT, LAPTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 720}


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


@pytest.mark.parametrize(("lang", "size"), [("es", SHORT), ("en", SHORT), ("en", LAPTOP)])
def test_the_odds_of_two_ways_to_pay_are_in_view_together_with_their_switch(app, lang, size):
    widget = app(f"?game=zombies&screen=play&seed=7&lang={lang}", **size, **CALM)
    widget.play_until(".lit.risky", "my-turn").press(".lit.risky", "[data-action=choose].primary")
    widget.play_until('[data-choice^="lose-life"]').press("odds")
    first, second = (each.bounding_box() for each in widget("[data-figure=win] dd").all())
    assert first["y"] + first["height"] / 2 == pytest.approx(
        second["y"] + second["height"] / 2, abs=2
    )
    scrolls = (lang, size) == ("en", SHORT)  # its buttons take a line more
    figures = widget(".odds [data-figure]:not(:last-child) dd" if scrolls else ".odds dd")
    for part in (*figures.all(), widget("odds")):
        expect(part).to_be_in_viewport(ratio=0.9)
    assert widget.layout_faults() == []


def test_a_hinted_walk_is_in_view_from_end_to_end_with_its_length(app):
    widget = app("?game=zombies&screen=play&seed=3&quick=true", **SHORT, **CALM, has_touch=True)
    widget.play_until(".lit.risky", "my-turn").press("[data-choice=stop]")
    widget.play_until(".lit.risky", "my-turn").press("hint").settle()
    expect(widget("[data-action=choose].primary")).to_contain_text("7 steps, with no fights")
    walk, window = (
        widget("[data-part=under] path").first.bounding_box(),
        widget(".map").bounding_box(),
    )
    assert window["y"] <= walk["y"] < walk["y"] + walk["height"] <= window["y"] + window["height"]


@pytest.mark.parametrize("game", ["panic", "zombies"])
def test_the_guides_help_with_the_die_is_one_touch_away(app, game):
    widget = app(f"?game={game}&screen=table&lang=es", **SHORT, **CALM).press("new-guide")
    widget.play_until(".helper.wanted")(".to-helper").click()
    expect(widget(".helper h3")).to_be_in_viewport()


def test_a_referee_has_room_for_the_board_and_the_four_steps(app):
    widget = app("?game=zombies&screen=practise&kind=referee&lang=es&seed=5", **SHORT, **CALM)
    assert widget(".map").bounding_box()["height"] > 130
    assert widget.layout_faults() == []


def test_a_worksheet_downloads(app, tmp_path):
    widget = app("?screen=practise&lang=en", **CALM)
    with widget.page.expect_download() as download:
        widget.press("[data-value=worksheet]")
    assert download.value.suggested_filename == "pasoapaso-panic-worksheet-en.html"
    download.value.save_as(tmp_path / "sheet.html")
    widget.page.goto((tmp_path / "sheet.html").as_uri())
    picture = Image.open(BytesIO(widget.page.locator("figure").first.screenshot())).convert("L")
    assert ImageStat.Stat(picture).mean[0] > 200  # of 255: it takes little ink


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


def test_an_ending_has_its_buttons_in_view_and_a_review_has_a_way_back_to_it(app):
    widget = app("?game=panic&screen=watch&players=6&seed=3&lang=es", **SHORT, **CALM)
    assert widget.press("end").settle().out_of_view(".ending button") == []
    widget = app("?game=zombies&screen=play&seed=3&quick=true&lang=es", **SHORT, **CALM)
    said = widget.play_until(".lit.risky", "my-turn").said
    assert widget.key("Home").press("end").said == said
