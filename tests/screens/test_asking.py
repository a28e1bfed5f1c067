"""`Question`, `Quiz` and `Rules`, as a pupil works them."""

import re
from itertools import islice

import pytest

from rulesengine import Game, PasoError
from rulesengine.teaching.course import find_course
from rulesengine.teaching.practice import quiz as deal_quiz
from tests.screens.viewer import Viewer
from widgets import Exercises, Lesson, Question, Quiz, Rules


@pytest.fixture
def fight():
    """Ana needs a 4, and each bullet adds 1."""
    return Game.situation(
        "zombies", phase="move", players=[{"lives": 1}], zombies=[(0, 0)], dice=[2]
    )


def verdict(view):
    return view.all("[data-verdict]")[0]["data-verdict"]


def cited(view):
    return [chip["data-value"] for chip in view.all("[data-verdict] .chip")]


def watch_it_play(view):
    while view.sent[-1]["state"]["_frame"]["wake"]:
        view.send("wake")


@pytest.mark.parametrize(
    "judge",
    [
        {"answer": ("shoot", 2)},
        {"goal": {"zombies": 0, "bullets": 1}},
        {"goal": lambda game: not game.state.zombies and game.state.players[0].lives == 1},
    ],
)
def test_a_move_is_judged_played_out_cited_and_tried_again(fight, judge):
    question, heard = Question(fight, en="Keep Ana alive.", **judge), []
    question.on_answer(lambda it: heard.append((it.answers[-1].right, it.score, it.done)))
    view = Viewer(question)
    assert view.text(".what") == "Keep Ana alive."
    view.choose("lose-life")
    assert (verdict(view), "zombies.death" in cited(view)) == ("wrong", True)
    assert view.text(".roster .figures").startswith("0")
    watch_it_play(view)
    assert view.text(".roster .figures").startswith("3")  # she starts again
    view.press("retry").choose("shoot 2")
    assert (verdict(view), cited(view)) == ("right", ["zombies.bullets"])
    assert heard == [(False, 0, False), (True, 1, True)]
    assert question.answers[-1].answer == "Ana spends 2 bullets and beats the zombie!"
    assert fight.cursor == 0


def test_a_goal_may_take_several_moves(fight):
    view = Viewer(Question(fight, en="Win, then walk.", goal={"square": (1, 0)}))
    assert view.choose("shoot 2").all("[data-verdict]") == []
    view.send("touch", "square 1 0")
    if not view.all("[data-verdict]"):
        view.choose("go (1, 0)")
    assert verdict(view) == "right"


def test_a_move_that_the_rules_refuse_is_a_wrong_answer():
    ana = {"hand": "saw red blue green yellow", "left-leg": 4}
    game = Game.situation("panic", phase="resolve", players=[ana])
    view = Viewer(Question(game, en="Move a saw."))
    view.send("touch", "saw 0 left-leg")
    assert (verdict(view), view.widget.answers[0].right) == ("wrong", False)
    assert cited(view)[0].startswith("panic.")
    assert verdict(view.press("retry").send("touch", "saw 0 right-leg")) == "right"


def test_an_outcome_is_picked_and_a_wrong_one_names_its_mistake():
    game = Game.situation("panic", phase="resolve", marker=6, players=[{"hand": "clock clock red"}])
    view = Viewer(Question(game, en="Where is it?", es="¿Dónde está?", about="marker"))
    view.pick("4 squares")
    assert (verdict(view), cited(view)) == ("wrong", ["panic.clocks"])
    assert "What really happens: The marker is 8 squares" in view.text("[data-verdict]")
    view.widget.lang = "es"
    assert view.press("retry").text(".what") == "¿Dónde está?"
    assert verdict(view.pick("8 casillas")) == "right"
    assert (view.widget.score, view.widget.done) == (1, True)


def test_a_teachers_words_stay_text_and_set_the_language(fight):
    words = '<img src=x onerror="alert(1)"> { $es } ¿$1 o $2?'
    choices = [{"es": words, "lives": 1}, {"es": "Muere", "lives": 0}]
    question = Question(fight, es=words, choices=choices, moves=[("shoot", 2)])
    view = Viewer(question)
    assert (question.lang, view.text(".what"), view.text(".answers button")) == ("es", words, words)
    assert view.text(".told") == "En el dado saldrá un 2."
    assert "<img src=x" not in question._repr_mimebundle_()[0]["text/html"]


def answer_anyhow(view):
    if view.all("[data-exercise=touch]"):
        view.press(".board [data-action=touch][role=button]")
    return view.press("[data-choice]")


@pytest.mark.parametrize("game", ["panic", "zombies"])
def test_a_quiz_has_its_count_and_then_a_result(game):
    quiz, scores = Quiz(game, count=4, seed=3), []
    quiz.observe(lambda change: scores.append(change.new), "score")
    view, marks = Viewer(quiz), []
    for number in range(1, 5):
        assert (view.text("h2"), quiz.done) == (f"Question {number} of 4", False)
        marks.append(verdict(answer_anyhow(view)) == "right")
        view.press("next")
    assert ([each.right for each in quiz.answers], quiz.done) == (marks, True)
    assert scores == [*range(1, sum(marks) + 1)]
    assert view.text("h2") == f"{sum(marks)} of 4 right"
    assert (view.press("retry").text("h2"), quiz.score, quiz.done) == ("Question 1 of 4", 0, False)


@pytest.mark.parametrize("game", ["panic", "zombies"])
@pytest.mark.parametrize("seed", range(4))
def test_a_quiz_on_a_whole_game_asks_nothing_twice(game, seed):
    dealt = islice(deal_quiz(find_course(game), None, seed), 15)
    assert len({each.topic.id for each in dealt}) == 15


def test_a_seed_gives_everyone_the_same_quiz_on_the_rules_that_were_named():
    def sat(progress):
        view = Viewer(Quiz("panic", ["clocks", "panic.six"], 4, seed=1))
        view.post(action="kept", slot="progress", text=progress)
        for _ in range(4):
            answer_anyhow(view).press("next")
        return view.widget.answers, view.sent

    answers, sent = sat("")
    kept = [each for message in sent for each in message["state"]["_frame"]["keep"]]
    assert sat(kept[-1]["text"])[0] == answers
    wanted = ["panic.clocks", "panic.six"] * 2
    assert all(rule in answer.rules for rule, answer in zip(wanted, answers, strict=True))


def test_a_lesson_and_exercises_tell_python_too():
    exercises, lesson = Viewer(Exercises("panic", seed=1)), Viewer(Lesson("panic", "goal", seed=1))
    right = verdict(answer_anyhow(exercises)) == "right"
    assert (exercises.widget.score, len(exercises.widget.answers)) == (right, 1)
    lesson.send("stage", "predict")
    while verdict(answer_anyhow(lesson)) == "wrong":
        assert not lesson.widget.done
        lesson.press("retry")
    assert (lesson.widget.score, lesson.widget.done) == (1, True)


def test_rules_answers_a_question_or_quotes_one_rule():
    search = Viewer(Rules("zombies", "can I run away from a fight?"))
    assert search.all("[data-answer]")[0]["data-answer"].startswith("zombies.flee")
    one = Viewer(Rules(Game("panic", lang="es"), " Panic.Tick "))
    assert [each["data-rule-id"] for each in one.all("[data-rule-id]")] == ["panic.tick"]
    assert (one.widget.lang, one.all("input")) == ("es", [])
    assert one.press("show-rule").all(".board")
    assert one.press("stop-showing").all(".board") == []


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Rules("panic", "panic.tik"), "panic.tick"),
        (lambda: Rules("panic", 3), "str"),
        (lambda: Rules("chess"), "no game called 'chess'"),
        (lambda: Quiz("panic", ["clocks", "fight"]), "no exercises about 'fight'"),
        (lambda: Quiz("panic", []), "no exercises about []"),
        (lambda: Quiz("panic", count=0), "count must be a whole number from 1 to 500"),
        (lambda: Quiz("panic", score=3), "'score' is not an argument of Quiz"),
        (lambda: Quiz("panic").on_answer(3), "callable"),
        (lambda: Question("panic", en="?"), "Game"),
    ],
)
def test_wrong_arguments_say_what_would_do(make, message):
    with pytest.raises(PasoError, match=re.escape(message)):
        make()
