"""House rules in the app and the widgets: set once, and followed on every screen."""

from rulesengine import Game
from tests.screens.visitor import Visitor
from widgets import Exercises, Lesson, Quiz, Rules


def setting(name, value):
    return f'[data-action=option][data-value="{name}={value}"]'


def unfolded(link):
    return Visitor.of_app(link).press("unfold", "unfold-house")


def test_they_are_folded_away_and_go_into_the_address_and_the_game():
    visitor = Visitor.of_app("?game=zombies").press("unfold")
    assert not visitor.has("[data-figure]")
    visitor.press("unfold-house", setting("steps", 6), setting("start_lives", 4))
    assert "steps=6&start_lives=4" in visitor.address
    visitor = visitor.reload().press("play")
    assert visitor.game.box.changed_figures == {"steps": 6, "start_lives": 4}
    assert [each.lives for each in visitor.reload().game.state.players] == [4] * 3


def test_a_clash_is_refused_and_one_press_brings_the_usual_rules_back():
    visitor = unfolded("?game=zombies&start_lives=5").press(setting("start_lives", 6))
    assert "cannot start with 6 lives" in visitor.text("[role=alert]")
    assert visitor.text("[data-figure=start_lives]") == "5"
    assert visitor.press("usual-rules").text("[data-figure=start_lives]") == "3"


def test_a_link_with_a_figure_out_of_range_gives_the_range():
    visitor = Visitor.of_app("?game=panic&hand_size=9&lang=es")
    assert "entre 3 y 8" in visitor.text("[role=alert]")


def test_the_rules_badge_the_changed_fact_and_show_it_played():
    visitor = Visitor.of_app("?game=zombies&screen=rules&to_kill=3")
    fact = visitor.text('[data-fact="zombies.fight.roll"]')
    assert "a 3, 4, 5 or 6 beats it. house rule" in fact
    assert not visitor.has('[data-fact="zombies.fight.forced"] .house')
    visitor.send("show-rule", "zombies.fight.roll")
    for each in visitor, visitor.reload():
        assert each.game.settings.options["to_kill"] == 3
        assert "a 3, 4, 5 or 6" in each.text("[data-caption]")
        assert not each.has("[data-usual-rule]")


def test_a_scene_that_a_figure_would_break_says_that_it_has_the_usual_rule():
    visitor = Visitor.of_app("?game=zombies&screen=rules&rule=counter-cap.lives&most_lives=4")
    assert "at most 5 lives" in visitor.text("[data-caption]")
    assert "Most lives: 4 (usually 5)" in visitor.text("[data-usual-rule]")


def test_only_the_lessons_that_a_figure_would_change_say_so():
    link = "?game=zombies&to_take_off=4&lesson="
    assert "Roll to take off: 4" in Visitor.of_app(link + "goal").text("[data-usual-rule]")
    assert not Visitor.of_app(link + "tiles").has("[data-usual-rule]")


def test_an_exercise_and_its_feedback_follow_and_outlast_a_reload():
    visitor = Visitor.of_app("?game=zombies&rule=cards-draw&hand_size=6")
    answers = visitor.screen.current.exercise.answers
    assert "hand_size=6" in visitor.address
    visitor = visitor.reload()
    assert visitor.screen.current.exercise.answers == answers
    assert "Cards in a hand: 6" in visitor.text("[data-house-rules]")
    visitor.send("answer", str([each.correct for each in answers].index(True)))
    assert "house rule" in visitor.text("[data-verdict=right]")


def test_the_turn_guide_follows():
    visitor = Visitor.of_app("?game=panic&screen=guide&hand_size=7").press("new-guide")
    page = visitor.reload().text("[data-part=page]")
    assert "Draw 7 tokens and lay them face up. house rule" in page


def test_the_widgets_take_a_game_or_keywords(tmp_path):
    game = Game("zombies", hand_size=5)
    assert "until you have 5 cards" in repr(Rules(game, "zombies.cards-draw", lang="en"))
    assert "hand: 5 (usually 3)" in repr(Exercises(game, "cards-draw", "en", seed=1))
    assert "not your house rule" in repr(Lesson("zombies", "goal", "en", to_take_off=4))
    Quiz("zombies", "cards-draw", 1, 1, lang="en", hand_size=5).save_worksheet(tmp_path / "a.html")
    assert "until you have 5" in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_the_last_of_six_equal_tokens_can_be_touched():
    game = Game.situation("panic", players=[{"hand": "saw " * 6}], hand_size=6, lang="en")
    visitor = Visitor.of_game(game.end()).send("touch", "token 0 saw 6")
    assert visitor.screen.stepping.choosing.now.picked == ("token 0 saw 6",)
