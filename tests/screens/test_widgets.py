import doctest
import re
from operator import attrgetter
from xml.etree import ElementTree

import pytest
from ipywidgets import IntSlider, ToggleButtons, link

import widgets
from rulesengine import Game, PasoError
from rulesengine.teaching.course import find_course
from rulesengine.teaching.lessons import lessons_of
from tests.engine.games.pig import PIG
from widgets import Board, Exercises, Explanation, Lesson, PhaseStrip, Stepper
from widgets.ui.markup import el
from widgets.ui.shapes import at, still


def click(widget, action, value=""):
    widget._handle_custom_msg(
        {"action": action, "value": value, "frame": widget._frame["number"]}, []
    )


def shown(widget):
    return " ".join(widget._frame["regions"].values())


def test_parts_link_with_stock_controls_in_both_directions():
    game = Game("panic", seed=90)
    stepper, board, words = Stepper(game), Board(game), Explanation(game)
    slider, language = IntSlider(max=500), ToggleButtons(options=["es", "en", "both"])
    link((slider, "value"), (board, "cursor"))
    link((language, "value"), (words, "lang"))
    link((language, "value"), (stepper, "lang"))
    slider.value = 8
    assert (game.cursor, words.cursor, stepper.cursor) == (8, 8, 8)
    assert "Empieza la ronda 1." in shown(words)
    click(stepper, "next")
    click(stepper, "lang-en")
    assert (slider.value, language.value) == (9, "en")
    assert "Nobody has a set." in shown(words)


def test_views_of_separate_games_link_by_cursor():
    first, second = (Board(Game("panic", seed=1)) for _ in range(2))
    link((first, "cursor"), (second, "cursor"))
    first.cursor = 20
    assert second.game.state == first.game.state
    assert second.game.cursor == 20


def test_a_move_made_in_python_shows_at_once_and_the_cursor_stops_at_the_end():
    game = Game("panic", seed=90)
    strip = PhaseStrip(game, lang="es")
    game.until("dice")
    assert (strip.cursor, "Ronda 1" in shown(strip)) == (game.cursor, True)
    strip.cursor = 10_000
    assert (strip.cursor, game.over) == (len(game.entries), True)


def test_the_browsers_language_is_only_a_default():
    game = Game("panic")
    default, given, assigned = Stepper(game), Stepper(game, lang="en"), Stepper(game)
    assigned.lang = "en"
    for widget in (default, given, assigned):
        click(widget, "hello", "es-AR")
    assert [default.lang, given.lang, assigned.lang] == ["es", "en", "en"]


def test_a_board_alone_takes_a_persons_choices():
    game = Game("panic", seed=1, bots=None).end()
    board = Board(game)
    click(board, "choose", "0")
    assert (game.ask.who, board.cursor) == ("Luis", game.cursor)
    assert "Luis, you may swap" in shown(board)


def test_wrong_arguments_raise_the_one_family():
    stepper = Stepper(Game("panic"))
    for wrong in (
        lambda: Stepper("panic"),
        lambda: Board(Game("panic"), lang="fr"),
        lambda: setattr(stepper, "lang", 3),
        lambda: setattr(stepper, "cursor", "7"),
        lambda: setattr(stepper, "cursor", -1),
    ):
        with pytest.raises(PasoError):
            wrong()
    assert (stepper.lang, stepper.cursor) == ("en", 0)


@pytest.mark.parametrize("players", [2, 6])
def test_a_game_and_its_stepper_show_as_a_picture_and_as_text(players):
    names = ['<b>Ñu & "Co"</b>', *"BCDEF"][:players]
    game = Game("panic", names, seed=1, lang="es").until("dice")
    data, _ = Stepper(game)._repr_mimebundle_()
    assert (data["image/svg+xml"], data["text/plain"]) == (game._repr_svg_(), repr(game))
    headings = ElementTree.fromstring(data["image/svg+xml"]).iterfind(".//{*}text")
    assert [heading.text.split(" · ")[0] for heading in headings] == names


def test_a_picture_has_a_repeated_shape_once_and_uses_it_in_each_place():
    pawn, other = el("circle", r=4) + el("rect", width=2), el("circle", r=5)
    picture = still(9, 9, "red", at(1, 1, pawn), at(2, 2, other), at(3, 3, pawn))
    (kept,), _, first, second, third = ElementTree.fromstring(picture)
    assert [each.attrib for each in kept] == [{"r": "4"}, {"width": "2"}]
    assert first[0].get("href") == third[0].get("href") == "#" + kept.get("id")
    assert second[0].attrib == {"r": "5"}


def test_a_game_with_no_drawing_gets_a_plain_picture():
    assert "Ana · Banked: 0" in Game(PIG)._repr_svg_()


def test_a_refused_widget_leaves_the_game_where_it_was():
    game = Game("panic", lang="es")
    with pytest.raises(PasoError, match="ningún idioma"):
        Stepper(game, lang="fr", cursor=20)
    with pytest.raises(PasoError, match="'language' no es un argumento de Stepper"):
        Stepper(game, language="es", cursor=20)
    assert game.cursor == 0
    assert Stepper(game, cursor=20).cursor == game.cursor == 20


def test_the_page_may_set_the_cursor_and_the_language_together():
    words = Explanation(Game("panic", seed=90))
    words.set_state({"cursor": 8, "lang": "es"})
    assert (words.cursor, words.lang) == (8, "es")
    assert "Empieza la ronda 1." in shown(words)


def test_a_cursor_stops_at_a_persons_choice_and_the_strip_stays_with_the_explanation():
    game = Game("panic", seed=1, bots=[None, "careful", "careful"]).end().answer(("swap",))
    strip = PhaseStrip(game)
    for _ in range(2):
        strip.cursor = 400
        assert strip.cursor == game.cursor < 400
    assert (game.entry.phase, game.ask.phase) == ("swap", "kept")
    assert re.search(r'aria-current="step"[^>]*><span class="number">1<', shown(strip))


def test_a_lesson_and_exercises_are_widgets_with_a_picture_for_the_stored_notebook():
    first = next(iter(lessons_of(find_course("panic"))))
    lesson, exercises = Lesson("Panic", first, "es"), Exercises("panic", "saws", "en", seed=1)
    click(lesson, "free-game")
    assert "tab-play" in shown(lesson)
    assert repr(exercises) == repr(Exercises("panic", "panic.saws", "en", seed=1))
    for widget in (lesson, exercises):
        stored, _ = widget._repr_mimebundle_()
        assert stored["text/plain"].startswith("Panic on the Table")
        assert stored["image/svg+xml"].startswith("<svg")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Lesson("chess", "goal"), "no game called 'chess'"),
        (lambda: Lesson("panic", 3), "no lesson called 3. Choose from: "),
        (lambda: Exercises("panic", "fight"), "no exercises about 'fight'. The nearest rules "),
        (lambda: Exercises("panic", kind="essay"), "Choose from: predict, touch, referee"),
        (lambda: Exercises("panic", "tick", kind="touch"), "Leave one of the two out"),
        (lambda: Exercises("panic", seed="x"), "seed must be a whole number"),
    ],
)
def test_a_wrong_lesson_or_exercise_says_what_there_is(make, message):
    with pytest.raises(PasoError, match=re.escape(message)):
        make()


@pytest.mark.parametrize("name", [*widgets.__all__, "Board.on_choice", "Quiz.on_answer"])
def test_a_public_name_has_an_example_that_runs(name):
    text = attrgetter(name)(widgets).__doc__
    names = {each: getattr(widgets, each) for each in widgets.__all__} | {"Game": Game}
    examples = doctest.DocTestParser().get_doctest(text, names, name, None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried > 0) == (0, True)
