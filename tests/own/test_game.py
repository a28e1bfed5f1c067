"""The example game, used as its author would: from its file, by public names."""

import ast
import json
import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from bs4 import BeautifulSoup

import rulesengine
from rulesengine import Box, Game, PasoError, Ruleset, State, Text, Told, look_up
from rulesengine.files.games import load_game
from tests.engine.checker import check_random_game
from tests.engine.games.pig import PIG
from tests.screens.test_files import pick
from tests.screens.visitor import Visitor
from widgets import App, ClassReport, Exercises, Experiments, Lesson, Question, Quiz, Rules, Stepper
from widgets.command import main
from widgets.games import picture
from widgets.screens.app import app_session
from widgets.screens.own_games import games_given

FILE = Path(__file__).parents[2] / "notebooks" / "examples" / "tic_tac_toe.py"
GAME = load_game(FILE)
BARE = replace(GAME, course=None, misreadings={})


def visiting(link="", games=(GAME,), storage=None, greeting="hello"):
    return Visitor(app_session(games_given(games)), f"en{link}", storage, greeting)


def tabs(visitor):
    return [each["data-action"].removeprefix("tab-") for each in visitor.all(".bar nav button")]


def played(*squares):
    game = Game(GAME, bots=None, lang="en")
    for square in squares:
        game.answer(("mark", square))
    return game.end()


def test_it_is_short_and_uses_only_public_names():
    source = FILE.read_text(encoding="utf-8")
    lessons = (each.read_text(encoding="utf-8") for each in GAME.course.iterdir())
    assert len("".join([source, *lessons]).splitlines()) < 250
    imports = [each for each in ast.walk(ast.parse(source)) if isinstance(each, ast.ImportFrom)]
    ours = [each for each in imports if each.module.startswith(("rulesengine", "widgets"))]
    assert [each.module for each in ours] == ["rulesengine"]
    assert {name.name for name in ours[0].names} <= {*rulesengine.__all__}


@pytest.mark.parametrize(
    ("squares", "endings"),
    [
        ((1, 4, 2, 5, 3), ["won", "lost"]),
        ((1, 2, 3, 5, 4, 8), ["lost", "won"]),
        ((3, 1, 5, 2, 7), ["won", "lost"]),
        ((1, 2, 3, 5, 4, 6, 8, 7, 9), ["tied", "tied"]),
        ((1, 2, 3, 4, 5, 6, 8, 7, 9), ["won", "lost"]),  # the last square makes a line
    ],
)
def test_its_rules(squares, endings):
    assert [played(*squares).state.endings[seat] for seat in (0, 1)] == endings


@pytest.mark.parametrize("seed", range(5))
def test_it_holds_together(seed):
    check_random_game(GAME, 2, seed)


def test_its_pieces_are_touched_and_a_wrong_touch_is_explained():
    visitor = visiting("?screen=play&seed=1").press("next")
    assert len(visitor.choices()) == 9
    assert visitor.all('[data-choice="mark 5"]')[0]["aria-label"] == "Mark square 5"
    visitor.touch("mark 5").press("next", "next").touch("mark 5")
    assert visitor.text("[data-refusal] p") == "Square 5 already has a mark."
    assert visitor.game.state.crosses == {5}
    assert visitor.play_to_the_end(Random(1)).game.over


def test_only_tabs_with_something_to_offer_are_shown():
    assert tabs(visiting()) == ["learn", "play", "practise", "rules"]
    assert tabs(visiting(games=[BARE])) == ["play", "rules"]
    assert not visiting(games=[BARE]).has("[data-action=learn], .games")
    for screen in ("learn", "practise", "table", "guide"):
        visitor = visiting(f"?screen={screen}", [BARE])
        assert "does not have that screen" in visitor.html()
    mixed = visiting("?game=panic&screen=table", [BARE, "panic"]).send("game", "tictactoe")
    assert (mixed.screen.name, tabs(mixed)) == ("start", ["play", "rules"])


def test_a_game_is_kept_saved_and_opened_and_other_apps_leave_it_alone():
    visitor = visiting("?screen=watch&seed=3").press("next", "next", "download")
    again = visiting(visitor.address, storage=visitor.storage.copy(), greeting="reloaded")
    opened = pick(visiting(), "open", visitor.frame["download"]["text"])
    assert again.game.state == opened.game.state == visitor.game.state
    assert not Visitor.of_app(storage=visitor.storage.copy(True)).has("[data-kept]")


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("does a diagonal count", "line"),
        ("what if the grid is full", "tie"),
        ("quién empieza", "mark"),
        ("hay empate", "tie"),
    ],
)
def test_its_rules_are_searched(question, rule):
    assert look_up(GAME, question)[0].id == f"tictactoe.{rule}"
    visitor = visiting("?screen=rules", [BARE]).send("search", f"question={question}")
    assert visitor.all("[data-answer]")[0]["data-answer"] == f"tictactoe.{rule}"


@pytest.mark.parametrize("rule", GAME.rules)
def test_each_rule_is_shown_at_work_with_no_scene_written(rule):
    visitor = visiting("?screen=rules", [BARE]).send("show-rule", rule)
    shown = visitor.screen._shown
    assert shown.line[-1].rule == rule
    assert visitor.has("[data-coach=move], [data-coach=next]")


def test_its_booklet_is_printed_from_the_start_screen():
    page = visiting(games=[BARE]).press('[data-value="kit"]').frame["download"]["text"]
    rules = BeautifulSoup(page, "html.parser").select("article h3")
    assert {each.text for each in rules} == {"Marking a square", "Three in a line", "A tie"}


def test_its_lesson_is_learnt():
    visitor = visiting().press("learn")
    assert len(visitor.all(".piece.pointed")) == 2
    visitor.press("next")
    assert "Square 4 already has a mark." in visitor.text(".teacher")
    visitor.press("next", "next", "next").touch("mark 4")
    assert "did not reach the goal" in visitor.text(".teacher")
    visitor.press("retry", "next").touch("mark 9").press("next", "next")
    assert visitor.has("[data-stage=done]")
    assert visitor.session.nav.progress_store.progress.lessons == {"tictactoe.own-three-in-a-line"}


def test_its_misreading_is_practised():
    visitor, mistakes = visiting("?screen=practise&kind=any&seed=1"), 0
    for _ in range(12):
        exercise = visitor.screen.current.exercise
        right = [each.correct for each in exercise.answers].index(True)
        if exercise.mistake:
            mistakes += 1
            assert exercise.answers[right].sentences[0].key == "three"
        visitor.send("answer", str(right))
        assert visitor.has("[data-verdict=right]")
        visitor.press("next")
    assert 0 < mistakes < 12


def test_every_widget_takes_it():
    assert Stepper(Game(GAME)).cursor == 0
    assert "three marks" in repr(Rules(GAME, "diagonal", lang="en"))
    assert not Lesson(GAME, "own-three-in-a-line").done
    assert Exercises(GAME).score == Quiz(GAME, count=2).score == 0
    assert App(games=[FILE, "zombies"]).lang
    panel = Experiments("en", games=[GAME])
    panel.run()
    assert {*panel.wait()[0].endings} == {"won", "lost", "tied"}
    panel.close()


def test_a_situation_sets_its_fields():
    game = Game.situation(GAME, crosses=[1, 2], noughts=[4, 5], lang="en")
    assert game.hint().action == ("mark", 3)
    with pytest.raises(PasoError, match="crosses"):
        Game.situation(GAME, croses=[1])


def test_a_players_name_is_text_in_a_drawing():
    named = replace(
        BARE, draw=lambda grid: f'<svg><text id="{grid.names[0]}">{grid.names[0]}</text></svg>'
    )
    drawing = BeautifulSoup(picture(Game(named, ['"><b>A & B', "C"])), "html.parser")
    assert (drawing.text, drawing.b, drawing.find("text")["id"]) == (
        '"><b>A & B',
        None,
        '"><b>A & B',
    )


@pytest.mark.parametrize("drawing", ["<svg><g></svg>", "<div/>", None])
def test_a_drawing_that_is_no_svg_is_named(drawing):
    with pytest.raises(PasoError, match="draw function"):
        picture(Game(replace(BARE, draw=lambda grid: drawing)))


def test_the_commands_take_its_file(capsys, tmp_path):
    def run(*words):
        assert main([*words, f"--game={FILE}", "--lang=en"]) == 0
        return capsys.readouterr().out

    told = run("narrate", "--seed=1", f"--save={tmp_path / 'a.json'}")
    assert "Ana puts an X on square" in told
    assert run("replay", str(tmp_path / "a.json")) == told
    assert json.loads(run("rules", "diagonal", "--json"))[0]["id"] == "tictactoe.line"
    assert json.loads(run("simulate", "--games=50", "--workers=2", "--json"))["games"] == 50
    assert "Three in a line [own-three-in-a-line]" in run("lessons")
    assert "Marking a square" in run("print")
    assert run("rules", "panic").startswith("Panic on the Table")


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        ("missing.py", None, "missing.py: "),
        ("empty.py", "x = 1", "There is no game in this file"),
        ("broken.py", "x = 1\nx +", "Line 2 failed. SyntaxError"),
        ("failing.py", "x = 1\n\n1 / 0", "Line 3 failed. ZeroDivisionError"),
        ("UPPER.PY", "x = 1", "There is no game in this file"),
        ("wide.py", "x\0 = 1", "Line 1 failed"),
        ("game.txt", "x = 1", "ends in .py"),
    ],
)
def test_a_file_with_no_game_gets_one_line(name, source, said, tmp_path, capsys):
    if source:
        (tmp_path / name).write_text(source)
    assert main(["narrate", f"--game={tmp_path / name}", "--lang=en"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert said in line


def test_a_file_that_is_named_like_a_module_leaves_that_module_alone(tmp_path):
    shutil.copy(FILE, tmp_path / "json.py")
    assert load_game(tmp_path / "json.py").name == "tictactoe"
    assert __import__("json") is json


def test_a_game_cannot_take_the_name_of_another():
    with pytest.raises(PasoError, match="already a game called 'panic'"):
        App(games=[replace(BARE, name="panic")])


def test_a_question_is_set_on_it():
    game = Game.situation(GAME, crosses=[1, 2], noughts=[4, 5])
    visitor = Visitor(Question(game, en="Win.", goal={"ending": "won"})._session)
    assert visitor.touch("mark 3").has("[data-verdict=right]")


@pytest.mark.parametrize("seed", range(12))
def test_random_presses_find_no_fault_and_a_reload_gives_the_same_screen(seed):
    random, games = Random(seed), [[GAME], [BARE], [replace(PIG, text=Text()), GAME]][seed % 3]
    visitor = visiting(games=games)
    for _ in range(80):
        covered = visitor.has(".veil")
        control = random.choice(visitor.all(f"{'.veil ' * covered}[data-action]"))
        visitor.send(control["data-action"], control.get("data-value", ""))
        assert not visitor.frame["fault"]
    again = visiting(visitor.address, games, visitor.storage.copy(), "reloaded")
    assert (again.screen.name, again.address) == (visitor.screen.name, visitor.address)


def test_a_class_report_has_its_rules(tmp_path, capsys):
    visitor = visiting("?screen=practise&kind=any&seed=1")
    while not (exercise := visitor.screen.current.exercise).mistake:
        visitor.press("skip")
    visitor.send("answer", str(len(exercise.answers) - 1))  # no mistake
    (tmp_path / "Ana.json").write_text(visitor.session.nav.progress_store.progress.dumps())
    report = ClassReport(tmp_path, "en", games=[GAME])
    assert [(row["rule"], row["misses"]) for row in report.rows()] == [("tictactoe.line", 1)]
    assert "Three in a line" in report._repr_mimebundle_()[0]["text/html"]
    assert main(["report", str(tmp_path), f"--game={FILE}", "--lang=en"]) == 0
    assert "Three in a line" in capsys.readouterr().out


def test_its_messages_may_have_the_keys_of_the_screens_labels():
    rules = Ruleset()

    @rules.step("odd.go")
    def go(play, key):
        return Told(key, 0)

    keys = ("next", "finished", "score")
    box = Box(
        name="odd",
        players=range(1, 2),
        start=lambda names: State(names=names, agenda=[*map(go, keys)]),
        base=rules,
        text=Text(en="next = { $who } goes on.\nfinished = Over!", es="finished = ¡Fin!"),
    )
    visitor = visiting("?screen=watch&lang=es", [box]).press("next", "next", "next")
    assert [each.text for each in visitor.all(".log .line")] == ["Score", "¡Fin!", "Ana goes on."]
    assert visitor.text("[data-action=next]") == "Siguiente"


def test_a_fault_in_its_code_is_shown_to_its_author(faults):
    visitor = visiting("?screen=watch", [replace(BARE, draw=lambda grid: grid.squares)])
    assert "no attribute 'squares'" in BeautifulSoup(visitor.regions["fault"], "html.parser").text
    faults.clear()
