"""Exercises, scenes, lessons and the look-up follow the house rules, or say that they do not."""

import json
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from rulesengine import Game, look_up
from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.course import find_course
from rulesengine.teaching.exercises import make_exercise
from rulesengine.teaching.lessons import lessons_of, unshown_figures
from rulesengine.teaching.scenes import demonstration
from rulesengine.teaching.topics import PREDICT, topics
from rulesengine.teaching.worksheet import in_words
from tests.house_rules.tables import BAD_GRAMMAR, RANGES, any_house_rules
from widgets.command import main

ZOMBIES = find_course("zombies")


def dealt(topic, seeds=4, course=ZOMBIES, **rules):
    return [make_exercise(course, topics(course)[topic], seed, rules) for seed in range(seeds)]


def solution(exercise):
    (right,) = (each for each in exercise.answers if each.correct)
    return {each.key.removeprefix("aspect-"): each.args["value"] for each in right.sentences}


@pytest.mark.parametrize("steps", [5, 11])
def test_the_squares_left_are_counted_from_the_house_rule(steps):
    for exercise in dealt("fight-and-walk-on", steps=steps):
        assert solution(exercise)["steps"] == steps - sum(map(abs, exercise.deal.values["zombie"]))


def test_the_bullets_that_are_spent_reach_the_house_rules_roll():
    for exercise in dealt("bullets", to_kill=6):
        die, bullets = (exercise.deal.values[name] for name in ("die", "bullets"))
        assert solution(exercise)["bullets"] == bullets - (6 - die)


def test_ana_spends_her_bullets_whenever_the_question_says_that_she_would():
    for exercise in dealt("starting-again", 12, to_kill=6):
        die, bullets = (exercise.deal.values[name] for name in ("die", "bullets"))
        died = any(entry.rule == "zombies.death" for entry in exercise.game.entries)
        assert died == (die + bullets < 6)


def test_no_question_says_that_a_roll_missed_which_the_house_rule_lets_win():
    assert {each.deal.values["die"] for each in dealt("where-to-flee", 8, to_kill=2)} == {1}


def test_an_exercise_that_cannot_follow_keeps_to_the_usual_rules_and_names_what_it_left():
    (exercise,) = dealt("first-round", 1, tiles_per_turn=1, chasers=5)
    assert exercise.answers == dealt("first-round", 1)[0].answers
    assert exercise.unshown == ("tiles_per_turn",)
    question = in_words(ZOMBIES, exercise, "en")["question"]
    assert question.endswith("the usual rule, not your house rule. Tiles each turn: 1 (usually 2).")


def test_panics_hands_of_five_are_not_passed_off_as_full_hands_of_seven():
    panic = find_course("panic")
    assert dealt("bigger-set", 1, panic, hand_size=7)[0].unshown == ("hand_size",)
    for exercise in dealt("short-pile", 3, panic, hand_size=7):
        assert solution(exercise)["drawn"] == 7 - len(exercise.deal.values["ana"]["hand"].split())


@settings(max_examples=4, phases=[Phase.generate])
@given(data=st.data(), seed=st.integers(0, 10**6))
@pytest.mark.parametrize("game", RANGES)
def test_any_exercise_scene_or_lesson_follows_or_says_that_it_does_not(game, data, seed):
    course, box, random = (
        find_course(game),
        Game(game, **data.draw(any_house_rules(game))).box,
        Random(seed),
    )
    figures = box.changed_figures
    for topic in random.sample(list(topics(course).values()), 2):
        exercise = make_exercise(course, topic, seed, figures)
        assert exercise.game.box.changed_figures == ({} if exercise.unshown else figures)
        for lang in LANGUAGES if topic.kind == PREDICT else ():
            choices = in_words(course, exercise, lang)["choices"]
            assert sum(each["correct"] for each in choices) == 1
            assert not any(BAD_GRAMMAR.search(each["feedback"]) for each in choices)
    for fact in random.sample(list(box.facts), 4):
        scene = demonstration(box, fact)
        assert scene.end.box.changed_figures == ({} if scene.unshown else figures)
    lesson = random.choice(list(lessons_of(course).values()))
    if any(box.rules[rule].origin == "house" for rule in lesson.rules):
        assert unshown_figures(lesson, box)


def test_an_example_has_the_house_rules_or_warns():
    assert Game.example("zombies.rest", most_lives=9).settings.options["most_lives"] == 9
    with pytest.warns(UserWarning, match="usual rule"):
        assert Game.example("panic.set", "en", hand_size=3).settings.options["hand_size"] == 5


def test_the_look_up_answers_with_the_figure_and_its_badge():
    game = Game("zombies", lang="en", steps=4, to_take_off=5)
    best = look_up(game, "zombies.move.seven")[0]
    assert ("up to 4 squares" in best.answer, best.answer_origin) == (True, "house")
    assert look_up(game, "zombies.move.diagonal")[0].answer_origin != "house"
    term = look_up(game, "zombies.term.helicopter")[0]
    assert ("A 5 or more starts it" in term.text, term.origin) == (True, "house")


def test_the_commands_take_house_rules(capsys, tmp_path):
    def run(line, code=0):
        assert main([*line.split(), "--lang", "en"]) == code
        return " ".join("".join(capsys.readouterr()).split())

    rules = {each["id"]: each for each in json.loads(run("rules zombies --option steps=4 --json"))}
    assert [rules[f"zombies.{name}"]["origin"] for name in ("move", "fight")] == [
        "house",
        "rulebook",
    ]
    assert "not your house rule. Tokens in a hand: 6" in run("lessons panic --option hand_size=6")
    quiz = "quiz zombies --count 1 --seed 1 --rule cards-draw --option hand_size=5"
    printed = run(quiz)
    run(f"{quiz} -o {tmp_path / 'page.html'}")
    for sheet in printed, (tmp_path / "page.html").read_text(encoding="utf-8"):
        assert "Cards in a hand: 5 (usually 3)" in sheet
        assert "until you have 5" in sheet
        assert "until you have 3" not in sheet
    assert "from 1 to 20" in run("quiz zombies --option steps=0", 2)
