"""What an owner of the published Zombies!!! asks: its rules, and its cards."""

from collections import Counter

import pytest

from rulesengine import look_up
from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.lookup.search import find
from rulesengine.zombies.box import BOX
from rulesengine.zombies.course.lookup import MATERIAL
from widgets.games import view_of
from widgets.ui import Words

THINGS = MATERIAL.things(BOX).values()
COMPARED = [each for each in THINGS if each.kind == "compared"]
PUBLISHED = [each for each in THINGS if each.kind == "published"]


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("does killing 25 zombies win", "compared.winning"),
        ("pero la caja pone 2 jugadores", "compared.players"),
        ("what does Butter Fingers do", "published.butter-fingers"),
        ("can i play butter fingers on someone elses turn", "published.butter-fingers"),
        ("donde esta la carta de la motosierra", "published.chainsaw"),
        ("is the shotgun in the deck", "published.shotgun"),
        ("first aid kit", "card.first-aid-kit"),
    ],
)
def test_a_question_about_the_box_is_answered_as_such(question, first):
    assert find(BOX, question)[0].id == f"zombies.{first}"


@pytest.mark.parametrize(
    ("question", "facts"),
    [
        ("i have lots of ammo can i give some to my friend", "cards-trade.supplies"),
        ("can i use a shotgun on a zombie two squares away", "fight.range"),
        ("puedo usar el hacha y la escopeta a la vez", "card-limits.weapon"),
        ("tengo miedo puedo huir", "flee.back flee-limits.after-miss"),
    ],
)
def test_an_everyday_name_leaves_the_question_to_the_rules(question, facts):
    assert find(BOX, question)[0].fact in [BOX.facts[f"zombies.{id_}"] for id_ in facts.split()]


def test_each_comes_from_the_box_in_one_short_sentence_and_has_no_picture():
    view = view_of(BOX)
    assert (len(COMPARED), len(PUBLISHED)) == (8, 27)
    for thing in COMPARED + PUBLISHED:
        assert thing.origin == "box"
        assert view.exhibit(BOX, thing.name, Words(view.text, ("en",))) is None
        for lang in LANGUAGES:
            sentence = MATERIAL.text.say_all(lang, thing.sentences[:1])
            assert (len(sentence.split()) <= 40, ". " in sentence) == (True, False), sentence


def test_a_published_card_owns_up_to_a_namesake_of_ours():
    texts = {each.id: each.text for each in look_up(BOX, "First Aid Kit", lang="en")}
    kit = texts["zombies.published.first-aid-kit"]
    assert "same name is a different one, from the campus" in kit


def test_no_phrasing_is_under_two_answers():
    counts = Counter((each.lang, each.text) for each in MATERIAL.phrasings())
    assert [phrasing for phrasing, count in counts.items() if count > 1] == []
