"""The widgets, as a notebook uses them."""

import pytest
from ipywidgets import DOMWidget, IntSlider, ToggleButtons, VBox, link

import widgets
from rulesengine import Game, simulate
from widgets import (
    App,
    Board,
    Exercises,
    Experiments,
    Explanation,
    Lesson,
    PhaseStrip,
    Stepper,
    compare,
)

from .facts import SAMPLES, read_json

VIEWS = [Stepper, Board, PhaseStrip, Explanation]
IDS = read_json(SAMPLES / "ids.json")


def test_the_public_names():
    public = [App, Exercises, Experiments, Lesson, compare, *VIEWS]
    assert {each.__name__ for each in public} <= {*widgets.__all__}


@pytest.mark.parametrize("name", ["panic", "zombies"])
def test_a_game_displays_as_a_picture(name):
    assert "<svg" in Game(name, seed=1).go(10)._repr_svg_()


@pytest.mark.parametrize("kind", VIEWS)
@pytest.mark.parametrize("name", ["panic", "zombies"])
def test_a_views_traits_link_to_stock_controls(name, kind):
    game = Game(name, seed=90, lang="es").go(5)
    view, other = kind(game=game, lang="en"), kind(game)
    assert (view.lang, other.lang, kind(game, "both").lang, view.cursor) == ("en", "es", "both", 5)
    assert repr(view) != repr(other)
    slider, language = IntSlider(value=17), ToggleButtons(options=["es", "en", "both"])
    link((slider, "value"), (view, "cursor"))
    link((language, "value"), (view, "lang"))
    assert (game.cursor, other.cursor, repr(view)) == (17, 17, repr(other))
    game.back()
    assert slider.value == 16
    assert VBox([slider, view]).children[1] is view


def test_the_cursor_stops_at_a_persons_choice():
    game = Game("panic", seed=1, bots=None)
    stepper = Stepper(game, cursor=1, layout={"width": "500px"})
    assert (game.cursor, stepper.layout.width) == (1, "500px")
    stepper.cursor = 500
    assert stepper.cursor == game.cursor == Game("panic", seed=1, bots=None).end().cursor


def test_the_app():
    assert isinstance(App(), DOMWidget)
    assert (App("es").lang, App(lang="both").lang) == ("es", "both")


def test_a_lesson_and_exercises():
    assert repr(Lesson("panic", "goal", "es")) != repr(Lesson("panic", "goal", "en"))
    assert Lesson(game="zombies", lesson="jeep", lang="es", seed=1).lang == "es"
    drill = Exercises(game="zombies", rule="chase", lang="en", kind="touch", seed=1)
    assert repr(drill) == repr(Exercises("zombies", "chase", "en", kind="touch", seed=1))
    kinds = ("predict", "touch", "referee")
    assert len({repr(Exercises("panic", kind=kind, seed=1)) for kind in kinds}) == 3


@pytest.mark.slow
@pytest.mark.parametrize("game", IDS)
def test_every_lesson_and_every_practised_rule_opens_by_its_id(game):
    lessons = IDS[game]["lessons"]
    assert len({repr(Lesson(game, lesson)) for lesson in lessons}) == len(lessons)
    for rule in IDS[game]["practised"]:
        assert Exercises(game, rule, "es", seed=1).lang == "es"


@pytest.mark.slow
def test_the_experiments_panel():
    panel = Experiments(lang="es")
    assert (panel.lang, panel.results) == ("es", [])
    panel.lang = "en"
    panel.run()
    first, second = panel.wait()
    assert panel.results == [first, second]
    assert first.games == second.games == 300
    panel.run()
    panel.stop()
    assert sum(result.games for result in panel.wait()) < 600
    panel.close()


def test_comparing():
    results = simulate("panic", 10, seed=1), simulate("panic", 10, seed=1, set_size=5)
    english, spanish = (str(compare(*results, lang=lang)) for lang in ("en", "es"))
    assert english != spanish
    assert f"{results[0].share('rescued', 'escaped'):.0%}" in english
    assert len(str(compare(results[0], lang="en"))) < len(english)
