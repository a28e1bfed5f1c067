"""The worksheet as a page to print."""

import json
import re

import pytest

from rulesengine import PasoError
from rulesengine.core.registry import REGISTRY
from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.course import find_course
from rulesengine.teaching.topics import PREDICT, topics
from rulesengine.teaching.worksheet import worksheet
from tests.screens.visitor import Visitor
from widgets import Quiz
from widgets.command import main
from widgets.screens.printouts.worksheet import worksheet_page


def questions(page):
    asked = page.partition('id="answers"')[0]
    return re.findall(r"<article><figure>(.*?)</figure>(.*?)</article>", asked, re.S)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", REGISTRY)
def test_each_question_has_a_picture_in_place_of_coordinates(game, lang):
    course = find_course(game)
    count = sum(topic.kind == PREDICT for topic in topics(course).values())
    page = worksheet_page(course, worksheet(course, count, 1), lang)
    assert len(questions(page)) == count
    assert "<script" not in page
    for picture, words in questions(page):
        assert picture.startswith("<svg")
        assert not re.search(r"\(-?\d+, -?\d+\)", words)
        assert course.text.say(lang, "answer-right") not in words


def test_it_can_be_limited_to_chosen_rules(capsys):
    assert not main(["quiz", "zombies", "--rule", "rest", "--rule", " Zombies.Chase", "--json"])
    rules = {each["rule"] for each in json.loads(capsys.readouterr().out)}
    assert rules == {"zombies.rest", "zombies.chase"}


def test_a_rule_that_is_only_practised_by_touch_is_named():
    with pytest.raises(PasoError, match="'tile-fit'") as error:
        worksheet(find_course("zombies"), 3, 1, "tile-fit")
    assert "no questions on paper" in error.value.text("en")


def test_the_command_and_a_quiz_write_the_same_page(tmp_path):
    line = "quiz panic --rule set,clocks --count 4 --seed 2 --lang es -o"
    assert not main([*line.split(), str(tmp_path / "a.html")])
    Quiz("panic", ["set", "clocks"], 4, seed=2, lang="es").save_worksheet(tmp_path / "b.html")
    page = (tmp_path / "a.html").read_text("utf-8")
    assert (page, len(questions(page))) == ((tmp_path / "b.html").read_text("utf-8"), 4)


def test_the_practise_screen_offers_one():
    visitor = Visitor.of_app("?game=zombies&screen=practise").press("[data-value=worksheet]")
    assert len(questions(visitor.frame["download"]["text"])) == 10
