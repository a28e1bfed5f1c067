"""The end of the short path: its summary, and the first game with its coach."""

import json
from random import Random

import pytest

from rulesengine.core import REGISTRY
from rulesengine.teaching.course import find_course
from rulesengine.teaching.lessons import find_lesson, short_path
from rulesengine.teaching.progress import Progress
from rulesengine.teaching.summary import summary_of
from tests import learner
from tests.screens.visitor import Visitor

PATH = short_path(find_course("panic"))
each_game = pytest.mark.parametrize("game", REGISTRY)


def predicted(lesson, done=()):
    progress = Progress({each.name for each in done}).dumps()
    visitor = Visitor.of_app(f"?lesson={lesson.id}&stage=predict", progress=progress)
    learner.predict(visitor)
    return visitor.press(learner.NEXT)


def first_game(game):
    return Visitor.of_app(f"?game={game}&screen=learn&stage=summary&seed=3").press("play")


def coached(visitor):
    return [rule for each in visitor.all("[data-coach]") for rule in each["data-coach"].split()]


def test_the_last_lesson_alone_is_not_enough_to_play_and_leads_to_one_that_was_skipped():
    visitor = predicted(PATH[-1], done=PATH[:1])
    assert "enough to play" not in visitor.text(".teacher")
    assert visitor.press(".controls .primary").has(f'[data-lesson="{PATH[1].id}"]')


@pytest.mark.parametrize("last", [PATH[-1], PATH[2]], ids=lambda lesson: lesson.id)
def test_whichever_lesson_completes_the_path_leads_to_the_summary_and_a_game(last):
    visitor = predicted(last, done=[each for each in PATH if each is not last])
    assert "enough to play" in visitor.text(".verdict-of")
    assert not visitor.has("button.play")  # the class that lays out a whole game
    assert visitor.press(".controls .primary").has(".recap")
    assert visitor.press(".recap .primary").game.settings.people == [0]
    assert coached(visitor.press("next"))


@each_game
def test_the_summary_has_the_phases_in_order_in_the_facts_own_words(game):
    box, visitor = REGISTRY[game], Visitor.of_app(f"?game={game}&screen=learn&lang=es")
    rows = visitor.press("summary").all(".recap li")
    for number, (row, phase) in enumerate(zip(rows, box.phases, strict=True), 1):
        assert row.h3.get_text() == f"{number}{box.text.say('es', f'phase-{phase}')}"
        for fact in summary_of(find_course(game)).phases[phase]:
            assert box.fact_text("es", fact) in row.get_text()
    assert visitor.reload().html() == visitor.html()
    assert Visitor.of_app(visitor.address).has(".recap")


def test_a_caption_that_teaches_a_ruling_has_its_badge_and_holds_its_reason():
    lesson = find_lesson(find_course("panic"), "round")
    box, visitor = lesson.course.box, Visitor.of_app("?lesson=round")
    rules = ("panic.swap-limit", "panic.order")  # one in other words, and one quoted
    for rule, caption in zip(rules, visitor.all(".ruled"), strict=True):
        assert caption.select("summary .origin.ruling")
        assert box.rule_text("en", rule, "reason") in caption.select(".reasons")[0].get_text()
    assert not visitor.press(learner.NEXT, learner.NEXT).has(".ruled")


@pytest.mark.parametrize(
    ("game", "onward"),
    [("panic", "next"), ("panic", "end"), ("panic", "next-phase"), ("zombies", "my-turn")],
)
def test_the_coach_steps_in_once_at_each_rule_however_the_game_is_hurried(game, onward):
    visitor, random, told = first_game(game), Random(1), {}
    while not visitor.game.over and visitor.game.state.round < 4:
        choices = visitor.choices()
        if choices:
            visitor.press(f'[data-choice="{random.choice(choices)}"]')
        else:
            visitor.press("hint" if visitor.has(".prompt") else onward)
        for rule in coached(visitor):
            assert told.setdefault(rule, visitor.game.cursor) == visitor.game.cursor
            assert visitor.has(f'.coaching [data-facts*="{rule}."] .origin')
    quiet = find_course(game).quiet
    happened = {each.rule for each in visitor.game.entries if each.message.key not in quiet}
    assert len(happened) > 8
    assert happened <= told.keys()


@each_game
def test_the_coach_leaves_the_question_in_place_and_comes_back_after_a_reload(game):
    visitor = first_game(game)
    while not (visitor.has(".prompt") and coached(visitor)):
        visitor.press("[data-choice]" if visitor.choices() else "next")
    assert visitor.has(".prompt button")
    assert visitor.reload().html() == visitor.html()
    assert visitor.open(visitor.address, new_tab=True).screen.state.coach
    assert not coached(visitor.press("coach-off"))
    assert not coached(visitor.reload())


def test_a_first_game_asks_before_it_replaces_another_and_still_has_its_coach():
    visitor = Visitor.of_app("?screen=play&seed=1").press("next")
    assert not coached(visitor)
    visitor.press("tab-learn", "play")
    assert coached(visitor.reload().press("replace-game", "next"))


def test_a_place_that_was_stored_before_there_was_a_coach_opens_without_one():
    visitor = first_game("panic").press("next")
    place = json.loads(visitor.storage.texts["place"])
    del place["stacks"]["panic play"][-1]["state"]["coach"]
    visitor.storage.texts["place"] = json.dumps(place)
    again = visitor.reload()
    assert (again.game.cursor, coached(again)) == (1, [])
