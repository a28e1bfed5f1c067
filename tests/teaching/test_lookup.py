"""From a question to its answers, in Python and from the command."""

import json
import tomllib
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from rulesengine.core.registry import REGISTRY
from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.course import find_course
from rulesengine.teaching.lookup.search import LONGEST_QUESTION, find, look_up
from rulesengine.teaching.lookup.spelling import words_in
from widgets.command import main

QUESTIONS = tomllib.loads(Path(__file__).with_name("lookup_questions.toml").read_text("utf-8"))
each_box = pytest.mark.parametrize("box", REGISTRY.values(), ids=repr)


def questions_about(game):
    for line in QUESTIONS[game].splitlines():
        rules, question = line.split(": ", 1)
        yield {f"{game}.{rule}" for rule in rules.split()}, question


@each_box
def test_fresh_questions_find_a_right_rule_in_the_top_three(box):
    asked = list(questions_about(box.name))
    known = {tuple(words_in(each.text)) for each in find_course(box).material.phrasings()}
    assert [question for _, question in asked if tuple(words_in(question)) in known] == []
    missed = [question for rules, question in asked if rules.isdisjoint(look_up(box, question)[:3])]
    assert len(missed) <= 0.05 * len(asked), missed


@each_box
def test_unrelated_questions_find_nothing(box):
    for question in ("", "   ", "🙂", "x" * 10_000, "blorp " * 2000, "the of and", "poker cards"):
        assert look_up(box, question) == []
    unrelated = QUESTIONS["unrelated"].splitlines()
    answered = [question for question in unrelated if look_up(box, question)]
    assert len(answered) <= 0.1 * len(unrelated), answered


@each_box
def test_a_title_or_an_id_finds_its_rule_first(box):
    for rule in box.rules:
        for question in (rule, *(box.rule_text(lang, rule, "title") for lang in LANGUAGES)):
            assert look_up(box, question)[0] == rule


@each_box
def test_every_fact_has_phrasings_and_every_rule_related_ones(box):
    material = find_course(box).material
    counts = Counter((each.answer, each.lang) for each in material.phrasings())
    facts = [fact.id for rule in box.rules.values() for fact in rule.facts]
    assert [
        each for each in product([*facts, *material.notes], LANGUAGES) if counts[each] < 12
    ] == []
    for rule in box.rules:
        assert set() < set(material.related(rule)) <= set(box.rules) - {rule}


@each_box
def test_every_piece_card_and_tile_is_found_by_either_name(box):
    material = find_course(box).material
    for thing in (each for each in material.things(box).values() if each.id not in material.notes):
        assert set() < set(thing.related) <= set(box.rules)
        for lang in LANGUAGES:
            assert material.text.say_all(lang, thing.sentences).endswith(".")
            found = look_up(box, material.text.say(lang, thing.title))
            if thing.kind != "term":
                assert thing.id in found[:2]
            else:  # the Helipad is a tile too, and that answer says more
                assert {thing.id, thing.id.replace(".term.", ".tile.")} & set(found)


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("q hace la cascara de platano", "card.banana-peel"),
        ("bannana peal", "card.banana-peel"),
        ("what does the yo-yo card do", "card.yo-yo"),
        ("how many zombies in the hospital", "tile.hospital"),
        ("base helipad", "tile.base-helipad"),
        ("how many zombies in the fire station", "tile.fire-station"),
        ("how much do bandages heal", "card.bandages"),
    ],
)
def test_a_question_about_a_card_or_a_tile_finds_it_first(question, first):
    assert look_up("zombies", question)[0] == f"zombies.{first}"


@pytest.mark.parametrize(
    "question",
    [
        "the helipad wont fit",
        "how many zombies on a crossroads",
        "estoy en la farmacia puedo salir por atras",
        "puedo vender cartas",
        "do i get a second try at the helicopter",
        "la partida es muy larga",
    ],
)
def test_a_name_in_passing_leaves_the_top_three_to_the_rules(question):
    assert set(look_up("zombies", question)[:3]) <= set(REGISTRY["zombies"].rules)


@pytest.mark.parametrize(
    "typed", ["COMODÍN", "comodn", "komodin", "comod", "elcomodin", "wildcrad"]
)
def test_spelling_does_not_matter(typed):
    assert look_up("panic", typed)[0] == "panic.joker"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("do i rol to mvoe", "do i roll to move"),
        ("hiw do i ger a jeep", "how do i get a jeep"),
        ("se aacbo el mzao", "se acabo el mazo"),
        ("puedo pasra de largo sun pelear", "puedo pasar de largo sin pelear"),
    ],
)
def test_short_words_are_mended_by_their_neighbours(typed, meant):
    assert find("zombies", typed)[0] == find("zombies", meant)[0]


WORDS = sorted({word for game in REGISTRY for word in QUESTIONS[game].split()})


@seed(1)
@settings(max_examples=60, deadline=None, database=None)
@given(
    st.sampled_from(list(REGISTRY)),
    st.text("aeinñsz6 ¿?-.ß<é\n\0漢") | st.lists(st.sampled_from(WORDS)).map(" ".join),
)
def test_any_text_gives_known_ids_once_each_and_always_the_same(game, question):
    box, found = REGISTRY[game], look_up(game, question)
    assert len(set(found)) == len(found)
    assert set(found) <= {*box.rules, *find_course(box).material.things(box)}
    assert look_up(game, question.ljust(LONGEST_QUESTION) + " and the joker") == found


@seed(1)
@settings(max_examples=40, deadline=None, database=None)
@given(st.sampled_from([question for _, question in questions_about("zombies")]))
def test_capitals_accents_and_punctuation_change_nothing(question):
    assert look_up("zombies", f"¿{question.replace('o', 'ó').upper()}?!") == look_up(
        "zombies", question
    )


def run(capsys, *arguments):
    assert main(["rules", *arguments]) == 0
    return capsys.readouterr().out


def test_the_command_answers_in_its_own_language_whatever_the_questions(capsys):
    answers = json.loads(run(capsys, "zombies", "banana peel", "--lang", "es", "--json"))
    keys = ("id", "origin", "title", "text", "answer", "answer_origin")
    assert {tuple(each) for each in answers} == {keys}
    assert list(answers[0].values())[:3] == [
        "zombies.card.banana-peel",
        "stand-in",
        "Cáscara de plátano",
    ]
    told = run(capsys, "panic", "me", "salio", "un", "6", "--lang", "en")
    assert "Rolling a 6 [panic.six · rulebook]" in told
    assert "Related: A motor that is off" in told


def test_the_command_says_when_it_finds_nothing(capsys):
    assert json.loads(run(capsys, "panic", "receta de paella", "--json")) == []
    assert run(capsys, "panic", "", "--lang", "es").startswith("No encontramos nada.")
