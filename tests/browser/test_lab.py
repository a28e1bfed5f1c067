"""The widgets in JupyterLab, as `pasoapaso notebooks` opens it."""

import json
import os

import pytest
from playwright.sync_api import expect

from scripts.harness import PASOAPASO, server, write_notebook
from tests.browser.driver import CALM, Widget

TOKEN = "test-token"
START = "from rulesengine import Game\nfrom widgets import Stepper\n"


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    home, folder = tmp_path_factory.mktemp("home"), tmp_path_factory.mktemp("notebooks")
    settings = {
        "notebook-extension/tracker": {"windowingMode": "none"},
        "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    }
    for plugin, values in settings.items():
        path = home / "lab" / "user-settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(values), encoding="utf-8")
    config = {"LabApp": {"expose_app_in_browser": True, "news_url": None}}
    (home / "jupyter_lab_config.json").write_text(json.dumps(config), encoding="utf-8")
    env = os.environ | {"JUPYTER_CONFIG_DIR": str(home), "JUPYTER_TOKEN": TOKEN}
    with server([*PASOAPASO, "notebooks", folder], env=env) as address:
        yield address, folder


@pytest.fixture
def run_notebook(lab, visit, request):
    address, folder = lab

    def run(*cells, path=None):
        name = request.node.originalname
        if path is None:
            write_notebook(folder / (path := f"{name}.ipynb"), *cells)
        url = (
            f"{address}lab/workspaces/{request.node.name.strip(']').replace('[', '-')}/tree/{path}"
        )
        page = visit(f"{url}?token={TOKEN}", 1400, 1000, strict=False, **CALM)
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
        )
        command(page, "notebook:run-all-cells")
        return page

    return run


def command(page, name, **args):
    page.evaluate(
        "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }", [name, args]
    )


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
    page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 2")
    command(page, "notebook:run-cell")  # a new view, made after a frame that held only changes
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


def test_the_tour_runs_and_its_stock_controls_drive_the_parts(run_notebook):
    page = run_notebook(path="es/panic.ipynb")
    expect(page.locator("[data-pasoapaso][data-frame]")).to_have_count(14, timeout=90_000)
    assert Widget(page, 2).said.startswith("¡Ana saca un 6")
    explanation = Widget(page, 12)
    page.locator(".widget-toggle-buttons button").nth(1).click()
    readout = page.locator(".widget-readout")
    readout.fill("8")
    readout.press("Enter")
    expect(explanation(".what")).to_have_text("Round 1 begins.")
    expect(page.locator(".jp-OutputArea [data-mime-type*='stderr']")).to_have_count(0)
