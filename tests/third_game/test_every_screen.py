"""A game is its two folders and one registration: with no more than that, it gets every screen."""

import json
from base64 import b64encode
from random import Random

import pytest

from rulesengine import Game, simulate
from rulesengine.core.registry import REGISTRY
from rulesengine.core.text import LANGUAGES
from rulesengine.game import saved
from rulesengine.teaching.course import find_course
from rulesengine.teaching.exercises import make_exercise
from rulesengine.teaching.topics import topics
from scripts.harness import ROOT
from tests.engine.checker import check_random_game
from tests.screens.test_experiments import control, text
from tests.screens.test_reloading import WAYS_IN, wander_and_reload
from tests.screens.visitor import Visitor, refusal
from tests.test_text import arguments_by_key
from widgets import Exercises, Experiments, Lesson, Stepper, compare
from widgets.command import main
from widgets.screens.experiments import PanelState

FOLDER = ROOT / "tests" / "third_game"


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    for name, table in vars(REGISTRY).items():
        monkeypatch.setattr(REGISTRY, name, dict(table))
    REGISTRY.register("ladder", rules="tests.third_game.rules", view="tests.third_game.view")


def visit(link=""):
    return Visitor.of_app(f"?game=ladder&{link}")


def fates(visitor):
    return sorted(each["data-fate"] for each in visitor.all("[data-fate]"))


def answer_rightly(visitor, state):
    topic = topics(find_course("ladder"))[state.topic]
    answers = make_exercise(find_course("ladder"), topic, state.seed).answers
    return visitor.send("answer", str([each.correct for each in answers].index(True)))


def test_its_rules_and_words_pass_the_checks_that_ours_pass():
    assert check_random_game(REGISTRY["ladder"], 2, 1, slippery=True).over
    for folder in FOLDER.glob("**/text"):
        assert arguments_by_key(folder / "es") == arguments_by_key(folder / "en") != {}


def test_the_start_screen_switches_to_it_and_sets_its_options():
    visitor = Visitor.of_app().press('[data-action=game][data-value="ladder"]', "unfold")
    assert visitor.text("h1") == "The Ladder"
    assert not visitor.has(".own-parts")
    settings = visitor.press('[data-value="slippery=true"]', "play").game.settings
    assert (settings.options, settings.bots) == ({"slippery": True}, (None, "chaser"))


def test_it_is_watched_to_an_ending():
    visitor = visit().press("watch", "next", "lang-es")
    assert visitor.text(".what") == "Ana sube al peldaño 2."
    assert fates(visitor.press("end")) == ["beaten", "crowned"]


def test_a_game_that_is_called_off_has_an_ending_too():
    game = Game("ladder")
    state = game.state
    state.round = game.box.round_cap
    assert fates(Visitor.of_game(game.from_position(state)).press("end")) == ["unfinished"] * 2


def test_it_is_played_to_an_ending_by_touch_with_hints():
    visitor = visit("screen=play&seed=1").press("hint")
    assert "the chasing bot says: Climb: you are not behind." in visitor.text("[data-hint]")
    assert visitor.text(".ladder .pointed") == "Climb"
    assert visitor.touch("climb").game.state.rungs == [2, 0]
    assert refusal(visitor.touch("leap"))[0] == "ladder.leap"
    assert fates(visitor.play_to_the_end(Random(1))) == ["beaten", "crowned"]


def test_the_browser_keeps_it_and_a_link_deals_it_again():
    visitor = visit("screen=play&seed=4&slippery=true").touch("leap").press("next")
    entries = visitor.game.entries
    assert visitor.reload().html() == visitor.html()
    new_tab = visitor.open("", new_tab=True)
    assert new_tab.text("[data-kept=ladder] b") == "The Ladder · Ana and Luis"
    assert new_tab.press("resume").game.entries == entries
    elsewhere = Visitor.of_app(visitor.address).touch("leap").press("next")
    assert (elsewhere.game.entries, elsewhere.game.settings) == (entries, visitor.game.settings)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_its_lesson_from_watching_to_done(lang):
    visitor = visit(f"lang={lang}").press("learn", "next", "next", "next", "hint").touch("leap")
    assert visitor.press("next").has("[data-verdict=wrong]")
    assert visitor.press("retry", "next").touch("climb").has("[data-verdict=right]")
    answer_rightly(visitor.press("next"), visitor.screen.state.exercise).press("next")
    assert visitor.has("[data-stage=done]")
    assert "ladder.race" in visitor.storage.texts["progress"]
    assert not visitor.has("[data-action=skip]")  # there is no other lesson to go on to
    assert visitor.press("play").game.box.name == "ladder"


@pytest.mark.parametrize("kind", ["predict", "referee"])
def test_it_offers_the_kinds_of_exercise_that_it_has(kind):
    visitor = visit("screen=practise")
    assert [each["data-value"] for each in visitor.all(".kinds button")] == ["predict", "referee"]
    assert visitor.press(f'.kinds [data-value="{kind}"]').has(f"[data-exercise={kind}]")
    assert answer_rightly(visitor, visitor.screen.state.exercise).has("[data-verdict=right]")


def test_its_rules_are_searched_and_shown():
    visitor = visit("screen=rules")
    assert "Peldaño" in visitor.text('.glossary [data-exhibit="ladder.term.rung"]')
    visitor.send("search", "question=can I jump?")
    assert visitor.all("[data-answer]")[0]["data-answer"] == "ladder.leap"
    assert visitor.press("show-answer").text(".ladder .pointed") == "Leap"
    assert visitor.touch("leap").press("next").has("[data-coach=seen]")


def test_its_turn_guide_follows_the_options_and_the_turns():
    visitor = visit("screen=table&slippery=true").press("new-guide", "next", "next").reload()
    assert visitor.text(".whose-turn") == "Luis's turn"
    assert "you go down 1 rung" in visitor.text(".advice-now aside")


def test_it_is_followed_at_a_real_table_with_nothing_to_correct():
    visitor = visit("screen=table").press("new-followed").touch("leap")
    visitor.press("next", '[data-action=enter][data-value="6"]')
    assert visitor.game.state.rungs == [6, 0]
    assert not visitor.has("[data-action=correct]")
    assert visitor.press("undo").game.state.rungs == [0, 0]


def test_its_kit_is_downloaded():
    frame = visit("screen=table").press('[data-value="kit"]').frame
    assert "pasoapaso-ladder-en.html" in json.dumps(frame)
    assert "Climb 2 rungs, or roll the die." in json.dumps(frame)


@pytest.mark.parametrize("way_in", WAYS_IN, ids=lambda way: way[0] or "-".join(way[1]))
def test_random_presses_then_a_reload_give_the_same_frame(way_in):
    wander_and_reload("ladder", way_in, seed=1, presses=16)


def test_its_experiment_is_run_in_the_panel():
    panel = Experiments("en")
    control(panel, "Games per setting").value = 10
    control(panel, "What do you want to find out?").label = "Does a slippery ladder take longer?"
    results = panel.wait()
    assert results == [simulate("ladder", 10, seed=1, slippery=each) for each in (False, True)]
    assert "B · Slippery ladder: Yes" in text(panel)
    assert "Crowned" in text(panel)
    panel.close()


def test_the_panel_opens_on_it_though_it_has_only_one_number_of_players():
    panel = Experiments("en", _state=PanelState(["game=ladder"]))
    assert [control(panel, "Players", side).value for side in (0, 1)] == [2, 2]
    panel.close()


def test_workers_simulate_it_and_the_results_are_compared():
    plain, slippery = (simulate("ladder", 20, seed=1, slippery=each) for each in (False, True))
    assert simulate("ladder", 20, seed=1, workers=2) == plain
    assert plain.endings == {"beaten": 0.5, "crowned": 0.5}
    assert "Escalera resbaladiza: Sí" in repr(compare(plain, slippery, lang="es"))


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda: Stepper(Game("ladder").next()), "Ana climbs to rung 2."),
        (lambda: Lesson("ladder", "race"), "The Ladder · The race"),
        (lambda: Exercises("ladder", kind="predict"), "Where does she end up?"),
    ],
    ids=["Stepper", "Lesson", "Exercises"],
)
def test_the_widgets_show_it_with_its_style_sheet(make, says):
    widget = make()
    shown, _ = widget._repr_mimebundle_()
    assert says in shown["text/plain"]
    assert 'aria-label="The Ladder"' in shown["image/svg+xml"]
    assert 'class="ladder"' in widget._frame["regions"]["board"]
    sheets = [each["text"] for each in widget._sheets]
    assert (FOLDER / "view" / "style.css").read_text(encoding="utf-8") in sheets
    widget.close()


def test_it_is_saved_and_opened(tmp_path):
    game = Game("ladder", seed=1, slippery=True).end()
    game.save(tmp_path / "game.json")
    assert Game.load(tmp_path / "game.json").entries == game.entries
    file = b64encode(saved(game).encode()).decode()
    assert fates(Visitor.of_app().send("open", file=file, name="mine")) == ["beaten", "crowned"]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("--help", "ladder: The Ladder\n      --bot chaser|random\n      slippery=false|true"),
        ("rules ladder", "Leaping [ladder.leap · rulebook]"),
        ("rules ladder como se gana --lang es", "La corona [ladder.goal"),
        ("narrate ladder --seed 1 --option slippery=true", "is crowned."),
        ("simulate ladder --games 10 --bot random", "Crowned"),
        ("lessons ladder", "1. The race [race]"),
        ("quiz ladder --count 2", "Going up on an odd roll"),
        ("print ladder --lang es", "Sube 2 peldaños o tira el dado."),
    ],
)
def test_the_command_knows_it(line, says, capsys):
    assert main(line.split()) == 0
    assert says in capsys.readouterr().out


def test_the_command_replays_it_and_says_that_it_has_no_components(tmp_path, capsys):
    file = str(tmp_path / "game.json")
    assert main(["narrate", "ladder", "--save", file]) == 0
    told = capsys.readouterr().out
    assert (main(["replay", file]), capsys.readouterr().out) == (0, told)
    assert main(["components", "ladder"]) == 2
    assert "no pieces that you can change" in capsys.readouterr().err
