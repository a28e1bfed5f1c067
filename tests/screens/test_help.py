"""Help in a game: hints, and explanations that are full only the first time."""

from random import Random

import pytest

from rulesengine import Game
from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.advice import Hint
from tests.engine.panic.positions import CALM, at
from tests.engine.zombies import positions
from tests.engine.zombies.maps import HELIPAD
from tests.screens.visitor import Visitor


def test_a_hint_picks_what_the_careful_bot_would_swap_and_says_why():
    visitor = Visitor.of_game(at("swap", "clock saw red red blue", CALM).end()).press("hint")
    assert visitor.text("[data-hint] p").startswith("Swap a blue sphere, a saw token, and a clock.")
    assert visitor.press("choose").game.entry.answers == (("swap", "blue", "clock", "saw"),)


def test_a_hint_shows_the_way_on_the_map_and_makes_no_move():
    game = positions.at("move", tiles=HELIPAD)
    visitor = Visitor.of_game(game).press("hint")
    assert "Make for the Helipad" in visitor.text("[data-hint]")
    assert (game.cursor, "go (6, 0)" in visitor.choices()) == (0, True)
    assert not visitor.touch("square 1 0").has("[data-hint]")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("panic", {"mode": "easy"}),
        ("panic", {"mode": "last"}),
        ("zombies", {"quick": True, "expansions": "z2,z4"}),
    ],
    ids=str,
)
def test_every_question_has_a_legal_hint_with_a_reason_in_both_languages(name, options):
    game, random = Game(name, 3, 2, bots=None, **options), Random(1)
    while not game.end().over and game.cursor < 400:
        choice = game.ask
        hint = Hint.of(game, choice)
        assert choice.why_not(hint.action) is None
        assert len(hint.sentences) == 2
        assert len({hint.text.say_all(lang, hint.sentences) for lang in LANGUAGES}) == 2
        game.answer(random.choice([hint.action, random.choice(choice.options)]))


def test_a_rule_is_explained_in_full_once_and_then_its_why_is_folded():
    game = Game("panic", seed=90).until("panic.swap-limit")
    visitor = Visitor.of_game(game)
    first = game.cursor
    assert (visitor.has(".why"), visitor.has("details")) == (True, False)
    game.until("panic.swap-limit")
    assert visitor.press("lang-en").has("details .why")
    assert not visitor.send("go", str(first)).has("details")


def test_what_a_bots_turn_has_explained_is_explained_again_in_your_own():
    game = Game("zombies", seed=1, bots=[None, "careful", "careful"], lang="en").end()
    laid_by_a_bot = [each for each in game.entries if each.message.key == "draw-tile"][:-1]
    assert {each.active for each in laid_by_a_bot} - {0}
    assert (game.entry.message.key, game.entry.active) == ("draw-tile", 0)
    assert not Visitor.of_game(game).press("back").has("details .why")
