"""The documented `data-` attributes, by which a script works the page."""

import pytest

from rulesengine import Game

from .pages import ANSWER, NEW_FOLLOWED, SKIP, action

pytestmark = pytest.mark.slow


def test_the_controls_step_through_a_game(follow):
    screen, game = follow("?game=panic&screen=watch&seed=90"), Game("panic", seed=90)
    for name, move in [
        ("next", game.next),
        ("next-phase", game.next_phase),
        ("next", game.next),
        ("back", game.back),
        ("end", game.end),
    ]:
        screen.press(action(name))
        move()
        assert screen.one("[data-explanation]").get_attribute("data-rule") == game.entry.rule
        assert screen.game().cursor == game.cursor
    assert screen.press(action("start")).game().cursor == 0
    texts = {}
    for lang in ("es", "en", "both"):
        texts[lang] = screen.press(action(f"lang-{lang}")).one("[data-explanation]").inner_text()
        assert lang in (screen.lang, "both")
    assert texts["es"] != texts["en"]
    assert len(texts["both"]) > max(len(texts["es"]), len(texts["en"]))
    screen.press(action("auto"))
    screen.all(f'[data-rule="{game.entries[1].rule}"]').first.wait_for()


def test_a_persons_turn(follow):
    screen = follow("?game=zombies&screen=play&seed=3&quick=true")
    screen.press(action("my-turn"))
    assert screen.game().state.active == 0
    asked = screen.press(action("end")).game()
    assert screen.one("[data-explanation]").get_attribute("data-rule") == asked.ask.rule
    before = screen.text
    assert screen.press(action("hint")).text != before
    for _ in range(3):  # a piece may take a choice only part of the way
        if screen.all("[data-choice]").count():
            screen.press("[data-choice]")
    assert screen.game().cursor > asked.cursor
    assert not screen.all("[role=dialog]").count()
    assert screen.press(action("cards")).all("[role=dialog]").count()


def test_a_followed_game(follow):
    screen = follow("?game=zombies&screen=table&players=4").press(NEW_FOLLOWED, action("end"))
    for face in (2, 6, 3, 1):
        screen.press(f"{action('enter')}[data-choice='{face}']")
    game = screen.game()
    assert game.entry.answers == (2, 6, 3, 1)
    assert len(screen.press(action("undo")).game().entries) == len(game.entries) - 1
    for face in (2, 6, 3, 1):
        screen.press(f"{action('enter')}[data-choice='{face}']")
    assert screen.press(action("end"), action("correct")).all("[role=dialog]").count()


def test_a_lesson(follow):
    screen = follow("?game=zombies&lesson=fights")
    assert (screen.attribute("data-lesson"), screen.attribute("data-stage")) == ("fights", "watch")
    for _ in range(30):
        if screen.press(action("next")).attribute("data-stage") != "watch":
            break
    assert screen.attribute("data-stage") == "do"


def test_exercises_on_a_rule(follow):
    screen = follow("?game=panic&rule=swap")
    for _ in range(60):
        assert screen.attribute("data-exercise") in ("predict", "touch", "referee")
        if screen.attribute("data-exercise") == "predict":
            break
        screen.press(SKIP)
    assert not screen.all("[data-verdict]").count()
    assert screen.press(ANSWER).attribute("data-verdict") in ("right", "wrong")
    assert screen.attribute("data-rule").startswith("panic.")
