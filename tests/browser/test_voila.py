"""The app, as the `pasoapaso` command serves it."""

import sys

import pytest
from playwright.sync_api import Error, expect

from rulesengine import Game
from scripts.harness import server, write_notebook
from tests.browser.driver import CALM, SIZES, Widget

WATCH, PLAY = "?game=panic&screen=watch&seed=90", "?game=panic&screen=play&seed=1"


@pytest.mark.quick
def test_a_newcomer_watches_a_whole_game_in_their_browsers_language(app):
    widget = app("?seed=90", locale="es-MX", **CALM).press("watch")
    assert widget.root.get_attribute("lang") == "es"
    game = Game("panic", seed=90, lang="es")
    while not game.over:
        widget.press("next")
        explanation = widget("[data-explanation]")
        said = explanation.locator(".what, .why").all_text_contents()  # a repeated why is folded
        assert game.next().explain() == " ".join(said)
        assert explanation.get_attribute("data-rule") == game.entry.rule
    expect(widget("[data-fate] b")).to_have_text(["Rescate", "Huida", "Rescate"])


def test_the_board_the_explanation_and_the_controls_are_in_view_together(app):
    widget = app(f"{WATCH}&players=6&lang=both", **CALM)
    widget.press(*["next-phase"] * 4, "auto", "auto", "next", "next", "next")
    for size in SIZES:
        widget.resize(*size)
        for part in (".seat[data-follow] .hand", ".what", "next", "auto", "start", "lang-en"):
            expect(widget(part).first, str(size)).to_be_in_viewport(ratio=0.9)


def test_the_longest_question_is_in_view_with_all_its_choices(app):
    # In this game a set has moved the marker off its square.
    widget = app("?screen=play&seed=2&players=6&lang=both", **CALM).press("end")
    assert widget("[data-choice]").count() == 6
    for size in SIZES:
        for choice in widget.resize(*size)("[data-choice]").all():
            expect(choice, str(size)).to_be_in_viewport(ratio=0.9)
        assert not widget.controls_overflow(), size


def test_ten_quick_presses_make_ten_steps_and_back_then_next_changes_nothing(app):
    widget = app(WATCH)
    widget("next").evaluate("(button) => { for (let n = 0; n < 10; n++) button.click(); }")
    expect(widget(".line[aria-current]")).to_have_attribute("data-value", "10")
    before = widget("[data-explanation]").inner_html()
    assert widget.press("back", "next")("[data-explanation]").inner_html() == before


def test_a_choice_that_is_clicked_twice_is_made_once(app):
    widget = app("?seed=1").press("unfold", '[data-value="1=person"]', "play", "end")
    first = widget.said
    # On a slow link, both clicks and a Next leave before any answer comes.
    widget.root.evaluate(
        """(root) => ["choose", "next", "choose"].forEach(
             (action) => root.querySelector(`[data-action=${action}]`).click())"""
    )
    widget.press("lang-en")
    expect(widget(".line").filter(has_text="swaps nothing")).to_have_count(1)
    assert widget.said != first


def test_a_double_click_on_a_token_picks_it_and_does_not_put_it_back(app):
    widget = app(PLAY).press("end")
    widget(".token").first.dblclick(delay=100)
    assert widget.press("lang-en")("choose").inner_text() == "Swap 1 token"


def test_an_illegal_touch_says_why_and_its_rule_opens_and_gives_the_focus_back(app):
    widget = app(PLAY).press("end", '[data-value="saw 0 head"]')
    expect(widget("[data-refusal]")).to_contain_text("can only swap tokens from their own hand")
    widget.press("[data-refusal] .chip")
    expect(widget("close-rule")).to_be_focused()
    widget.key("Escape")
    expect(widget("[data-refusal] .chip")).to_be_focused()


def test_auto_play_moves_by_itself(app):
    widget = app(WATCH).press("auto", "speed", "speed")
    expect(widget('.line[data-value="4"]')).to_be_attached()


def test_a_piece_that_moves_is_the_same_element_so_it_slides(app):
    widget = app(WATCH).press(*["next-phase"] * 6)
    marker = widget('[data-part="marker"] .slides').element_handle()
    before = marker.get_attribute("transform")
    widget.press("next-phase")
    assert marker.get_attribute("transform") != before
    assert marker.evaluate("(marker) => getComputedStyle(marker).transitionDuration") != "0s"
    widget.page.emulate_media(reduced_motion="reduce")
    assert marker.evaluate("(marker) => getComputedStyle(marker).transitionDuration") == "0s"


def test_names_show_as_typed(app):
    names = ['<b>Ñu & "Co"</b>', "{ $x }"]
    widget = app().press("unfold")
    for field, name in zip(widget("[data-field=name]").all(), names, strict=False):
        field.clear()
        field.press_sequentially(name)
    widget("watch").last.click()
    expect(widget(".seat h3")).to_have_text([*names, "Marta"])
    widget.press("next")
    for part in (".what", ".line"):
        expect(widget(part)).to_contain_text(", ".join(names))


def test_a_link_can_ask_for_the_dark_theme(app):
    widget = app("?theme=dark", color_scheme="light")
    expect(widget.root).to_have_class("paso dark")
    assert widget.faint_text() == []


def test_another_host_is_blocked_and_is_seen_by_the_tests(visit, app_address, troubles):
    elsewhere = app_address.replace("127.0.0.1", "localhost")  # our own server, by another name
    with pytest.raises(Error, match="ERR_NAME_NOT_RESOLVED"):
        visit(elsewhere)
    assert troubles.pop() == f"outside host: {elsewhere}"


def test_a_fault_shows_a_notice_keeps_the_game_and_is_seen_by_the_tests(visit, troubles, tmp_path):
    planted = "from rulesengine import Game\nGame.back = lambda game: 1 / 0"
    write_notebook(tmp_path / "faulty.ipynb", planted, "from widgets import App\nApp()")
    voila = [sys.executable, "-m", "voila", tmp_path / "faulty.ipynb", "--template=pasoapaso"]
    with server([*voila, "--Voila.ip=127.0.0.1"]) as address:
        widget = Widget(visit(address + WATCH + "&lang=es")).press("next", "back")
        expect(widget("[data-fault]")).to_contain_text("Tu partida está a salvo")
        assert "a screen failed" in troubles.pop()
        assert widget.press("next").said.startswith("El marcador empieza")
        widget.page.close()
