"""Everyone can use it: with a finger, with the keyboard alone, and with a screen reader."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.driver import CALM, PHONE, SMALL_TARGETS
from tests.browser.tour import tour

SHORT_PANIC = "?game=panic&screen=play&seed=1&players=2&mode=easy&set_size=5"


@pytest.mark.parametrize(("game", "lang"), [("panic", "es"), ("zombies", "both")])
def test_every_screen_passes_axe_in_both_themes_and_suits_a_finger(app, axe, game, lang):
    widget, found = app(f"?game={game}&lang={lang}&seed=3", **PHONE), {}
    for screen in tour(widget, game):
        faults = ["scrolls sideways"] * widget.scrolls_sideways()
        for scheme, size in (("light", (1280, 760)), ("dark", (360, 660))):
            widget.page.emulate_media(color_scheme=scheme)
            assert ("dark" in widget.resize(*size).root.get_attribute("class")) == (
                scheme == "dark"
            )
            faults += axe(widget.page) + widget.faint_text() + widget.root.evaluate(SMALL_TARGETS)
        found |= dict.fromkeys(faults, screen)
    assert found == {}

    widget("[data-autofocus]").evaluate(
        "(it) => { it.style.cssText = 'color: var(--accent); min-height: 0; height: 30px'; }"
    )
    assert all([widget.faint_text(), widget.root.evaluate(SMALL_TARGETS)])  # the measures can fail
    widget("[data-autofocus]").evaluate("(it) => it.replaceChildren()")
    assert axe(widget.page)[0].startswith("button-name")


def test_a_whole_game_of_panic_is_played_by_touch_on_a_phone(app):
    widget = app(SHORT_PANIC, **PHONE)
    assert widget.play_to_the_end(onward="end") > 10
    assert not widget.scrolls_sideways()


def test_a_whole_game_of_zombies_with_expansions_is_played_by_touch_on_a_phone(app):
    widget = app("?game=zombies&seed=2", **PHONE).press("unfold")
    widget.press('[data-value="expansions=z2"]', '[data-value="expansions=z4"]')
    widget.press("play").play_until('[data-choice="draw z4"]')
    for pile in widget("[data-action=choose]").all():
        expect(pile).to_be_in_viewport(ratio=1)
    assert widget.play_to_the_end(onward="my-turn") > 15
    expect(widget("[data-fate=escaped]").first).to_be_visible()
    assert not widget.scrolls_sideways()


def tab_to(page, control):
    """Forwards or backwards, whichever way it lies."""
    control = control.element_handle()
    for _ in range(100):
        place = control.evaluate("(it) => it.compareDocumentPosition(document.activeElement)")
        if place == 0:
            return
        page.keyboard.press("Shift+Tab" if place & 4 else "Tab")
    raise AssertionError("Tab never gets there")


@pytest.mark.parametrize(
    "link", ["?game=panic&seed=1&players=2&set_size=5", "?game=zombies&seed=2"]
)
def test_a_whole_game_is_played_by_keyboard_alone(app, link):
    widget, random, made = app(link, **CALM), Random(1), 0
    tab_to(widget.page, widget("play"))
    widget.key("Enter")
    while not widget.has("[data-ending]"):
        if count := widget("[data-choice]").count():
            widget.page.keyboard.press("ArrowDown")
            tab_to(widget.page, widget("[data-choice]").nth(random.randrange(min(count, 4))))
            made += 1
        widget.key(random.choice(["Enter", "Space"]) if count else "End")
        assert made < 400
    assert made > 10


def test_the_focus_goes_onward_when_its_button_goes_or_becomes_another(app):
    widget = app("?screen=learn", **CALM)
    widget(".course .primary").focus()
    widget.key("Enter")
    while widget.has("[data-stage=watch]"):
        expect(widget(".controls .primary")).to_be_focused()
        widget.key("Enter")
    expect(widget(".controls .primary")).to_have_text("Start")
    expect(widget(".controls .primary")).to_be_focused()


def test_a_phone_shows_both_hands_that_a_question_compares(app):
    widget = app("?screen=learn", **PHONE).press(".course .primary", '[data-value="predict"]')
    assert widget(".token").count() == 10
    for token in widget(".token").all():
        expect(token).to_be_in_viewport(ratio=0.9)


def test_an_explanation_is_announced_in_its_language(app):
    widget = app("?game=panic&screen=watch&seed=90&lang=es", **CALM)
    live = widget("[aria-live=polite]").element_handle()
    spoken = """(live) => [...live.querySelectorAll(".what")]
                  .map((text) => [text.closest("[lang]").lang, text.textContent])"""
    widget.press("next", "next-phase", "back", "start", "next")
    assert live.evaluate("(live) => live.isConnected")  # a new region would announce nothing
    assert [(lang, text[:6]) for lang, text in live.evaluate(spoken)] == [("es", "Juegan")]
    expect(widget.page.locator("html")).to_have_attribute("lang", "es")
    widget.press("lang-en", "lang-both")
    assert [lang for lang, _ in live.evaluate(spoken)] == ["en", "es"]
    expect(widget.page.locator("html")).to_have_attribute("lang", "en")
