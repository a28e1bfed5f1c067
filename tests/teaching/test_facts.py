"""Every fact: its sentence, its scene, and what the engine does in it."""

from copy import copy

import pytest

from rulesengine.core import REGISTRY, Choice
from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.course import find_course
from rulesengine.teaching.goals import holds
from rulesengine.teaching.scenario import LEARNER
from rulesengine.teaching.scenes import demonstration, scripts
from widgets.games import view_of
from widgets.screens.course.board import open_scene
from widgets.ui import Words

FACTS = [fact for box in REGISTRY.values() for rule in box.rules.values() for fact in rule.facts]
each_fact = pytest.mark.parametrize(
    "fact", [each for each in FACTS if each.name], ids=lambda f: f.id
)
CASES = [
    pytest.param(fact, case, id=f"{fact.id}-{case}")
    for box in REGISTRY.values()
    for id_, cases in scripts(find_course(box)).items()
    for fact in [box.facts[id_]]
    for case in range(len(cases))
]
each_case = pytest.mark.parametrize(("fact", "case"), CASES)
LONGEST = 40  # words
MOST_STEPS = 16  # a whole round of Panic
OUR_VOICE = ("we rule", "we decided", "decidimos", "hemos decidido")


def box_of(fact):
    return REGISTRY[fact.rule.partition(".")[0]]


@pytest.mark.parametrize("box", REGISTRY.values(), ids=repr)
def test_facts_and_scenes_go_together(box):
    named = {fact.id for fact in FACTS if fact.name and box_of(fact) is box}
    assert scripts(find_course(box)).keys() == named


@each_fact
def test_it_is_one_short_sentence_and_has_a_reason_unless_the_rulebook_says_it(fact):
    box = box_of(fact)
    for lang in LANGUAGES:
        text = box.fact_text(lang, fact)
        assert (text.endswith("."), ". " in text) == (True, False), text
        assert len(text.split()) <= LONGEST
        assert not any(words in text.lower() for words in OUR_VOICE)
        assert fact.origin == "rulebook" or box.rule_text(lang, fact.rule, "reason")


@each_case
def test_the_engine_does_or_refuses_just_that(fact, case):
    course = find_course(box_of(fact))
    script, shown = scripts(course)[fact.id][case], demonstration(course.box, fact.id, case)
    if script.tries:
        assert shown.refusal.key == script.refused != "refuse-action"
        assert shown.progress(shown.new_game()) == "refused"
    elif script.to or script.corrects:
        assert script.expect or script.says, "a scene has to say how it comes out"
        args = shown.line[-1].message.args
        assert {name: args[name] for name in script.says} == script.says
    else:
        assert script.point, "a picture has to point at something"
    aspects = course.aspects(shown.end)
    assert holds(script.expect, aspects), {name: aspects[name].args for name in script.expect}


@each_case
def test_a_learner_gets_from_its_start_to_its_end(fact, case):
    shown = demonstration(box_of(fact), fact.id, case)
    game = shown.new_game()
    assert len(shown.line) <= MOST_STEPS
    for cursor, move in shown.moves.items():
        asked = isinstance(game.go(cursor).ask, Choice) and not game.ask.why_not(move)
        game.answer(move) if asked else game.interrupt(LEARNER, move, early=True)
    assert list(game.go(shown.end.cursor).entries) == list(shown.end.entries)


@each_case
def test_what_it_points_at_is_on_the_board(fact, case):
    view, shown = view_of(box_of(fact)), demonstration(box_of(fact), fact.id, case)
    words, game = Words(view.text, ("en",)), copy(shown.end)
    plain = view.board(open_scene(game, moved=False), words) if shown.point else None
    for piece in shown.point:
        assert view.board(open_scene(game, (piece,), moved=False), words) != plain, piece
