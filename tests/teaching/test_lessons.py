"""Every lesson plays as it says, teaches the rules that it names, and is short."""

import re
from dataclasses import replace

import pytest

from rulesengine.core.registry import REGISTRY
from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.course import find_course
from rulesengine.teaching.lessons import FIRST_PATH, lessons_of
from rulesengine.teaching.scenario import Run
from rulesengine.teaching.topics import PREDICT, topics

COURSES = [pytest.param(find_course(name), id=name) for name in REGISTRY]
LESSONS = [
    pytest.param(lesson, id=f"{name}-{lesson.id}")
    for name in REGISTRY
    for lesson in lessons_of(find_course(name)).values()
]
# These only describe the pieces or limit the bots, so a lesson shows them.
DESCRIPTIVE = {"components", "corrections", "round-cap"}
LONGEST_CAPTION, LONGEST_BEAT = 190, 300


def attempt(lesson, moves):
    """Whether these moves reach the goal, and the run as far as they got."""
    task = lesson.task
    run = Run(lesson.course, replace(task.scenario, moves=moves))
    while not task.is_done(run) and run.perform():
        pass
    return task.is_done(run), run


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_model_solution_reaches_the_goal_which_does_not_come_by_itself(lesson):
    done, run = attempt(lesson, lesson.task.scenario.moves)
    assert done
    assert not run.has_moves
    assert not attempt(lesson, ())[0]
    assert not lesson.task.scenario.carry_on


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_wrong_line_is_legal_plays_to_its_end_and_fails(lesson):
    done, run = attempt(lesson, lesson.task.wrong)
    assert (done, run.has_moves, run.question) == (False, False, None)
    assert run.game.cursor > 0


@pytest.mark.parametrize("lesson", LESSONS)
def test_its_rules_really_apply(lesson):
    watched, _ = lesson.play_beats()
    solved = attempt(lesson, lesson.task.scenario.moves)[1]
    assert {*lesson.rules} - watched.cited() - solved.cited() == set()
    assert {rule.partition(".")[2] for rule in lesson.shows} <= DESCRIPTIVE


@pytest.mark.parametrize("lesson", LESSONS)
def test_it_ends_with_a_prediction_about_one_of_its_rules(lesson):
    topic = topics(lesson.course)[lesson.predict]
    assert topic.kind == PREDICT
    assert {*topic.rules} & {*lesson.rules}


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("lesson", LESSONS)
def test_it_says_at_most_three_short_sentences_at_a_time(lesson, lang):
    text, (run, moments) = lesson.course.text, lesson.play_beats()
    said = [text.say(lang, f"{lesson.key}.{part}") for part in ("task", "hint", "done", "failed")]
    for n, moment in enumerate(moments, 1):
        shown = moment.refusal or (moment.moved and run.game.entries[moment.cursor - 1].message)
        caption = lesson.sentences(lang, n - 1)
        assert len(lesson.caption(lang, n - 1)) <= LONGEST_CAPTION
        assert 0 < len(caption) <= LONGEST_BEAT
        assert shown or moment.point, "a caption points at what it speaks of"
        said.append(f"{text.say_all(lang, [shown] if shown else [])} {caption}")
    assert not text.has(lang, f"{lesson.key}.beat-{len(moments) + 1}")
    assert text.say(lang, lesson.key)
    assert [each for each in said if len(re.findall(r"[.!?](?: |$)", each)) > 3] == []
    assert [each for each in said[:4] if len(each) > LONGEST_CAPTION] == []


@pytest.mark.parametrize("course", COURSES)
def test_every_rule_belongs_to_a_lesson(course):
    taught = {
        rule for lesson in lessons_of(course).values() for rule in lesson.rules + lesson.shows
    }
    assert taught == course.box.rules.keys()


@pytest.mark.parametrize(("game", "count"), [("panic", range(6, 9)), ("zombies", range(10, 13))])
def test_a_short_path_comes_first_and_begins_with_the_goal(game, count):
    lessons = list(lessons_of(find_course(game)).values())
    path = [lesson for lesson in lessons if lesson.path == FIRST_PATH]
    assert len(path) in count
    assert lessons[: len(path)] == path
    assert {f"{game}.goal"} <= {*path[0].rules}
