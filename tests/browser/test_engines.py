"""The app, a notebook's widgets and the static edition in Firefox and WebKit, beside Chromium."""

import os
import sys

import pytest
from selenium.webdriver.common.by import By

from rulesengine import Game
from rulesengine.teaching.course import find_course
from rulesengine.teaching.lessons import lessons_of
from scripts import lab
from scripts.harness import PASOAPASO, server, write_notebook
from tests.browser.culling import wait_until
from tests.browser.driver import CALM, Widget
from tests.browser.engines import NEEDS, Remote, engine
from tests.browser.tour import tour
from tests.test_site import build, hosting  # noqa: F401 (build is a fixture)

SAME_LUCK = "import secrets\nsecrets.randbelow = lambda limit: 7 % limit"
MAIN = """.bar .stage .board .talk .controls .strip .meter .seat .token .map .roster .panel .tray
    .card .dialog .cover .settings .sheet .entry .icon"""
# For each kind of thing on show, the size of the largest. Every drawing counts, by its place.
SIZES = f"""(root) => {{
  const sizes = {{}};
  const note = (name, part) => {{
    const {{ width, height }} = part.getBoundingClientRect();
    const [widest, tallest] = sizes[name] ?? [0, 0];
    if (part.checkVisibility()) sizes[name] = [Math.max(widest, width), Math.max(tallest, height)];
  }};
  for (const name of {MAIN.split()}) root.querySelectorAll(name).forEach((it) => note(name, it));
  for (const svg of root.querySelectorAll("svg:not(.world svg, svg svg, details svg)")) {{
    note(`svg in .${{svg.parentElement.closest("[class]").classList[0]}}`, svg);
  }}
  return sizes;
}}"""
WINDOWS = {"wide": (1280, 760), "phone": (390, 720)}


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """Of an app whose exercises are the same for every visitor."""
    folder = tmp_path_factory.mktemp("luck")
    (folder / "sitecustomize.py").write_text(SAME_LUCK, encoding="utf-8")
    with server(PASOAPASO, env=os.environ | {"PYTHONPATH": str(folder)}) as address:
        yield address


@pytest.fixture(params=NEEDS)
def driver(request, tmp_path):
    with engine(request.param, tmp_path) as driver:
        yield driver


def differences(ours, theirs):
    """Text wraps in its own way in each, so a quarter, or two lines, is no difference."""
    for name in ours.keys() | theirs.keys():
        pair = zip(ours.get(name, (0, 0)), theirs.get(name, (0, 0)), strict=True)
        slack = 4 if "svg" in name or name == ".icon" else 48
        if any(abs(one - other) > max(slack, one / 4) for one, other in pair):
            yield f"{name}: {theirs.get(name)}, and in Chromium {ours.get(name)}"


def test_a_drawing_that_one_engine_blows_up_is_a_difference():
    assert list(differences({"svg in .panel": (28, 28)}, {"svg in .panel": (172, 172)}))
    assert not list(differences({".talk": (300, 180)}, {".talk": (290, 200)}))


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("game", ["panic", "zombies"])
def test_every_screen_has_the_same_sizes_as_in_chromium(address, visit, game, window, tmp_path):
    link, size, found = f"{address}?game={game}&lang=es&seed=3", WINDOWS[window], {}
    widget = Widget(visit(link, *size, **CALM))
    expected = [widget.settle().evaluate(SIZES) for _ in tour(widget, game)]
    widget.page.close(run_before_unload=True)
    for name in NEEDS:
        with engine(name, tmp_path / name) as driver:
            remote = Remote(driver, link, size)
            for number, (screen, sizes) in enumerate(
                zip(tour(remote, game), expected, strict=True)
            ):
                faults = [*differences(sizes, remote.settle().evaluate(SIZES))]
                faults += remote.layout_faults(may_scroll=True)
                if faults or os.environ.get("PASOAPASO_PICTURES"):
                    driver.picture(tmp_path / f"{name}-{number}.png")
                for fault in faults:
                    found.setdefault(
                        (name, fault.split(":")[0]), f"{name} {number} {screen}: {fault}"
                    )
    assert not found, "\n".join(found.values())


def learn_the_first_lesson(remote):
    lesson = next(iter(lessons_of(find_course("panic")).values()))
    remote.press("tab-learn", ".course .primary")
    while remote.has("[data-stage=watch]"):
        remote.press(".controls .primary")
    while not remote.has("[data-verdict]"):
        remote.press("[data-choice]" if remote.has("[data-choice]") else ".controls .primary")
    remote.press('[data-value="predict"]', "answer")
    assert remote.has("[data-verdict]")
    assert remote.has(f"[data-lesson='{lesson.id}']")


def play_reload_save_and_open(remote, home):
    remote.press("home", "play", "next", "next")
    said = remote.said
    assert remote.reload().said == said
    remote.press("download")
    wait_until(lambda: any(each.stat().st_size for each in home.glob("pasoapaso-*.json")))
    (path,) = home.glob("pasoapaso-*.json")
    game = Game.load(path)
    assert said in game.explain(lang="es")
    game.next().save(path)
    remote.press("home").doing(lambda: remote("[data-upload=open]")[0].send_keys(str(path)))
    assert remote.press("replace-game").said in game.explain(lang="es")
    assert remote.play_to_the_end(onward="end") > 3
    remote.press("home", "[data-action=game][data-value=zombies]", "unfold")
    remote.doing(lambda: remote("[data-field=seed]")[0].send_keys("2"))
    assert remote.press("play").play_to_the_end(onward="my-turn") > 10


def test_the_app(driver, address, tmp_path):
    remote = Remote(driver, address + "?lang=es&players=2&set_size=5")
    learn_the_first_lesson(remote)
    play_reload_save_and_open(remote, tmp_path)
    is_safaris_kin = "Apple" in driver.execute_script("return navigator.vendor")
    assert remote.press("home").shows(".fleeting") == is_safaris_kin


def test_the_static_edition(driver, build, tmp_path):  # noqa: F811
    with hosting(build(tmp_path / "site")) as host:
        remote = Remote(driver, host.address + "?lang=es&players=2&set_size=5")
        learn_the_first_lesson(remote)
        play_reload_save_and_open(remote, tmp_path)


def test_a_notebooks_widgets(driver, tmp_path):
    start = "from rulesengine import Game\nfrom widgets import *\n"
    fight = 'Game.situation("zombies", players=[{"lives": 1}], zombies=[(0, 0)], dice=[2])'
    question = f'Question({fight}, en="Stay alive.", answer=("shoot", 2))'
    write_notebook(tmp_path / "a.ipynb", start + 'Stepper(Game("panic", seed=90, lang="en").go(7))')
    write_notebook(tmp_path / "b.ipynb", start + question)
    command = [sys.executable, "-m", "jupyterlab", "--allow-root", "--ip=127.0.0.1"]
    env = os.environ | lab.variables(tmp_path / "settings")

    def run(name):
        driver.get(f"{address}lab/workspaces/{name}/tree/{name}.ipynb?token={lab.TOKEN}")
        wait_until(lambda: driver.execute_script(f"return {lab.KERNEL_IS_IDLE}"))
        driver.execute_script("jupyterapp.commands.execute('notebook:run-all-cells')")
        return Remote(driver)

    with server(command, cwd=tmp_path, env=env) as address:
        assert run("a").press("next").said == "Round 1 begins."
        driver.execute_script(
            "onbeforeunload = null; jupyterapp.commands.execute('docmanager:save')"
        )
        wait_until(lambda: not driver.find_elements(By.CSS_SELECTOR, ".jp-mod-dirty"))
        assert run("b").press("[data-choice^=shoot]").has("[data-verdict=right]")
