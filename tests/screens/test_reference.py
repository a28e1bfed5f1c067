"""The Rules screen: asking, the glossary and "Show me"."""

from dataclasses import replace

import pytest
from markupsafe import escape

from rulesengine import Game
from rulesengine.core.asks import Choice
from rulesengine.core.registry import REGISTRY
from rulesengine.teaching.course import find_course
from rulesengine.teaching.scenario import LEARNER
from rulesengine.teaching.scenes import case_count, demonstration
from tests.screens.visitor import Visitor
from widgets.games import view_of
from widgets.screens.notebook import NotebookNavigator
from widgets.screens.rules.asking import EXAMPLES
from widgets.screens.rules.showing import ShowingScreen, ShowingState
from widgets.ui.words import Words

each_view = pytest.mark.parametrize("view", [*map(view_of, REGISTRY)], ids=list(REGISTRY))


def ask(visitor, question):
    return visitor.send("search", f"question={question}")


def test_typing_sends_only_the_answers_and_keeps_the_box():
    visitor = Visitor.of_app("?screen=rules")
    key = visitor.all("input")[0]["data-key"]
    ask(visitor, "wildcard = <b>")
    assert set(visitor.frame["regions"]) == {"search", "answers"}
    box, answer = visitor.all("input")[0], visitor.all("[data-answer]")[0]
    assert (box["data-key"], box["value"]) == (key, "wildcard = <b>")
    assert "<b>" not in visitor.regions["search"]
    assert answer["data-answer"] == "panic.joker"
    assert all(answer.select(part) for part in (".origin", ".chip", "[data-action=show-answer]"))
    visitor.press('[data-action=ask][data-value=""]')
    assert visitor.all("input")[0]["data-key"] != key
    assert not visitor.has("[data-answer]")


def test_nothing_found_comes_with_advice_and_examples():
    visitor = ask(Visitor.of_app("?screen=rules&lang=es"), "receta de paella")
    assert visitor.text("[data-nothing-found]") == "No encontramos nada."
    assert len(visitor.all(".found [data-action=ask]")) == len(EXAMPLES)
    assert visitor.press("ask", "[data-action=ask].chip").has('[data-answer="panic.goal"]')


@each_view
def test_every_piece_card_and_tile_has_a_picture(view):
    words = Words(view.text, ("en",))
    for thing in find_course(view.box).material.things(view.box).values():
        if thing.kind in ("term", "card", "tile"):
            assert view.exhibit(view.box, thing.name, words).startswith("<svg"), thing.id


def test_the_glossary_names_each_piece_in_both_languages_and_each_rule_can_be_shown():
    visitor = Visitor.of_app("?screen=rules&lang=en")
    assert visitor.text('.glossary [data-exhibit="panic.term.joker"] h3') == "EN Joker ES Comodín"
    shown = [each["data-value"] for each in visitor.all("[data-action=show-rule]")]
    assert shown == [fact.id for rule in REGISTRY["panic"].rules.values() for fact in rule.facts]


@each_view
@pytest.mark.slow
def test_show_me_has_its_fact_as_the_caption_and_a_cue_at_every_step(view):
    words = Words(view.text, ("es", "en"))
    course = find_course(view.box)
    facts = [fact for rule in view.box.rules.values() for fact in rule.facts]
    for fact, case in [(each, n) for each in facts for n in range(case_count(course, each))]:
        shown = demonstration(view.box, fact.id, case)
        page = ShowingScreen(NotebookNavigator(view), view, ShowingState(rule=fact.id, case=case))
        game, first = page.game, page.draw(words)
        assert escape(view.box.fact_text("es", fact)) in first["coach"]
        assert bool(first["notice"]) == bool(shown.refusal), fact.id
        while game.cursor < shown.end.cursor:
            move = shown.moves.get(game.cursor)
            cue = "move" if move else "next"
            assert f'data-coach="{cue}"' in page.draw(words)["coach"], fact.id
            if move is None:
                game.next()
            elif isinstance(game.ask, Choice) and not game.ask.why_not(move):
                game.answer(move)
            else:
                game.interrupt(LEARNER, move, early=True)
        last = "refused" if shown.refusal else "seen" if shown.line else "describes"
        assert f'data-coach="{last}"' in page.draw(words)["coach"], fact.id
        if shown.refusal and game.cursor:
            game.back()
            assert 'data-coach="next"' in page.draw(words)["coach"], fact.id


def test_show_me_is_played_by_touch_and_leaves_the_visitors_game_alone():
    visitor = Visitor.of_app("?screen=watch&seed=1").press("next", "tab-rules")
    game = visitor.game
    ask(visitor, "i rolled a 6").press("show-answer")
    assert visitor.text("[data-coach=move]").endswith("motors. Your move. Pull back the head saw.")
    visitor.press('[data-choice="motor 0 legs"]')
    assert visitor.has("[data-coach=astray]")
    visitor.press("show-again", '[data-choice="saw 0 head"]')
    assert visitor.press("download").frame["download"]
    assert visitor.has("[data-coach=seen]")
    assert visitor.press("stop-showing").all("input")[0]["value"] == "i rolled a 6"
    assert (visitor.game, game.cursor) == (game, 1)


def test_a_sentence_with_two_cases_shows_each_and_a_reload_keeps_the_one_on_show():
    visitor = Visitor.of_app("?screen=rules").send("show-rule", "panic.goal.alive")
    assert visitor.text(".next-case") == "1/2"
    visitor = visitor.press("next-case", "next").reload().press("next")
    assert (visitor.text(".next-case"), visitor.has("[data-coach=seen]")) == ("2/2", True)
    assert visitor.game.state.endings == {0: "escaped"}
    assert visitor.press("show-again").text(".next-case") == "2/2"
    assert visitor.press("next-case").text(".next-case") == "1/2"
    assert not visitor.press("stop-showing").send("show-rule", "panic.tick").has(".next-case")


@pytest.mark.parametrize("fact", ["panic.corrections.counts", "zombies.corrections.log"])
def test_a_correction_that_is_shown_can_be_undone(fact):
    game = fact.partition(".")[0]
    visitor = Visitor.of_app(f"?game={game}&screen=rules").send("show-rule", fact)
    before = visitor.game.state
    while not visitor.has("[data-coach=seen]"):
        visitor.press("next")
    assert "Undo takes you back" in visitor.text("[data-coach]")
    assert visitor.game.state != before
    assert visitor.press(*["undo"] * visitor.game.cursor).game.state == before


def test_the_way_back_from_the_list_is_to_the_same_rule():
    visitor = Visitor.of_app("?screen=rules").send("show-rule", "no such rule")
    visitor.send("show-rule", "panic.tick").press("stop-showing")
    assert visitor.has('[data-follow] > [data-rule-id="panic.tick"]')


def test_an_owners_components_are_looked_up_but_not_shown_in_play():
    view = view_of("zombies")
    parts = view.box.parts
    tiles = parts.tiles | {"hospital": replace(parts.tiles["hospital"], zombies=7, copies=0)}
    game = Game(view.box.with_parts(replace(parts, tiles=tiles)))
    visitor = ask(Visitor.of_game(game).press("tab-rules"), "hospital")
    assert "7 zombies, 4 lives and no bullets. There are none" in visitor.regions["answers"]
    assert "0 copies" in visitor.regions["section-gallery"]
    assert "not yours" in visitor.send("show-rule", "zombies.move").regions["coach"]
