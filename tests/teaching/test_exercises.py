"""Every exercise has one right answer, which nothing but the rules gives away."""

from collections import Counter
from copy import copy
from functools import cache

import pytest

from rulesengine.core.registry import REGISTRY
from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.course import find_course
from rulesengine.teaching.exercises import make_exercise
from rulesengine.teaching.referee import LINES
from rulesengine.teaching.scenario import Run
from rulesengine.teaching.topics import KINDS, PREDICT, REFEREE, TOUCH, topics

SEEDS = 12


def each_topic(*kinds):
    cases = [
        pytest.param(name, topic.id, id=f"{name}-{topic.id}")
        for name in REGISTRY
        for topic in topics(find_course(name)).values()
        if topic.kind in kinds
    ]
    return pytest.mark.parametrize(("game", "topic"), cases)


@cache
def dealt(game, topic):
    course = find_course(game)
    return [make_exercise(course, topics(course)[topic], seed) for seed in range(SEEDS)]


def all_dealt(game, kind):
    of_kind = (topic.id for topic in topics(find_course(game)).values() if topic.kind == kind)
    return [exercise for topic in of_kind for exercise in dealt(game, topic)]


def texts(game, exercise, lang):
    return [find_course(game).text.say_all(lang, each.sentences) for each in exercise.answers]


@each_topic(*KINDS)
def test_a_seed_gives_one_exercise_and_other_seeds_give_others(game, topic):
    course, (first, *others) = find_course(game), dealt(game, topic)
    again = make_exercise(course, first.topic, 0)
    assert (again.game.state, again.answers) == (first.game.state, first.answers)
    assert len({repr(each.deal.values) for each in (first, *others)}) >= SEEDS // 2
    for lang in LANGUAGES:
        assert course.text.say_all(lang, [first.question])


@each_topic(PREDICT)
def test_a_prediction_has_one_right_answer_and_no_two_alike(game, topic):
    for exercise in dealt(game, topic):
        assert sum(answer.correct for answer in exercise.answers) == 1
        assert all(each.correct != bool(each.misreading) for each in exercise.answers)
        assert 2 <= len(exercise.answers) <= 4
        for lang in LANGUAGES:
            said = texts(game, exercise, lang)
            assert len(set(said)) == len(said)
            assert max(map(len, said)) <= 150


@each_topic(PREDICT)
def test_the_right_answer_is_what_the_game_then_does_whatever_the_unstated_luck(game, topic):
    course = find_course(game)
    for exercise in dealt(game, topic)[:4]:
        (right,) = (answer for answer in exercise.answers if answer.correct)
        for seed in range(4):
            scenario = type(exercise.deal.scenario)(**vars(exercise.deal.scenario) | {"seed": seed})
            aspects = course.aspects(Run(course, scenario).finish().game).values()
            assert all(sentence in aspects for sentence in right.sentences)


@each_topic(PREDICT)
def test_the_words_alone_settle_the_answer(game, topic):
    """So a worksheet needs no board: each scripted roll, and each blank in a move, is stated."""
    course, answers = find_course(game), {}
    more = (make_exercise(course, topics(course)[topic], n) for n in range(SEEDS, 3 * SEEDS))
    for exercise in (*dealt(game, topic), *more):
        position = course.describe(exercise.game, exercise.deal.scenario.position)
        sentences = [*position, exercise.question]
        words = tuple(course.text.say_all(lang, sentences) for lang in LANGUAGES)
        aspects = course.aspects(copy(exercise.game).go(len(exercise.game.entries)))
        outcome = [aspects[name] for name in exercise.deal.about]
        assert answers.setdefault(words, outcome) == outcome
        asked = course.text.say_all("en", [exercise.question])
        assert all(
            str(die) in asked for die in exercise.deal.scenario.outcomes if isinstance(die, int)
        )


@each_topic(TOUCH)
def test_some_pieces_are_the_answer_and_each_other_says_why_not(game, topic):
    course = find_course(game)
    for exercise in dealt(game, topic):
        assert 0 < len(exercise.to_touch) < len(exercise.targets)
        assert len(exercise.to_touch) <= 9
        for refusal in filter(None, exercise.targets.values()):
            assert refusal.rule in course.box.rules
            assert len({course.text.say_all(lang, [refusal]) for lang in LANGUAGES}) == 2


@each_topic(REFEREE)
def test_a_referee_sees_one_mistake_or_none(game, topic):
    for exercise in dealt(game, topic):
        *lines, none = exercise.answers
        assert len(lines) == LINES
        assert sum(each.correct for each in exercise.answers) == 1
        assert none.correct == (exercise.mistake is None)
        assert all(texts(game, exercise, "es"))


@pytest.mark.parametrize("game", REGISTRY)
def test_neither_place_nor_length_gives_the_answer_away(game):
    places, longest, shortest, chance = Counter(), 0, 0, 0
    exercises = all_dealt(game, PREDICT)
    for exercise in exercises:
        right = [answer.correct for answer in exercise.answers].index(True)
        lengths = list(map(len, texts(game, exercise, "en")))
        places.update({"first": right == 0, "last": right == len(lengths) - 1})
        longest += (lengths[right] == max(lengths)) / lengths.count(max(lengths))
        shortest += (lengths[right] == min(lengths)) / lengths.count(min(lengths))
        chance += 1 / len(lengths)
    for guess in (*places.values(), longest, shortest):
        assert guess / len(exercises) == pytest.approx(chance / len(exercises), abs=0.1)


@pytest.mark.parametrize("game", REGISTRY)
def test_a_mistake_may_be_on_any_line(game):
    turns = all_dealt(game, REFEREE)
    lines = Counter([each.correct for each in turn.answers].index(True) for turn in turns)
    assert lines.keys() == set(range(LINES + 1))
    assert max(lines.values()) < len(turns) / 2
    assert len({turn.mistake for turn in turns}) > 5


@pytest.mark.parametrize(("game", "rules"), [("panic", 25), ("zombies", 35)])
def test_they_cover_the_rules_and_every_misreading_is_used_and_explained(game, rules):
    course, predictions = find_course(game), all_dealt(game, PREDICT)
    assert len({rule for topic in topics(course).values() for rule in topic.rules}) >= rules
    assert {topic.kind for topic in topics(course).values()} == set(KINDS)
    used = {answer.misreading for exercise in predictions for answer in exercise.answers}
    assert used - {None} == set(course.misreadings.values())
    assert len(course.misreadings) >= 12
    for misreading in course.misreadings.values():
        assert misreading.rule in course.box.rules
        for lang in LANGUAGES:
            assert course.text.say(lang, f"misreading-{misreading.name}.truth").endswith(".")


@pytest.mark.parametrize("game", REGISTRY)
def test_a_ruling_that_settles_an_answer_is_among_its_sources(game):
    rules = REGISTRY[game].rules
    for exercise in all_dealt(game, PREDICT):
        misread = {answer.misreading.rule for answer in exercise.answers if answer.misreading}
        assert {rule for rule in misread if rules[rule].origin == "ruling"} <= {*exercise.sources}
