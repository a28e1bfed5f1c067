"""The Learn screen: every lesson by its buttons, and the ways in and out of one."""

from copy import copy

import pytest

from rulesengine.game import with_settings
from rulesengine.teaching.course import find_course
from rulesengine.teaching.lessons import lessons_of
from rulesengine.teaching.scenario import Run, Scenario
from tests import learner
from tests.screens.visitor import Visitor
from tests.teaching.test_lessons import LESSONS
from widgets.games import view_of
from widgets.screens.course.board import open_scene
from widgets.ui.words import Words

PANIC = list(lessons_of(find_course("panic")).values())


def opened(lesson, lang="en"):
    return Visitor.of_app(f"?game={lesson.course.box.name}&lesson={lesson.id}&lang={lang}")


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_wrong_line_plays_out_and_a_retry_finishes_the_lesson(lesson):
    visitor = opened(lesson, "es")
    learner.watch(visitor)
    assert not learner.do(visitor, lesson, lesson.task.wrong)
    assert lesson.course.text.say("es", f"{lesson.key}.failed") in visitor.text("[data-verdict]")
    assert learner.do(visitor.press("retry"), lesson, lesson.task.scenario.moves)
    assert lesson.name not in visitor.session.nav.progress_store.progress.lessons
    learner.predict(visitor.press(learner.NEXT))
    assert lesson.name in visitor.storage.texts["progress"]


@pytest.mark.parametrize("lesson", LESSONS)
def test_whatever_a_lesson_points_at_is_marked_on_the_board(lesson):
    view = view_of(lesson.course.box)
    words = Words(view.text, ("en",))
    run, moments = lesson.play_beats()
    start = lesson.task.scenario.new_game(lesson.course)
    stills = [(copy(run.game).go(each.cursor), each.point) for each in moments]
    for game, pieces in [*stills, (start, lesson.task.point)]:
        plain = view.board(open_scene(game, moved=False), words)
        for piece in pieces:
            assert view.board(open_scene(game, (piece,), moved=False), words) != plain, piece


@pytest.mark.parametrize("lesson", LESSONS)
def test_any_lesson_goes_on_as_a_game_that_can_be_finished(lesson):
    visitor = opened(lesson).send("stage", "do").send("free-game")
    game = visitor.game
    assert (game.settings.people, game.settings.outcomes) == ([0], ())
    bots = ("careful",) * len(game.settings.names)
    assert "unfinished" not in with_settings(game, bots=bots).end().endings.values()


def test_the_first_screen_leads_a_newcomer_into_the_first_lesson_and_others_to_the_list():
    visitor = Visitor.of_app()
    assert visitor.all(".hero .primary")[0]["data-action"] == "learn"
    learner.finish(visitor.press("learn"), PANIC[0])
    visitor.press("home", "learn")
    assert [each["data-value"] for each in visitor.all(".lessons .done")] == [PANIC[0].id]
    assert visitor.press(".course .primary").has(f'[data-lesson="{PANIC[1].id}"]')


def test_a_lesson_or_a_stage_can_be_skipped_and_that_finishes_nothing():
    visitor = opened(PANIC[0]).press("skip")
    assert visitor.press('[data-value="predict"]').has(f'[data-lesson="{PANIC[1].id}"] .answers')
    assert not visitor.press("leave").all(".lessons .done")


def test_a_lessons_link_opens_it_and_an_unknown_one_lists_them():
    link = opened(PANIC[2]).all(".extras a")[0]["href"]
    assert Visitor.of_app(link).has(f'[data-lesson="{PANIC[2].id}"]')
    said = Visitor.of_app("?screen=learn&lesson=chess").text("[data-notice]")
    assert said.startswith(f"There is no lesson called 'chess'. Choose from: {PANIC[0].id}, ")


def test_the_hint_takes_the_tasks_place_and_back_goes_to_the_last_caption():
    lesson, say = PANIC[1], PANIC[1].course.text.say
    visitor = opened(lesson).press(learner.NEXT, "back")
    assert visitor.text(".what") == say("en", f"{lesson.key}.beat-1")
    visitor.press('[data-value="do"]', "hint")
    assert visitor.text("p.hint") == say("en", f"{lesson.key}.hint")
    assert not visitor.has(".task")


def test_a_double_press_does_not_skip_a_lesson_or_a_task():
    visitor = opened(PANIC[0])
    frame = visitor.frame["number"]
    assert visitor.send("skip").send("skip", frame=frame).has(f'[data-lesson="{PANIC[1].id}"]')
    while not visitor.has(".controls [data-once]"):
        visitor.press(learner.NEXT)
    frame = visitor.frame["number"]
    assert visitor.send("next").send("next", frame=frame).has(".task")


def test_an_extra_draw_does_not_use_up_a_scripted_die():
    position = {"phase": "cards", "zombies": [(0, 0)], "players": [{}]}
    for outcomes in [("cactus", 6), (6,), ("cactus", "yo-yo", "sprint", "sneeze", 6)]:
        run = Run(find_course("zombies"), Scenario(position, outcomes, through="move")).finish()
        assert [each.answers for each in run.game.entries if each.message.key == "roll"] == [(6,)]


def test_a_free_game_has_the_learner_in_it_and_asks_before_it_replaces_another():
    lesson = lessons_of(find_course("panic"))["round"]  # Ana escapes, and Luis plays on
    visitor = Visitor.of_app("?screen=watch").press("next", "tab-learn")
    watched = visitor.game
    visitor.press(f'[data-value="{lesson.id}"]', '[data-value="do"]')
    assert learner.do(visitor, lesson, lesson.task.scenario.moves)
    assert visitor.press("free-game", "keep-game").game is watched
    assert visitor.press("free-game", "replace-game").game.state.playing() == [0, 1]
