"""Every exercise has one right answer, which nothing but the rules gives away."""

import re
from collections import Counter
from copy import copy
from difflib import SequenceMatcher
from functools import cache, partial
from statistics import mean, median

import pytest

from rulesengine.core import Message
from rulesengine.core.registry import REGISTRY
from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.course import find_course
from rulesengine.teaching.exercises import make_exercise, run_together
from rulesengine.teaching.referee import LINES
from rulesengine.teaching.scenario import Run
from rulesengine.teaching.topics import KINDS, PREDICT, REFEREE, TOUCH, topics

SEEDS, MANY_SEEDS = 12, 36


def each_topic(*kinds):
    cases = [
        pytest.param(name, topic.id, id=f"{name}-{topic.id}")
        for name in REGISTRY
        for topic in topics(find_course(name)).values()
        if topic.kind in kinds
    ]
    return pytest.mark.parametrize(("game", "topic"), cases)


@cache
def one_dealt(game, topic, seed):
    course = find_course(game)
    return make_exercise(course, topics(course)[topic], seed)


def dealt(game, topic, seeds=SEEDS):
    return [one_dealt(game, topic, seed) for seed in range(seeds)]


def all_dealt(game, kind, seeds=SEEDS):
    of_kind = (topic.id for topic in topics(find_course(game)).values() if topic.kind == kind)
    return [exercise for topic in of_kind for exercise in dealt(game, topic, seeds)]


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
        assert all(each.correct != bool(each.misreadings) for each in exercise.answers)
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
    for exercise in dealt(game, topic, MANY_SEEDS):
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


def guesses(answers):
    """How each way of guessing ranks the answers' texts. It takes any of the best."""
    words = [set(re.findall(r"\w+", text.lower())) for text in answers]
    measures = {
        "place": list(range(len(answers))),
        "length": list(map(len, answers)),
        "number": [sum(map(int, re.findall(r"\d+", text))) for text in answers],
        "shared words": [sum(len(own & each) for each in words) - len(own) for own in words],
        "likeness": [
            round(sum(SequenceMatcher(None, own, each).ratio() for each in answers), 1)
            for own in answers
        ],
    }
    for name, scores in measures.items():
        yield f"most {name}", scores
        yield f"least {name}", [-each for each in scores]
        yield f"middle {name}", [-abs(each - median(scores)) for each in scores]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", REGISTRY)
def test_no_way_of_guessing_beats_chance_by_more_than_a_few_points(game, lang):
    gains, exercises = Counter(), all_dealt(game, PREDICT, MANY_SEEDS)
    for exercise in exercises:
        right = [answer.correct for answer in exercise.answers].index(True)
        for way, scores in guesses(texts(game, exercise, lang)):
            hit = (scores[right] == max(scores)) / scores.count(max(scores))
            gains[way] += (hit - 1 / len(scores)) / len(exercises)
    assert {way: round(gain, 3) for way, gain in gains.items() if gain > 0.06} == {}
    assert mean(len(each.answers) for each in exercises) > 2.9  # and they are not all coin tosses


@each_topic(PREDICT, TOUCH)
def test_no_topic_always_has_the_same_right_answer(game, topic):
    def solution(exercise):
        aspects = find_course(game).aspects(copy(exercise.game).go(len(exercise.game.entries)))
        return exercise.to_touch, *(
            str(aspects[name].args["value"]) for name in exercise.deal.about
        )

    assert len(set(map(solution, dealt(game, topic, MANY_SEEDS)))) > 1


@pytest.mark.parametrize("game", REGISTRY)
def test_a_mistake_may_be_on_any_line(game):
    turns = all_dealt(game, REFEREE, MANY_SEEDS)
    lines = Counter([each.correct for each in turn.answers].index(True) for turn in turns)
    assert lines.keys() == set(range(LINES + 1))
    assert max(lines.values()) < len(turns) / 2
    assert len({turn.mistake for turn in turns}) > 6


@pytest.mark.parametrize(("game", "rules"), [("panic", 25), ("zombies", 35)])
def test_they_cover_the_rules_and_every_misreading_is_used_and_explained(game, rules):
    course, predictions = find_course(game), all_dealt(game, PREDICT)
    assert len({rule for topic in topics(course).values() for rule in topic.rules}) >= rules
    assert {topic.kind for topic in topics(course).values()} == set(KINDS)
    used = {slip for each in predictions for answer in each.answers for slip in answer.misreadings}
    assert used == set(course.misreadings.values())
    assert len(course.misreadings) >= 12
    for misreading in course.misreadings.values():
        assert misreading.rule in course.box.rules
        for lang in LANGUAGES:
            assert course.text.say(lang, f"misreading-{misreading.name}.truth").endswith(".")


@pytest.mark.parametrize("game", REGISTRY)
def test_a_ruling_that_settles_an_answer_is_among_its_sources(game):
    rules = REGISTRY[game].rules
    for exercise in all_dealt(game, PREDICT):
        misread = {slip.rule for answer in exercise.answers for slip in answer.misreadings}
        assert {rule for rule in misread if rules[rule].origin == "ruling"} <= {*exercise.sources}
        ours = any(rules[rule].origin == "ruling" for rule in {*misread, *exercise.rules})
        assert exercise.turns_on_a_ruling == ours


def test_that_a_set_moves_the_marker_one_square_is_the_rulebooks():
    rule = find_course("panic").misreadings["square-for-each-sphere"].rule
    assert REGISTRY["panic"].rules[rule].origin == "rulebook"


def test_what_one_player_has_is_said_in_one_sentence():
    text, ana = find_course("zombies").text, partial(Message, who="Ana")
    held = [
        ana("aspect-lives", value=2.5),
        ana("aspect-bullets", value=1),
        ana("aspect-items", value=0),
    ]
    assert run_together(text, held, "es") == "Ana tiene 2,5 vidas, 1 bala y 0 objetos en la mesa."
    mixed = [held[1], ana("aspect-jeep", value=1), Message("aspect-lives", who="Luis", value=1)]
    assert run_together(text, mixed, "en") == "Ana has 1 bullet. Ana is in a jeep. Luis has 1 life."
