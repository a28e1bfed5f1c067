"""The project beside Colab's versions of its libraries. Colab's own front end is not tried."""

import json
from ast import literal_eval

import pytest
import requests
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from playwright.sync_api import expect

import widgets
from scripts.harness import ROOT, running, server, write_notebook
from scripts.tabs import Tab
from tests.browser.driver import CALM, Widget
from tests.browser.environments import Environment, pythons, uv

PINS = ROOT / "tests" / "browser" / "colab.txt"
VIEW = "application/vnd.jupyter.widget-view+json"
START = """
from ipywidgets import IntSlider, link
from rulesengine import Game, PasoError, simulate
from widgets import *
game = Game("panic", seed=90).until("dice")
clocks = Game.situation("panic", phase="resolve", players=[{"hand": "clock clock red"}])
"""
# All that anywidget asks of Colab.
STAND_IN = """
import sys, types
output = sys.modules["google.colab.output"] = types.ModuleType("output")
output._widgets = types.SimpleNamespace(_installed_url=None)
output.enable_custom_widget_manager = lambda: setattr(output._widgets, "_installed_url", "manager")
"""
FOR_COLAB = {VIEW: {"colab": {"custom_widget_manager": {"url": "manager"}}}}
ARGUMENTS = {
    "App": "",
    "ClassReport": repr(str(ROOT / "tests/teaching/progress-format-2.json")),
    "Exercises": '"zombies", seed=1',
    "LanguageSwitch": "",
    "Lesson": '"panic", "goal"',
    "Question": 'clocks, en="Where does the marker end up?", about="marker"',
    "Quiz": '"panic", count=2, seed=1',
    "Rules": '"zombies"',
}


@pytest.fixture(scope="module")
def colab(tmp_path_factory):
    """The project comes second and unconstrained, as it does there."""
    version = max(each for each in pythons() if each <= (3, 13))  # the pins have no later wheels
    environment = Environment(tmp_path_factory.mktemp("colab"), version)
    environment.install("-r", PINS)
    environment.install("--reinstall-package=pasoapaso", ROOT)
    return environment


class Kernel:
    def __init__(self, client):
        self._client = client

    def _answers(self, asked):
        answers = []
        while True:
            message = self._client.get_iopub_msg(timeout=90)
            if message["parent_header"].get("msg_id") == asked:
                content = message["content"]
                assert message["msg_type"] != "error", "\n".join(content["traceback"])
                assert content.get("name") != "stderr", content["text"]
                if content.get("execution_state") == "idle":
                    return answers
                answers.append(content)

    def run(self, code):
        """The cell's outputs."""
        return [each for each in self._answers(self._client.execute(code)) if "metadata" in each]

    def value(self, code):
        return literal_eval(self.run(code)[-1]["data"]["text/plain"])

    def press(self, name, action, value=""):
        """The frame that answers it."""
        comm, frame = self.value(f"{name}.model_id, {name}._frame['number']")
        data = {"method": "custom", "content": {"action": action, "value": value, "frame": frame}}
        message = self._client.session.msg("comm_msg", {"comm_id": comm, "data": data})
        self._client.shell_channel.send(message)
        answers = self._answers(message["msg_id"])
        states = [each["data"]["state"] for each in answers if each.get("comm_id") == comm]
        return [state["_frame"] for state in states if "_frame" in state][-1]


@pytest.fixture(scope="module")
def kernel(colab, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "colab").mkdir()
    argv = [str(colab.programs / "python"), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    (home / "colab" / "kernel.json").write_text(json.dumps({"argv": argv}), encoding="utf-8")
    specs = KernelSpecManager(kernel_dirs=[str(home)])
    manager = KernelManager(kernel_name="colab", kernel_spec_manager=specs)
    manager.start_kernel(cwd=home, env=english(colab, home))
    client = manager.client()
    try:
        client.start_channels()
        client.wait_for_ready(90)
        (started := Kernel(client)).run(STAND_IN + START)
        yield started
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def english(colab, home):
    return colab.variables(home) | {"LC_ALL": "C.UTF-8", "IPYTHONDIR": str(home / "ipython")}


def test_installing_replaces_nothing(colab):
    pins = {each for each in PINS.read_text(encoding="utf-8").splitlines() if each[0] != "#"}
    assert pins - set(uv("pip", "freeze", "--python", colab.folder).splitlines()) == set()


@pytest.mark.parametrize("name", sorted({*widgets.__all__} - {"Experiments", "compare"}))
def test_a_widget_displays_with_its_words_and_answers_a_press(kernel, name):
    (output,) = kernel.run(f"widget = {name}({ARGUMENTS.get(name, 'game')})\nwidget")
    assert {VIEW, "text/html", "text/plain"} <= output["data"].keys()
    assert output["data"]["text/plain"] == kernel.value("repr(widget)")
    assert output["metadata"] == FOR_COLAB
    assert kernel.press("widget", "hello", "en")["whole"]
    frame = kernel.press("widget", "lang-es")
    assert (frame["lang"], kernel.value("widget.lang")) == ("es", "es")
    assert not frame.get("fault")
    (closed,) = kernel.run("widget.close()\nwidget")
    assert VIEW not in closed["data"]


def test_the_experiments_display_and_run(kernel):
    (output,) = kernel.run('panel = Experiments("en")\npanel')
    assert output["data"][VIEW]["model_id"] == kernel.value("panel.model_id")
    assert output["data"]["text/plain"] == kernel.value("repr(panel)")
    assert output["metadata"] == FOR_COLAB
    assert kernel.value("panel._seed.description_tooltip")
    played = "panel._games.value = 5\npanel.run()\n[each.games for each in panel.wait()]"
    assert kernel.value(played) == [5, 5]
    (closed,) = kernel.run("panel.close()\npanel")
    assert VIEW not in closed["data"]


def test_a_comparison_displays(kernel):
    words, charts = kernel.run('compare(simulate("panic", 5, 2), simulate("panic", 5, 3))')
    assert words["data"].keys() == {"text/html", "text/plain"}
    assert charts["data"].keys() == {"image/png", "text/plain"}


def test_traits_link_both_ways(kernel):
    (output,) = kernel.run('board = Board(Game("panic", seed=90))\nboard')
    assert output["data"]["image/svg+xml"].startswith("<svg")
    kernel.run("""
controls, slider, phases = Controls(board.game), IntSlider(max=500), []
link((slider, "value"), (board, "cursor"))
board.observe(lambda change: phases.append(change["new"]), "phase")
slider.value = 8""")
    assert kernel.value("controls.cursor, controls.round, phases") == (8, 1, ["swap"])
    kernel.press("controls", "next")
    assert kernel.value("slider.value") == 9


@pytest.mark.parametrize("wrong", ["lang = 'fr'", "cursor = -1", "game = 3", "round = 2"])
def test_a_bad_value_raises_our_error_and_that_of_traitlets(kernel, wrong):
    assert kernel.value(f"""
from traitlets import TraitError
both = False
try:
    Stepper(game).{wrong}
except PasoError as error:
    both = isinstance(error, TraitError)
both""")


@pytest.fixture(scope="module")
def room(colab, tmp_path_factory):
    home = tmp_path_factory.mktemp("room")
    command = [colab.programs / "pasoapaso", "--visitors=1"]
    with running(command, cwd=home, env=english(colab, home)) as started:
        yield started


def test_the_command_keeps_its_guard_and_its_cap_and_says_what_is_lost(room, tmp_path):
    with Tab(room.address) as tab:
        tab.open_app("?screen=watch&lang=es")
        tab.post("execute_request", {"code": f"open({str(tmp_path / 'ran')!r}, 'w')", "silent": 0})
        assert "muñeco" in "".join(tab.press("next")["regions"].values())
        assert list(tmp_path.iterdir()) == []
        assert requests.get(room.address, timeout=90).status_code == 503
    _, warning = room.output().splitlines()
    assert "is not encrypted" in warning


def test_the_app_is_drawn_with_its_experiments(room, visit, troubles):
    page = visit(room.address + "?screen=experiments", **CALM)
    panel = page.locator(".paso-experiments")
    panel.get_by_label("Games per setting").fill("5")
    page.keyboard.press("Tab")
    panel.get_by_role("button", name="Run").click()
    expect(panel.locator("figure svg")).to_have_count(2)
    panel.get_by_role("button", name="Open").click()
    assert Widget(page, 1).press("next").has("[data-explanation]")
    # The stock controls of version 7 ask for MathJax 2, once they are drawn.
    troubles[:] = [each for each in troubles if "reading 'Queue'" not in each]


def test_widgets_are_drawn_and_linked_in_the_classic_notebook(colab, visit, tmp_path):
    slider = 'slider = IntSlider(max=500)\nlink((words, "cursor"), (slider, "value"))\nslider'
    town = 'Board(Game("zombies", seed=1))'
    cells = ("Stepper(game)", "words = Explanation(game)\nwords", slider, "App()", town)
    write_notebook(tmp_path / "a.ipynb", START, *cells)
    command = [colab.programs / "jupyter-notebook", "--allow-root", "--ip=127.0.0.1"]
    with server(command, cwd=tmp_path, env=english(colab, tmp_path)) as address:
        page = visit(f"{address}notebooks/a.ipynb?token=secret", strict=False, **CALM)
        page.wait_for_function(
            "window.Jupyter?.notebook?.kernel?.info_reply.status && !!Jupyter.WidgetManager"
        )
        page.evaluate("Jupyter.notebook.execute_all_cells()")
        expect(page.locator("[data-pasoapaso][data-frame]")).to_have_count(4, timeout=90_000)
        stepper, words, app, board = (Widget(page, nth) for nth in range(4))
        # This page's own styles would whiten the buttons' labels and shrink the map to nothing.
        assert stepper.faint_text() == []
        assert board(".world svg").first.bounding_box()["width"] > 0
        stepper.press("start", "next")
        expect(page.locator(".widget-readout")).to_have_text("1")
        expect(words(".what")).to_contain_text("each have a dummy")
        assert app.press("unfold", "watch", "next").has("[data-explanation]")
        page.close()
