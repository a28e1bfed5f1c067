"""The experiments panel, worked through its controls, and its place in the app."""

import re
import subprocess
import sys
import time

import pandas as pd
import pytest
from ipywidgets import Button
from ipywidgets.widgets.widget import _instances

from rulesengine import PasoError, simulate
from rulesengine.core import REGISTRY
from tests.engine.games.pig import PIG
from tests.screens.visitor import Visitor
from widgets import App, Experiments, Stepper, compare
from widgets.components.experiments.comparison import Measure
from widgets.components.experiments.setting import ready_made


def inside(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from inside(child)


def control(panel, label, nth=0):
    return [each for each in inside(panel) if getattr(each, "description", "") == label][nth]


def press(panel, label):
    button = control(panel, label)
    assert isinstance(button, Button)
    assert not button.disabled
    button.click()


def text(panel):
    values = (getattr(each, "value", None) for each in list(inside(panel))[2:])  # after the style
    return re.sub(r"<[^>]+>", " ", " ".join(each for each in values if isinstance(each, str)))


def run(panel, games):
    control(panel, "Games per setting").value = games
    press(panel, "Run")
    return panel.wait()


def steppers(panel):
    return [each for each in inside(panel) if isinstance(each, Stepper)]


@pytest.fixture
def panel():
    panel = Experiments("en")
    yield panel
    panel.close()
    panel.wait()


def test_two_settings_give_what_simulate_gives_in_words_charts_and_rows(panel):
    control(panel, "Players", 1).label = "3"
    control(panel, "Spheres in a set", 1).label = "5"
    control(panel, "Seed").value = 7
    first, second = run(panel, 20)
    assert first == simulate("panic", 20, seed=7)
    assert second == simulate("panic", 20, seed=7, set_size=5)
    assert pd.DataFrame(second.rows()).shape == (60, 5)
    for words in ("B · Spheres in a set: 5", "unlikely to be luck", "Out of time", "Done: 40 of"):
        assert words in text(panel)


def test_another_language_changes_every_word_and_no_choice(panel):
    control(panel, "Game", 1).label = "Zombies!!!"
    control(panel, "Length of the game").label = "Quick"
    control(panel, "Army base").value = True
    results = run(panel, 2)
    assert results[1].settings.options["expansions"] == ("z2",)
    press(panel, "Open")
    for panel.lang in ("es", "both"):
        assert control(panel, "Duración de la partida").label == "Rápida"
        assert control(panel, "Base militar").value
        for words in ("Expansiones: Base militar", "Rondas de una partida", "muy pocas partidas"):
            assert words in text(panel)
        assert steppers(panel)[0].lang == "es"
        assert panel.results is results
    with pytest.raises(PasoError, match="no language called 'fr'"):
        panel.lang = "fr"


def test_stop_keeps_the_games_so_far_of_both_settings(panel):
    control(panel, "Games per setting").value = 10**9
    press(panel, "Run")
    time.sleep(0.2)
    press(panel, "Stop")
    first, second = panel.wait()
    assert first == simulate("panic", first.games, seed=1)
    assert f"Stopped after {first.games + second.games} of 20,000 games" in text(panel)
    assert not control(panel, "Run").disabled


def test_a_question_runs_at_once_and_takes_the_place_of_the_run_under_way(panel):
    control(panel, "Games per setting").value = 5000
    press(panel, "Run")
    control(panel, "Games per setting").value = 3
    control(panel, "What do you want to find out?").value = "panic-players"
    assert [len(each.settings.names) for each in panel.wait()] == [2, 3, 4, 5, 6]
    assert "How many survive" in text(panel)


def test_the_questions_cover_every_harder_option_and_ruling_switch():
    changed = {
        (name, value)
        for settings in ready_made(REGISTRY.values()).values()
        for each in settings
        for name, value in each.options.items()
        if value != each.box.usual_options[name]
    }
    switches = ("jokers", "blackout", "refill_first", "kept_twice", "gaps_first")
    assert changed >= {("set_size", 4), ("set_size", 5), *((name, False) for name in switches)}


@pytest.mark.parametrize("part", ["running.play", "panel.report"])
def test_a_failure_in_the_background_is_shown_and_logged(panel, monkeypatch, faults, part):
    monkeypatch.setattr(f"widgets.components.experiments.{part}", lambda *_: 1 / 0)
    run(panel, 2)
    assert "Something went wrong" in text(panel)
    assert faults[0].exc_info[0] is ZeroDivisionError
    assert not control(panel, "Run").disabled
    faults.clear()


def test_any_game_opens_by_its_seed_and_no_widget_is_left_behind():
    before = set(_instances)
    panel = Experiments("en")
    result = run(panel, 10)[1]
    control(panel, "Setting").index = 1
    counts = set()
    for control(panel, "Suggestions").index in (0, 2, 1):
        press(panel, "Open")
        counts.add(len(_instances))
    assert len(counts) == 1
    [stepper] = steppers(panel)
    assert len(stepper.game.settings.names) == 4
    assert stepper.game.end().state.round == max(result.lengths)
    control(panel, "Game").label = "Zombies!!!"
    control(panel, "Games per setting").value = 10_000
    press(panel, "Run")
    panel.close()
    assert panel.wait() == []  # and promptly
    assert set(_instances) <= before


def test_a_gap_is_clear_only_if_it_is_wider_than_luck():
    assert Measure(50, 44, 56).clearly_differs(Measure(60, 54, 66))  # though they overlap
    assert not Measure(58, 52, 64).clearly_differs(Measure(50, 44, 56))


def test_compare_takes_any_game_and_refuses_anything_else():
    told = repr(compare(simulate(PIG, 10, seed=1), simulate(PIG, 10, seed=2), lang="en"))
    assert "of the players end as" in told
    assert "survive" not in told
    for wrong in ([], ["panic"]):
        with pytest.raises(PasoError):
            compare(*wrong)


class Shown:
    """The app, displayed, as a browser would reach it."""

    def __init__(self, link="", place=None):
        self.app = App()
        view = self.app._repr_mimebundle_()[0]["application/vnd.jupyter.widget-view+json"]
        self.whole = _instances[view["model_id"]]
        if place:
            self.app._receive(self.app, {"action": "kept", "slot": "place", "text": place}, [])
        self.send("reloaded" if place else "hello", "en" + link)

    def reload(self):
        return Shown(place=self.app._session.nav.store.text("place"))

    def send(self, action, value="", **more):
        message = {"action": action, "value": value, "frame": self.app._frame["number"], **more}
        self.app._receive(self.app, message, [])

    @property
    def panel(self):
        below = self.whole.children[1]
        return None if below.layout.display == "none" else below.children[0]


def test_the_app_shows_the_panel_on_its_screen_only_and_in_its_language():
    shown = Shown("?lang=es")
    assert "tab-experiments" in shown.app._frame["regions"]["main"]
    assert shown.panel is None
    shown.send("tab-experiments")
    panel, reloaded = shown.panel, shown.reload()
    for action, lang in (("lang-both", "es"), ("lang-en", "en"), ("lang-both", "en")):
        shown.send(action)
        assert panel.lang == lang
    shown.send("home")
    assert shown.panel is None
    shown.send("tab-experiments")
    assert shown.panel is panel
    assert reloaded.panel.lang == "es"


def test_the_settings_the_results_and_an_opened_game_survive_a_reload():
    shown = Shown("?screen=experiments")
    control(shown.panel, "Spheres in a set", 1).label = "5"
    control(shown.panel, "Seed").value = 7
    results = run(shown.panel, 12)
    control(shown.panel, "Setting").index = control(shown.panel, "Suggestions").index = 1
    press(shown.panel, "Open")
    steppers(shown.panel)[0].cursor = 5
    control(shown.panel, "Games per setting").value = 99
    control(shown.panel, "Players").label = "6"

    def values(panel):
        return [
            each.value
            for each in inside(panel)
            if hasattr(each, "description")
            and hasattr(each, "value")
            and not isinstance(each.value, str)
        ]

    after = shown.reload()
    assert after.panel.wait() == results
    assert values(after.panel) == values(shown.panel)
    assert repr(steppers(after.panel)[0]) == repr(steppers(shown.panel)[0])
    assert after.reload().panel.wait() == results


def test_a_run_that_was_stopped_comes_back_with_the_games_that_it_had_played():
    shown = Shown("?screen=experiments")
    control(shown.panel, "Games per setting").value = 5000
    press(shown.panel, "Run")
    press(shown.panel, "Stop")
    results, after = shown.panel.wait(), shown.reload().panel
    assert after.wait() == results
    assert "Stopped after" in text(after)


def test_a_link_sets_the_first_setting():
    panel = Shown("?screen=experiments&game=zombies&players=12&expansions=z2").panel
    assert [control(panel, "Players", side).value for side in (0, 1)] == [12, 11]
    assert control(panel, "Army base").value


def test_a_host_with_no_room_for_the_panel_does_not_offer_it():
    visitor = Visitor.of_app("?screen=experiments")
    assert "no screen called 'experiments'" in visitor.text("[data-notice]")
    assert not visitor.has('[data-action="tab-experiments"]')


def test_matplotlib_is_imported_for_the_first_chart_and_pyplot_never():
    code = """if True:
        import sys
        from widgets import App
        app = App()
        app._repr_mimebundle_()
        for action in ("hello", "tab-experiments"):
            app._receive(app, {"action": action, "value": "en", "frame": 1}, [])
            assert not {"matplotlib", "numpy"} & set(sys.modules)
        app._panel._games.value = 1
        app._panel.run()
        app._panel.wait()
        assert "matplotlib" in sys.modules
        assert not {"matplotlib.pyplot", "pandas"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", code], check=True)
