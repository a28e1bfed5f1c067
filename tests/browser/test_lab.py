"""The widgets in JupyterLab, as `pasoapaso notebooks` opens it."""

import os
from itertools import product

import pytest
from playwright.sync_api import expect

from scripts.harness import PASOAPASO, server, write_notebook
from scripts.lab import TOKEN, command, run_cell, variables, wait_for_the_kernel
from tests.browser.driver import CALM, Widget
from tests.browser.room import ROOM, check_room

START = "from rulesengine import Game\nfrom widgets import *\n"

LINKED = """
from ipywidgets import IntSlider, ToggleButtons, VBox, link
from rulesengine import Game
from widgets import Explanation

explanation = Explanation(Game("panic", seed=90))
slider, language = IntSlider(17), ToggleButtons(options=["es", "en"])
link((slider, "value"), (explanation, "cursor"))
link((language, "value"), (explanation, "lang"))
VBox([slider, language, explanation])
"""


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    home, folder = tmp_path_factory.mktemp("home"), tmp_path_factory.mktemp("notebooks")
    env = os.environ | variables(home)
    with server([*PASOAPASO, "notebooks", folder], env=env) as address:
        yield address, folder


@pytest.fixture
def run_notebook(lab, visit, request):
    address, folder = lab

    def run(*cells, path=None, size=(1400, 1000), before=lambda page: None):
        name = request.node.originalname
        if path is None:
            write_notebook(folder / (path := f"{name}.ipynb"), *cells)
        url = (
            f"{address}lab/workspaces/{request.node.name.strip(']').replace('[', '-')}/tree/{path}"
        )
        page = visit(f"{url}?token={TOKEN}", *size, strict=False, **CALM)
        wait_for_the_kernel(page)
        before(page)
        command(page, "notebook:run-all-cells")
        return page

    return run


def test_a_whole_game_is_played_by_clicks(run_notebook):
    game = 'Game("panic", 2, 1, bots=[None, "random"], mode="last", set_size=5)'
    assert Widget(run_notebook(f"{START}Stepper({game})")).play_to_the_end() > 5


def test_arrow_keys_step_the_game_and_leave_the_notebook_alone(run_notebook):
    page = run_notebook(f'{START}Stepper(Game("panic", seed=90))', "1", "2")
    widget = Widget(page).press("next")

    def notebook():
        return page.evaluate(
            """() => { const { activeCellIndex, widgets } = jupyterapp.shell.currentWidget.content;
                       return [activeCellIndex, widgets.map((cell) => cell.model.type)]; }"""
        )

    before = notebook()
    widget.key("Shift+ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft")
    assert widget.said == "Nobody has a set."
    for key in ("ArrowDown", "b", "m"):  # in Lab: next cell, new cell, make it Markdown
        page.keyboard.press(key)
    assert widget.key("Home").said.startswith("Your goal")
    assert notebook() == before


def test_a_move_made_before_a_view_exists_shows_and_two_views_agree(run_notebook):
    page = run_notebook(
        f'{START}game = Game("panic", seed=90)\nstepper = Stepper(game)\ngame.go(7)',
        "display(stepper)\ngame.next();",
        "stepper",
    )
    first, second = Widget(page, 0), Widget(page, 1)
    for view in (first, second):
        expect(view(".what")).to_have_text("Round 1 begins.")
    first.press("next")
    run_cell(page, 2)  # a new view, made after a frame that held only changes
    for view in (first, Widget(page, 1)):
        expect(view(".what")).to_have_text("Nobody has a set.")
        expect(view(".seat")).to_have_count(3)


def test_text_has_contrast_in_both_themes(run_notebook):
    page = run_notebook(f'{START}Stepper(Game("panic", seed=90).until("dice"))')
    widget = Widget(page)
    for theme, classes in (("Dark", "paso dark"), ("Light", "paso")):
        command(page, "apputils:change-theme", theme=f"JupyterLab {theme}")
        expect(widget.root).to_have_class(classes)
        assert widget.faint_text() == []


def test_stock_controls_drive_the_parts(run_notebook):
    page = run_notebook(LINKED)
    explanation = Widget(page)
    page.locator(".widget-toggle-buttons button").nth(1).click()
    readout = page.locator(".widget-readout")
    readout.fill("8")
    readout.press("Enter")
    expect(explanation(".what")).to_have_text("Round 1 begins.")
    expect(page.locator(".jp-OutputArea [data-mime-type*='stderr']")).to_have_count(0)


def test_every_widget_has_room_in_every_stock_container(run_notebook):
    check_room(run_notebook(*ROOM))


def test_a_stepper_rebuilt_from_stock_boxes_plays_a_game(run_notebook):
    page = run_notebook(
        f"{START}from ipywidgets import HBox, VBox\n"
        'g = Game("panic", 2, 1, bots=[None, "random"], mode="last", set_size=5)\n'
        "VBox([HBox([Board(g), VBox([Explanation(g), Odds(g)])]), Controls(g), Log(g)])"
    )
    board, words, odds, controls, log = (Widget(page, n) for n in range(5))
    controls.press("end")
    board.press('[data-action=touch][data-value^="token 0"]')
    expect(odds("[data-odds] h3")).to_have_text("If you swap that token")
    board.press("[data-choice^=swap]")
    expect(log(".line[aria-current]")).to_contain_text("Ana swaps")
    expect(words(".what")).to_contain_text("Ana swaps")


def test_a_brief_stepper_fits_a_laptop_under_a_paragraph(run_notebook):
    steppers = (
        f'Stepper(Game("{name}", seed=5, bots=[None, "careful", "careful"]).end(), '
        f'lang="{lang}", header=False, log=False)'
        for name, lang in (("panic", "es"), ("zombies", "both"))
    )
    page = run_notebook(START, *steppers, size=(1366, 650))
    room = page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
    for widget in (Widget(page, 0), Widget(page, 1)):
        assert widget.root.bounding_box()["height"] < room - 120
        assert widget(".stage").bounding_box()["height"] > 300
        assert not widget.controls_overflow()


def test_no_label_spills_or_comes_twice(run_notebook):
    games = 'Game("panic")', 'Game("zombies", bots=[None, "careful", "careful"])'
    page = run_notebook(
        START, *(f'Stepper({each}, "both")' for each in games), f"Board({games[1]})"
    )
    extra = Widget(page, 2)(".extra")
    extra.scroll_into_view_if_needed()  # JupyterLab leaves cells out of view undrawn
    expect(extra).to_have_text("Cards", use_inner_text=True)
    for widget, width in product((Widget(page, 0), Widget(page, 1)), range(360, 1450, 30)):
        widget.root.evaluate("(root, width) => root.style.width = `${width}px`", width)
        assert not widget.controls_overflow(), width


def test_a_cell_that_is_run_again_leaves_no_widget_that_draws(run_notebook):
    def listen(page):
        page.evaluate(
            """window.heard = [];
               jupyterapp.shell.currentWidget.sessionContext.iopubMessage.connect(
                 (_, { content }) => content.data?.state?._frame && heard.push(content.comm_id))"""
        )

    page = run_notebook(
        f'{START}game = Game("panic", seed=90)', "Stepper(game)", "game.go(8);", before=listen
    )
    for _ in range(5):
        Widget(page).press("next")
        run_cell(page, 1)
    widget = Widget(page).press("start")
    expect(widget("start")).to_be_disabled()  # an earlier frame may answer the view's greeting
    page.evaluate("heard.length = 0")
    run_cell(page, 2)
    expect(widget(".what")).to_have_text("Round 1 begins.")
    assert page.evaluate("heard.length") == 1


def test_one_view_goes_on_when_another_of_the_same_widget_has_gone(run_notebook):
    first = f'{START}game = Game("panic", seed=90)\nwords = Explanation(game)\nwords'
    page = run_notebook(first, "words", "game.go(8);", "game.go(0);")
    Widget(page, 1)
    page.evaluate("jupyterapp.shell.currentWidget.content.widgets[1].model.outputs.clear()")
    run_cell(page, 2)
    expect(Widget(page)(".what")).to_have_text("Round 1 begins.")


def test_a_widget_whose_script_loads_late_still_follows_its_game(run_notebook):
    """anywidget allows a script two seconds, which a busy machine may not manage."""
    hurry = """() => { const timeout = AbortSignal.timeout.bind(AbortSignal);
                       AbortSignal.timeout = (ms) => timeout(ms === 2000 ? 0 : ms);
                       const address = URL.createObjectURL;
                       URL.createObjectURL = (blob) => address(new Blob(
                         ["await new Promise((done) => setTimeout(done, 300));", blob], blob)); }"""
    page = run_notebook(
        f'{START}from threading import Timer\ngame = Game("panic", seed=90)\nExplanation(game)',
        "Timer(1, game.go, [8]).start()",
        before=lambda page: page.evaluate(hurry),
    )
    expect(Widget(page)(".what")).to_have_text("Round 1 begins.")


def test_the_app_leaves_the_address_alone(run_notebook):
    page = run_notebook(f"{START}App()")
    address = (app := Widget(page)).page.url
    app.press("watch", "next", "tab-rules")
    assert page.url == address
