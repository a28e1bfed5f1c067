"""Whatever has been typed, chosen or half entered is there after a reload."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesengine.core.registry import REGISTRY
from tests.screens.visitor import Visitor
from tests.screens.wandering import press_anything

STARTS = [
    *("", "screen=play&seed=1", "screen=watch&seed=2", "screen=learn", "screen=practise"),
    *("screen=practise&kind=any", "screen=rules", "screen=table"),
]
FIRST_PRESSES = [(), ("learn",), ("tab-table", "new-guide"), ("tab-table", "new-followed", "end")]
FIRST_PRESSES += [("tab-rules", "show-rule"), ("learn", '[data-value="do"]')]
WAYS_IN = [(start, ()) for start in STARTS] + [("", each) for each in FIRST_PRESSES[1:]]


def on_show(visitor):
    frame = visitor.frame
    return visitor.html(), visitor.address, frame["lang"], frame["both"], frame["wake"]


def wander_and_reload(game, way_in, seed, presses):
    start, first = way_in
    visitor, random = Visitor.of_app(f"?game={game}&{start}").press(*first), Random(seed)
    for _ in range(presses):
        press_anything(visitor, random)
        if random.random() < 0.25:
            reloaded = visitor.reload()
            visitor.screen.hidden()  # a reload covers a secret, and should change nothing else
            assert on_show(reloaded) == on_show(visitor.send("dismiss"))
            visitor = random.choice([visitor, reloaded])


@pytest.mark.parametrize("way_in", WAYS_IN, ids=lambda way: way[0] or "-".join(way[1]))
@pytest.mark.parametrize("game", REGISTRY)
@settings(max_examples=2)
@given(seed=st.integers(0, 10**6))
def test_random_presses_then_a_reload_give_the_same_frame(game, way_in, seed):
    wander_and_reload(game, way_in, seed, presses=16)


@pytest.mark.slow
@pytest.mark.parametrize("way_in", WAYS_IN, ids=lambda way: way[0] or "-".join(way[1]))
@pytest.mark.parametrize("game", REGISTRY)
@settings(max_examples=4)
@given(seed=st.integers(0, 10**6))
def test_so_do_many_more(game, way_in, seed):
    wander_and_reload(game, way_in, seed, presses=80)


def test_names_and_options_that_were_typed():
    visitor = Visitor.of_app().press(
        "unfold", '[data-value="mode=last"]', '[data-value="1=person"]'
    )
    settings = visitor.send("name", "1=Ñu").reload().press("play").game.settings
    assert (settings.names[1], settings.people, settings.options["mode"]) == ("Ñu", [0, 1], "last")


def test_a_games_number_that_is_no_number_yet():
    visitor = Visitor.of_app().press("unfold").send("seed", "number=12x")
    assert visitor.reload().all("[data-field=seed]")[0]["value"] == "12x"


def test_an_exercise_that_a_link_opened():
    visitor = Visitor.of_app("?game=zombies&rule=chase")
    assert visitor.reload().text("[data-exercise]") == visitor.text("[data-exercise]")


def test_a_lessons_second_beat_and_its_question():
    visitor = Visitor.of_app().press("learn")
    first, second = visitor.text(".what"), visitor.press("next").text(".what")
    assert visitor.reload().text(".what") == second != first
    question = visitor.press('[data-value="predict"]').text("[data-exercise]")
    assert visitor.reload().text("[data-exercise]") == question


def test_an_answer_is_not_counted_again():
    visitor = Visitor.of_app("?screen=practise&kind=predict").press("answer").reload().reload()
    assert visitor.has("[data-verdict]")
    assert json.loads(visitor.storage.texts["progress"])["exercises"] == 1


def test_half_a_draw_behind_another_tab_and_open_corrections():
    visitor = Visitor.of_app("?screen=table").press("new-followed", "end", *["enter"] * 3)
    visitor = visitor.press("tab-rules").reload().press("tab-table")
    assert len(visitor.all(".entered [role=img]")) == 3
    assert visitor.press("correct").reload().has("[data-corrections]")


def test_half_a_draw_in_a_game_that_has_been_left():
    visitor = Visitor.of_app("?screen=table").press("new-followed", "end", *["enter"] * 3, "leave")
    for later in (visitor.reload(), visitor.open("?screen=table", new_tab=True), visitor):
        assert len(later.press("resume-followed").all(".entered [role=img]")) == 3


def test_another_game_has_the_table_and_options_of_the_last():
    visitor = Visitor.of_app("?players=2&mode=easy").press("unfold", '[data-value="1=person"]')
    visitor.send("name", "0=Eva").send("name", "1=Teo").press("play").play_to_the_end(Random(1))
    for again in (visitor.reload(), visitor.open("", new_tab=True).press("resume")):
        same = again.press("again").game.settings
        assert (same.names, same.bots, same.options["mode"]) == (
            ("Eva", "Teo"),
            (None,) * 2,
            "easy",
        )
        assert again.game.cursor == 0


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: text.replace('"format": 2', '"format": 3'),
        lambda text: text.replace('"beat": 1', '"beat": 99'),
        lambda text: text.replace('"beat": 1', '"beat": "x"'),
        lambda text: text.replace('"watch", "state"', '"gone", "state"'),
        lambda text: text.replace('"tab": "learn"', '"tab": []'),
    ],
)
def test_a_place_that_does_not_fit_gives_way_to_the_address(damage):
    visitor = Visitor.of_app().press("learn", "next")
    place = visitor.storage.texts["place"]
    visitor.storage.texts["place"] = damage(place)
    assert damage(place) != place
    assert visitor.reload().all("[data-lesson]")[0]["data-lesson"] in visitor.address


def test_a_state_takes_defaults_for_new_fields_and_drops_old_ones():
    visitor = Visitor.of_app().press("learn", "next")
    visitor.storage.texts["place"] = visitor.storage.texts["place"].replace('"hinted"', '"gone"')
    assert visitor.reload().html() == visitor.html()


def test_half_made_choices_are_dropped_if_another_tab_has_played_on():
    visitor = Visitor.of_app("?screen=play&seed=1").press("end", ".token[data-choice]")
    other = visitor.open("", new_tab=True).press("resume", "choose")
    visitor.storage.games = other.storage.games
    assert visitor.reload().game.cursor == other.game.cursor
