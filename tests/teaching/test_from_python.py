"""What a notebook asks of the engine: examples, rows, hints, odds and the look-up."""

import doctest
import json
from fractions import Fraction
from random import Random

import pandas as pd
import pytest
from IPython.lib.pretty import pretty

import rulesengine
from rulesengine import Game, PasoError, Refused, look_up
from rulesengine.core import REGISTRY
from rulesengine.game import saved
from widgets.command import main

RULES = [rule for box in REGISTRY.values() for rule in box.rules]


@pytest.mark.parametrize(
    "name", ["situation", "example", "rows", "odds", "hint", "look_up", "watch", "unwatch"]
)
def test_the_example_in_a_docstring_runs(name):
    public = getattr(Game, name, None) or getattr(rulesengine, name)
    (examples,) = doctest.DocTestFinder().find(public, name, module=False, globs=vars(rulesengine))
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("rule", RULES)
def test_every_rule_has_a_fresh_example_that_goes_back_and_on(rule):
    game = Game.example(rule, lang="es")
    entry, cursor = game.entry, game.cursor
    assert (entry.cites(rule), game.lang) == (True, "es")
    assert Game.load(saved(game).encode()).entry == entry
    assert game.go(0).go(cursor).entry == entry
    for _ in range(3):
        if not game.go(game.cursor + 5).over and game.ask and not game.settings.followed:
            game.answer(game.ask.options[0])
    again = Game.example(rule)
    assert (again.cursor, len(again.entries), again.lang) == (cursor, cursor, None)


@pytest.mark.parametrize(
    ("typed", "nearest"), [("panic.amputaton", "panic.amputation"), ("flee", "zombies.flee")]
)
def test_a_wrong_id_gets_the_nearest_ones(typed, nearest):
    with pytest.raises(PasoError, match=f"'{typed}'. The nearest are: [^(]+\\({nearest}\\), "):
        Game.example(typed, "en")
    assert Game.example(nearest.upper()).entry.cites(nearest)


@pytest.mark.parametrize("name", REGISTRY)
def test_rows_are_flat_and_alike_up_to_the_cursor(name):
    game = Game(name, ["<b>Eva</b>", "Teo", "Noa"], seed=90, lang="en").go(100).go(80)
    rows = game.rows()
    assert {type(value) for row in rows for value in row.values()} <= {int, str, type(None)}
    assert len({tuple(row) for row in rows}) == 1
    frame = pd.DataFrame(rows)
    assert list(frame.sentence) == [game.explain(entry) for entry in game.entries[:80]]
    assert list(frame.entry) == list(range(1, 81))
    assert game.rows("both")[-1]["sentence"] == f"{game.explain(lang='es')} / {game.explain()}"
    assert pretty(rows) == str(rows)
    assert game.explain() in str(rows)
    assert "&lt;b&gt;Eva" in rows._repr_html_()
    assert "<b>" not in rows._repr_html_()
    assert "Nothing has happened" in str(game.go(0).rows())


@pytest.mark.parametrize(
    ("name", "options"),
    [("panic", {"mode": "easy"}), ("zombies", {"quick": True, "expansions": "z2,z4"})],
)
def test_every_choice_has_a_hint_and_odds_in_words(name, options):
    game, random = Game(name, 3, 2, bots=None, lang="both", **options), Random(1)
    while not game.end().over and game.cursor < 250:
        hint, other = game.hint(), random.choice(game.ask.options)
        assert hint.action in game.ask.options
        assert str(hint) == pretty(hint) == f"{game.hint('es')}\n{game.hint('en')}"
        assert str(game.odds(other, "es")) != str(game.odds(other, "en"))
        game.answer(random.choice([hint.action, other]))


def test_the_odds_of_a_swap_are_of_each_one_or_of_the_one_in_mind():
    ana = {"hand": "red red blue blue clock", "head": 3}
    game = Game.situation("panic", players=[ana], lang="en").end()
    assert [case.action for case in game.odds()] == game.ask.options
    (case,) = odds = game.odds(["swap", "clock"])
    assert case.exact["head"] == Fraction(1, 6)  # one die, and the head saw is number 1
    assert "If you swap a clock" in pretty(odds)
    assert ">1 in 6<" in odds._repr_html_()
    with pytest.raises(Refused):
        game.odds(("swap", "green"))


def test_neither_uses_another_seats_secrets():
    def help_with(hand):
        players = [{"hand": "steady-hand"}, {"hand": hand}]
        game = Game.situation("zombies", "move", players, zombies=(0, 0), dice=[2], bots=None).end()
        return game.hint().action, str(game.hint()), list(game.odds())

    assert help_with("banana-peel sneeze") == help_with("sprint cactus")


@pytest.mark.parametrize("ask", [Game.hint, Game.odds])
def test_it_is_said_when_no_choice_waits(ask):
    with pytest.raises(PasoError, match=r"No choice is waiting.*end\(\)"):
        ask(Game("panic", seed=1, lang="en"))
    with pytest.raises(PasoError, match="La partida terminó"):
        ask(Game("panic", seed=1).end(), lang="es")


def test_it_is_said_when_a_choice_has_no_odds():
    odds = Game.situation("zombies", "tiles", lang="en").end().odds()
    assert (list(odds), str(odds)[:17]) == ([], "There are no odds")


@pytest.mark.parametrize(
    ("question", "lang", "words"),
    [
        ("can 3 jokers be a set", "en", "3 jokers make a set by themselves"),
        ("can 3 jokers be a set", "es", "comodines"),
    ],
)
def test_an_answer_is_the_sentence_that_settles_the_question(question, lang, words):
    answers = look_up(Game("panic", lang=lang), question)
    best = answers[0]
    assert (best.id, best.origin) == ("panic.set-each", "ruling")
    assert words in best.answer
    assert all(each.answer in each.text for each in answers)
    assert best.answer != best.text
    assert best.answer in pretty(answers)
    assert best.text in pretty(best)


def test_the_command_gives_the_same_answers(capsys):
    main(["rules", "zombies", "banana peel", "--json", "--lang", "es"])
    keys = ("id", "origin", "title", "text", "answer", "answer_origin")
    answers = look_up("zombies", "banana peel", "es")
    expected = [{key: getattr(each, key) for key in keys} for each in answers]
    assert json.loads(capsys.readouterr().out) == expected


def test_a_question_about_nothing_and_one_that_is_no_text():
    nothing = look_up("panic", "a recipe for pizza", "both")
    assert (list(nothing), len(str(nothing).splitlines())) == ([], 2)
    with pytest.raises(PasoError, match="str"):
        look_up("panic", None)
