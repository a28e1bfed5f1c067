"""The Practise screen, and the progress that it keeps."""

import json
from base64 import b64encode
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesengine.core.registry import REGISTRY
from rulesengine.teaching.course import find_course
from rulesengine.teaching.practice import practised_rules
from rulesengine.teaching.progress import Progress, Skill
from tests.screens.visitor import Visitor
from widgets.screens.course.exercising import ExerciseState
from widgets.screens.practise.screen import ExercisesScreen, ExercisesState

RULE = practised_rules(find_course("panic"))[0]
EACH_GAME = pytest.mark.parametrize("game", REGISTRY)


def practising(game, kind, **more):
    visitor = Visitor.of_app(f"?game={game}&screen=practise", **more)
    return visitor.press(f'[data-action=practise][data-value="{kind}"]')


def current(visitor):
    return visitor.screen.current


def answer(visitor, right):
    answers = current(visitor).exercise.answers
    index = [each.correct for each in answers].index(right)
    visitor.send("answer", str(index))
    return answers[index]


def progress(visitor):
    return visitor.session.nav.progress_store.progress


@EACH_GAME
def test_a_wrong_prediction_names_its_misreading_and_then_the_truth_plays(game):
    visitor = practising(game, "predict")
    assert not visitor.has("[data-rule]")  # its rule's title might give the answer away
    text = find_course(game).text
    for misreading in answer(visitor, right=False).misreadings:
        for key in (f"misreading-{misreading.name}", f"misreading-{misreading.name}.truth"):
            assert text.say("en", key) in visitor.text("[data-verdict=wrong]")
        origin = REGISTRY[game].rules[misreading.rule].origin
        chip = f'[data-verdict] [data-value="{misreading.rule}"] .origin'
        assert visitor.text(chip) == text.say("en", f"origin-{origin}")
        assert progress(visitor).standing(misreading.rule) == "missed"
    while visitor.frame["wake"]:
        visitor.send("wake")
    played = current(visitor).game
    assert played.entries[played.cursor :] == [
        each
        for each in played.entries[played.cursor :]
        if each.message.key in find_course(game).quiet
    ]
    assert visitor.press("replay").frame["wake"] or not played.entries


@EACH_GAME
def test_an_answer_counts_once(game):
    visitor = practising(game, "predict")
    frame = visitor.frame["number"]
    answer(visitor, right=True)
    answer(visitor, right=False)
    visitor.press("next").send("answer", "0", frame=frame)
    assert (progress(visitor).exercises, visitor.has("[data-verdict]")) == (1, False)
    assert visitor.text(".teacher header small") == "1 of 1 right"


@EACH_GAME
def test_touching_needs_exactly_the_right_pieces(game):
    visitor = practising(game, "touch")
    exercise = current(visitor).exercise
    assert {*visitor.choices()} == exercise.targets.keys()
    wrong, refusal = next(each for each in exercise.targets.items() if each[1])
    visitor.touch(*exercise.to_touch, wrong).press("answer")
    assert find_course(game).text.say_all("en", [refusal]) in visitor.text("[data-verdict=wrong]")
    assert visitor.has(f'[aria-pressed=true][data-value="{wrong}"]')  # it stays in view
    exercise = current(visitor.press("next")).exercise
    wrong = next(piece for piece, refusal in exercise.targets.items() if refusal)
    assert (
        visitor.touch(wrong, *exercise.to_touch, wrong).press("answer").has("[data-verdict=right]")
    )


@EACH_GAME
def test_a_referee_steps_through_the_turn_and_points_at_a_line_or_at_none(game):
    visitor = practising(game, "referee")
    for _ in range(4):
        answers = current(visitor).exercise.answers
        right = [each.correct for each in answers].index(True)
        if answers[right].cursor:
            visitor.press(*[".controls .primary"] * (right + 1))
            assert current(visitor).game.cursor == answers[right].cursor
        visitor.press(f'[data-choice="answer {right}"]')
        assert visitor.has("[data-verdict=right]")
        assert visitor.has(".mistaken") == bool(answers[right].cursor)
        where = f"is step {right + 1}." if answers[right].cursor else "Every step followed"
        assert where in visitor.text("[data-verdict]")
        visitor.press("next")


def test_the_map_shows_every_rule_and_what_is_mastered_and_leads_to_each():
    stored = Progress(rules={RULE: Skill(2, 9)}).dumps()
    visitor = Visitor.of_app("?screen=practise", progress=stored)
    assert len(visitor.all(".rule-map button")) == len(REGISTRY["panic"].rules)
    assert [each["data-value"] for each in visitor.all(".chip[data-standing=mastered]")] == [RULE]
    assert RULE in current(visitor.press(".chip[data-standing=mastered]")).exercise.rules
    assert visitor.press("leave", ".chip[data-standing=lesson]").has("[data-lesson]")


class TestProgress:
    DONE = Progress({"panic.x"}, {RULE: Skill(1, 5)}, 3)

    @staticmethod
    def home(**more):
        return Visitor.of_app("?screen=learn", **more)

    def test_it_is_exported_and_an_import_adds_to_it(self):
        file = self.home(progress=self.DONE.dumps()).press("export").frame["download"]["text"]
        other = self.home(progress=Progress({"zombies.y"}).dumps())
        other.send("import", file=b64encode(file.encode("utf-16")).decode())
        assert Progress.loads(other.storage.texts["progress"]) == Progress(
            {"panic.x", "zombies.y"}, self.DONE.rules, 3
        )
        assert other.press("export", "lang-es").frame["download"] is None

    @pytest.mark.parametrize("file", ["not base64!", b64encode(b'{"kind": "paso').decode(), ""])
    def test_a_bad_file_is_refused_and_nothing_changes(self, file):
        visitor = self.home(progress=self.DONE.dumps()).send("import", file=file)
        assert visitor.text("[data-notice]").endswith("Your progress has not changed.")
        assert (progress(visitor), visitor.kept()) == (self.DONE, [])

    def test_a_reset_has_to_be_confirmed(self):
        visitor = self.home(progress=self.DONE.dumps())
        assert (
            progress(visitor.send("reset-progress").press("ask-reset", "keep-progress"))
            == self.DONE
        )
        visitor.press("ask-reset", "reset-progress")
        assert Progress.loads(visitor.storage.texts["progress"]) == Progress()

    @pytest.mark.parametrize(
        "stored", ["{oops", json.dumps({"kind": "pasoapaso-progress", "format": 2})]
    )
    def test_what_cannot_be_read_gives_a_notice_and_is_not_written_over(self, stored):
        assert "cannot be read" in self.home(progress=stored).text("[data-storage]")
        visitor = practising("panic", "predict", progress=stored)
        answer(visitor, right=True)
        assert visitor.has("[data-storage]")
        assert (progress(visitor).exercises, visitor.kept()) == (1, [])
        assert not visitor.press("leave", "ask-reset", "reset-progress").has("[data-storage]")

    def test_an_import_that_cannot_be_stored_says_so(self):
        file = b64encode(self.DONE.dumps().encode()).decode()
        visitor = self.home(progress="{oops").send("import", file=file)
        assert "could not be saved" in visitor.text("[role=status]")
        assert (progress(visitor), visitor.kept()) == (self.DONE, [])

    def test_blocked_storage_gives_a_notice_and_keeps_what_has_been_done(self):
        visitor = practising("panic", "predict")
        answer(visitor, right=True)
        visitor.session.receive({"action": "kept", "slot": "progress", "text": None})
        assert "not letting us save" in visitor.send("leave").text("[data-storage]")
        assert progress(visitor).exercises == 1

    def test_on_binder_it_suggests_exporting(self, monkeypatch):
        assert "Binder" not in self.home().text(".keeping")
        monkeypatch.setenv("BINDER_LAUNCH_HOST", "x")
        assert "Export it before you leave" in self.home().text(".keeping")


@EACH_GAME
@pytest.mark.slow
def test_no_run_of_presses_causes_a_fault(game):
    random = Random(1)
    visitor = Visitor.of_app(f"?game={game}&screen=learn&lang=both")
    elsewhere = ("game", "tab-rules", "tab-play", "home", "free-game", "play", "watch")
    for _ in range(150):
        controls = visitor.all(".veil [data-action]") or visitor.all(
            ".main [data-action], nav [data-action]"
        )
        control = random.choice([each for each in controls if each["data-action"] not in elsewhere])
        value = random.choice([control.get("data-value", "")] * 9 + ["9" * 20])
        assert not visitor.send(control["data-action"], value).frame["fault"]


def respond(visitor, right):
    exercise = current(visitor).exercise
    if exercise.kind != "touch":
        return answer(visitor, right)
    wrong = [] if right else [next(piece for piece, why in exercise.targets.items() if why)]
    return visitor.touch(*exercise.to_touch, *wrong).press("answer")


DRILLS = [(game, rule) for game in REGISTRY for rule in practised_rules(find_course(game))]


@settings(max_examples=40)
@given(st.sampled_from(DRILLS), st.lists(st.booleans(), min_size=1, max_size=5))
def test_two_right_answers_in_a_row_master_the_rule_that_is_being_practised(drill, answers):
    game, rule = drill
    visitor = practising(game, rule)
    for count, right in enumerate(answers, 1):
        respond(visitor, right)
        twice = answers[:count][-2:] == [True, True]
        expected = "mastered" if twice else "learning" if right else "missed"
        assert progress(visitor).standing(rule) == expected
        visitor.press("next")


def test_right_then_wrong_three_times_then_right_is_right_once():
    visitor = practising("panic", "panic.goal")
    for right in (True, False, False, False, True):
        respond(visitor, right)
        visitor.press("next")
    assert progress(visitor).standing("panic.goal") == "learning"


@pytest.mark.parametrize(("rule", "said"), [("kept-twice", True), ("tick", False)])
def test_a_question_that_turns_on_a_ruling_says_so_before_the_answer(rule, said):
    assert Visitor.of_app(f"?rule=panic.{rule}").has(".exercise [data-ruling]") == said


def test_a_rules_whole_id_tells_its_game_and_a_wrong_one_gets_the_nearest_titles():
    assert "zombies.chase" in current(Visitor.of_app("?rule=zombies.chase")).exercise.rules
    title = REGISTRY["zombies"].rule_text("en", "zombies.chase", "title")
    assert f"{title} (zombies.chase)" in Visitor.of_app("?rule=zombies.chse").text("[role=alert]")


def test_a_round_in_which_nothing_happens_is_played_out_too():
    visitor, course = practising("panic", "predict"), find_course("panic")
    nav, kept = visitor.session.nav, ExerciseState("first-sets", seed=0, cursor=0)
    nav.replace(ExercisesScreen(nav, visitor.screen.view, ExercisesState(exercise=kept)))
    assert all(each.message.key in course.quiet for each in current(visitor).game.entries)
    answer(visitor, right=True)
    assert visitor.send("wake").text(".playing") == "Nobody has a set."
