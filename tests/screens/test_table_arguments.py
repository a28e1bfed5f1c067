"""Arguments at a table: the sentence that comes first, everywhere, and the case that is shown."""

import json

import pytest

from rulesengine import look_up
from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.course import find_course
from rulesengine.teaching.scenes import demonstration
from tests.screens.visitor import Visitor
from widgets import Rules
from widgets.command import main

# The question, its fact, words of that sentence, and words of what happens or is refused.
SHOWN = [
    ("can 3 jokers be a set", "panic.set-each.jokers", "by themselves", "has a set: 3 jokers"),
    (
        "two of us have sets, does it move twice",
        "panic.set-each.each",
        "each set moves the marker",
        "Luis has a set: 3 blue spheres! The marker moves towards the badge, now 4",
    ),
    (
        "can I use bullets to start the helicopter",
        "zombies.takeoff.no-bullets",
        "cannot spend bullets",
        "refuse-bullets-take-off",
    ),
    ("do zombies go into buildings", "zombies.terrain.zombies", "do go into", "One zombie moves"),
    (
        "can I turn off the same motor twice",
        "panic.motor-any.twice",
        "already off",
        "refuse-motor-off",
    ),
    (
        "can I give my bullets to a friend",
        "zombies.cards-trade.supplies",
        "cannot be given away",
        "refuse-trade-supplies",
    ),
    ("can I refuse to hand in my set", "panic.set-each.must", "You must", "swaps nothing"),
    ("do I roll if I didn't swap", "panic.roll.none", "roll no dice", "Ana rolls no dice"),
    (
        "can bullets change rolls other than combat",
        "zombies.bullets.only-fights",
        "change no roll but",
        "refuse-bullets-no-fight",
    ),
]
NOTES = [
    ("does killing 25 zombies win", "zombies.compared.winning", "Not under these rules"),
    ("what does Butter Fingers do", "zombies.published.butter-fingers", "is not in our deck"),
    ("cómo guardo la partida", "zombies.app.save", "the Save button"),
    ("cómo guardo la partida", "panic.app.save", "the Save button"),
]
each_question = pytest.mark.parametrize(
    ("question", "id_", "words"), [e[:3] for e in SHOWN] + NOTES
)


def game_of(id_):
    return id_.partition(".")[0]


def asking(question, id_):
    visitor = Visitor.of_app(f"?game={game_of(id_)}&screen=rules&lang=en")
    return visitor.send("search", f"question={question}")


@each_question
def test_the_settling_sentence_leads_everywhere(question, id_, words, capsys):
    game = game_of(id_)
    answers = look_up(game, question, "en")
    best = answers[0]
    assert words in best.answer
    assert all(len(look_up(game, question, lang)[0].answer.split()) <= 40 for lang in LANGUAGES)
    assert repr(best).startswith(f"{best.answer}\n{best.title}")
    assert str(answers).startswith(best.answer)
    assert repr(Rules(game, question, lang="en")).splitlines()[1].startswith(f"- {best.answer}")

    leading = asking(question, id_).all("[data-answer]")[0].p
    assert (leading["data-settles"], leading.text) == (id_, best.answer)

    main(["rules", game, question, "--lang", "en"])
    assert capsys.readouterr().out.splitlines()[2:4] == [best.answer, f"  {best.heading}"]
    main(["rules", game, question, "--lang", "en", "--json"])
    assert json.loads(capsys.readouterr().out)[0]["answer"] == best.answer


@pytest.mark.parametrize(("question", "id_", "_words", "case"), SHOWN)
def test_show_me_plays_the_case_that_was_asked_about(question, id_, _words, case):
    visitor = asking(question, id_).press("show-answer")
    assert visitor.has(f'[data-caption="{id_}"]')
    shown = demonstration(game_of(id_), id_)
    if shown.refusal:
        assert (shown.refusal.key, visitor.has("[data-coach=refused]")) == (case, True)
    else:
        assert case in shown.end.box.text.say_all("en", [entry.message for entry in shown.line])


def test_the_zombie_that_is_shown_walks_in_from_the_street():
    shown = demonstration("zombies", "zombies.terrain.zombies")
    aspects = find_course("zombies").aspects
    inside = [aspects(game)["zombies-inside"].args for game in (shown.start, shown.end)]
    assert [list(each.values())[-1] for each in inside] == [0, 1]


def test_a_sentence_of_ours_in_the_authors_rule_says_so():
    best = look_up("zombies", "can I give my bullets to a friend", "en")[0]
    assert (best.origin, best.answer_origin) == ("rulebook", "ruling")
    assert best.source == "zombies.cards-trade · fan rules; this sentence: our ruling"
    assert look_up("panic", "rolled a 6", "es")[0].source == "panic.six · reglamento"
