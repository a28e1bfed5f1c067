"""Slips at a table: names in any script, a game's number, a target, and a way to the other game."""

from xml.etree import ElementTree

import pytest

from rulesengine import Game, PasoError
from rulesengine.game import saved
from tests.screens.visitor import Visitor
from widgets.games import picture


def test_names_that_run_from_right_to_left_keep_their_places():
    names = ["محمد", "سارة", "Eva"]
    said = Game("panic", names, seed=1, lang="en").until("panic.order").explain()
    assert "\u2068{}\u2069, \u2068{}\u2069, and {}".format(*names) in said


@pytest.mark.parametrize("name", ["\u200b", " \u2060\ufe0f", "\u3164", "Eva\uffff", "\ufffe"])
def test_a_name_that_cannot_be_seen_or_drawn_is_refused_but_an_old_save_with_one_opens(name):
    with pytest.raises(PasoError, match="cannot be seen or drawn"):
        Game("panic", [name, "Luis"])
    old = saved(Game("panic", ["Zoe", "Luis"], seed=1).go(6)).replace("Zoe", name.strip())
    game = Game.load(old.encode())
    assert game.cursor == 6
    ElementTree.fromstring(picture(game))


@pytest.mark.parametrize("name", ["👩‍👩‍👧", "José", "李", "7", "?"])
def test_other_names_are_welcome(name):
    assert Game("panic", [name, "Luis"]).settings.names[0] == name


@pytest.mark.parametrize("typed", ["865803", " 865 803 ", "865.803"])
def test_a_games_number_can_be_typed_and_gives_that_game(typed):
    visitor = Visitor.of_app("?game=panic").press("unfold").send("seed", f"number={typed}")
    assert "seed=865803" in visitor.reload().press("watch").address


def test_what_is_no_number_is_kept_and_explained():
    visitor = Visitor.of_app("?game=panic").press("unfold").send("seed", "number=abc").press("play")
    assert "'abc'" in visitor.text("[data-notice]")
    assert 'value="abc"' in visitor.html()


def test_the_rules_screen_switches_game():
    visitor = Visitor.of_app("?screen=rules")
    assert 'data-action="game"' in visitor.html()
    assert "game=zombies" in visitor.send("game", "zombies").address
    assert "screen=rules" in visitor.address
