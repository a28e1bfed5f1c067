"""What a widget stores in a notebook, for a reader with no kernel and no scripts."""

import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

import widgets
from rulesengine import Game
from widgets import App, Exercises, Explanation, Lesson, Log, Odds, Question, Quiz, Rules, Stepper

PLAIN_TAGS = {"div", "p", "b", "i", "ul", "li", "img", "details", "summary"}
NAME = '<b>Ñu & "Co"</b>'


def stored(widget):
    page = BeautifulSoup(widget._repr_mimebundle_()[0]["text/html"], "html.parser")
    assert {tag.name for tag in page.find_all()} <= PLAIN_TAGS
    for image in page.find_all("img"):
        assert ElementTree.fromstring(b64decode(image["src"].partition(",")[2])).tag.endswith("svg")
    return page


@pytest.mark.parametrize("name", ["Stepper", "Board", "Explanation", "Log"])
def test_a_game_has_its_words_and_a_board_its_picture(name):
    game = Game("panic", [NAME, "Luis"], seed=90).until("dice")
    page = stored(getattr(widgets, name)(game, lang="es"))
    what = game.box.text.say_all("es", [game.entry.message])
    assert (what in page.get_text(), bool(page.img)) == (True, name in ("Stepper", "Board"))


def test_an_explanation_cites_its_rule_in_each_language():
    page = stored(Explanation(Game("panic", seed=90).until("panic.tick"), lang="both"))
    assert {each["lang"]: each.i.get_text() for each in page.select("[lang]")} == {
        "en": "Rule: Time passes (rulebook).",
        "es": "Regla: Pasa el tiempo (reglamento).",
    }


def test_a_secret_is_not_stored():
    hands = [{"hand": ["sprint"]}, {"hand": ["banana-peel"]}]
    game = Game.situation("zombies", phase="cards", players=hands).end()
    for widget in (Stepper(game), Log(game), Odds(game)):
        assert not re.search("banana", str(widget._repr_mimebundle_()), re.IGNORECASE)


def test_a_lesson_has_its_caption():
    page = stored(Lesson("panic", "goal", "en"))
    assert page.img
    assert repr(Lesson("panic", "goal", "en")).splitlines()[1] in page.get_text()


def test_a_question_has_its_answer_folded_away():
    game = Game.situation("panic", phase="meter", marker=5)
    question = Question(game, en="Where does it go?", about="marker")
    page = stored(question)
    answer = page.details.extract()
    assert "The marker is 6 squares from the badge." in answer.get_text()
    assert ("open" in answer.attrs, "Time passes" in answer.get_text()) == (False, True)
    assert (bool(page.img), "Where does it go?" in page.get_text()) == (True, True)
    assert "Time passes" not in page.get_text() + repr(question)


def test_an_answer_that_is_on_the_board_is_folded_away_as_a_picture():
    page = stored(Exercises("zombies", "chase", kind="touch", seed=1))
    assert page.details.img["src"] != page.img["src"]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Quiz("panic", count=3, lang="en"), "Question 1 of 3"),
        (lambda: Question(Game.situation("panic"), en="Swap none.", answer=("swap",)), "a picture"),
        (lambda: Rules("panic", "panic.leaving", "en"), "(our ruling)"),
        (lambda: Rules("zombies", "¿puedo huir?", "es"), "Solo puedes huir"),
        (lambda: Rules("panic", lang="en"), "Time passes"),
        (lambda: Odds(Game.situation("panic", phase="swap").end(), "en"), "Losing your head"),
        (lambda: App("es"), "Paso a paso"),
    ],
)
def test_the_others_say_what_they_show(make, words):
    assert words in stored(make()).get_text()
