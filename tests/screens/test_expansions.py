"""The expansions on the screen: switching them on, their questions, figures and rules."""

from copy import copy
from random import Random

import pytest

from rulesengine import Game
from rulesengine.zombies.components import STANDARD
from tests.engine.zombies.positions import LOSE_A_LIFE, TAKE_OFF, at, decide, play, settle
from tests.screens.test_map import buttons, lit, visit
from tests.screens.visitor import Visitor, refusal
from widgets.games.zombies.cards import EMBLEMS
from widgets.games.zombies.ground import ground
from widgets.games.zombies.pieces import FIGURES, FOES

# East of the eastern crossroads: a connection on (6, 0), and a tile of its zone on (9, 0).
BASE = [("front-gate", (2, 0), 1), ("motor-pool", (3, 0), 1)]
MALL = [("front-door", (2, 0), 1), ("mall-crossroads", (3, 0), 0), ("escalator", (4, 0), 0)]
WOODS = [("bridge", (2, 0), 1), ("woods", (3, 0), 0)]


def expansions(visitor):
    return visitor.game.settings.options["expansions"]


def drawn(visitor):
    return "".join(
        html for name, html in visitor.regions.items() if name.startswith(("crowd", "pawn"))
    )


class TestSwitchingThemOn:
    def test_on_the_start_screen_each_is_a_toggle(self):
        visitor = Visitor.of_app("?game=zombies").press("unfold")
        visitor.press(*(f'[data-value="expansions={name}"]' for name in ("z4", "z6", "z2", "z6")))
        pressed = visitor.all("[data-action=toggle][aria-pressed=true] b")
        assert [each.text for each in pressed] == ["Army base", "Woods"]
        visitor.press('[data-value="special_zombies=true"]', "watch")
        assert expansions(visitor) == ("z2", "z4")
        assert visitor.game.settings.options["special_zombies"]

    @pytest.mark.parametrize("link", ["z2,z4", "z4%2CZ2", "z2+z4", "z2&expansions=z4"])
    def test_from_a_link(self, link):
        assert expansions(Visitor.of_app(f"?game=zombies&screen=play&expansions={link}")) == (
            "z2",
            "z4",
        )

    def test_an_unknown_one_in_a_link_gets_the_list(self):
        visitor = Visitor.of_app("?game=zombies&screen=play&expansions=z9")
        assert visitor.game is None
        assert visitor.text(".notice").endswith("z2, z3, z4, z5, z6.")

    @pytest.mark.parametrize("value", ["expansions=z9", "quick=true", "", "expansions"])
    def test_a_toggle_that_no_page_has_changes_nothing(self, value):
        visitor = Visitor.of_app("?game=zombies").send("toggle", value).press("watch")
        assert expansions(visitor) == ()


def test_each_pile_is_a_button_and_a_shut_one_says_why():
    pile = ["bend", "bend", "woods", "gym", "school-entrance"]
    visitor = visit(at("tiles", expansions="z4,z5", tiles=WOODS, pile=pile))
    assert buttons(visitor) == ["Town 3 tiles", "Woods 1 tile", "Campus Not connected"]
    rule, words = refusal(visitor.send("choose", "2"))
    assert (rule, "School Entrance" in words) == ("zombies.zones", True)
    assert visitor.send("choose", "1").game.state.turn.drawn == "woods"


def test_each_deck_is_a_button():
    visitor = visit(at("cards", expansions="z3,z6", ana={"hand": ["sprint", "sinkhole"]}))
    assert buttons(visitor) == ["Town 49 cards", "Mall 10 cards", "Underground 9 cards"]
    assert STANDARD.cards[visitor.send("choose", "1").game.state.players[0].hand[-1]].deck == "z3"


def test_a_place_in_another_zone_says_which_side_and_which_zones():
    game = at("tiles", expansions="z2", tiles=BASE[:1], pile=["crossroads"])
    rule, words = refusal(visit(game, "crossroads").touch("place 3 0"))
    assert rule == "zombies.zones"
    assert words.startswith("The left side does not fit: it would join the town to the army base.")


def test_the_jeep_is_offered_drawn_and_reaches_twelve_squares():
    visitor = visit(at("move", expansions="z2", tiles=BASE, ana={"square": (9, 0)}), ("go", (8, 0)))
    assert buttons(visitor) == ["Take the jeep", "Go on foot"]
    assert FIGURES["jeep"] not in drawn(visitor)
    visitor.send("choose", "0").press("next")
    assert FIGURES["jeep"] in drawn(visitor)
    assert "in a jeep" in visitor.text(".panel .unseen")
    assert ("square -3 0" in lit(visitor), "square -4 0" in lit(visitor)) == (True, False)


def test_a_city_card_says_that_it_is_one_and_why_it_fails_in_the_mall():
    ana = {"square": (13, 0), "hand": ["open-drain"]}
    visitor = visit(at("move", expansions="z3", tiles=MALL, ana=ana)).press(".cards", "reveal")
    assert "“City” card: it does not work in the mall." in visitor.text(".card > p")
    assert visitor.text(".uses p").endswith("those do not work in the mall.")
    without_the_mall = visit(at("move", ana={"hand": ["open-drain"]})).press(".cards", "reveal")
    assert "mall" not in without_the_mall.text(".card")


@pytest.mark.parametrize(
    ("lang", "label", "lives"), [("en", "half a life", "4.5"), ("es", "media vida", "4,5")]
)
def test_half_lives_are_written_as_each_language_does(lang, label, lives):
    game = at("move", expansions="z4", dogs=[(0, 0)], ana={"lives": 5})
    visitor = visit(game, 1).press(f"lang-{lang}")
    assert label in buttons(visitor)[1]
    assert buttons(visitor)[1].endswith(lives)
    visitor.game.answer(LOSE_A_LIFE)
    assert visitor.press(f"lang-{lang}").text(".panel .figures").startswith(lives)


def test_each_kind_of_zombie_is_drawn_as_itself_and_names_its_rule():
    game = at("cards", expansions="z2,z4", dogs=[(2, 0)], infected=[(3, 0)], bots="careful")
    visitor = Visitor.of_game(game)
    assert {foe for foe, figure in FOES.items() if figure in drawn(visitor)} == {
        "dog",
        "infected",
    }
    assert refusal(visitor.touch("square 2 0"))[0] == "zombies.dogs"


def test_every_part_has_a_drawing_and_each_zone_its_own_look():
    assert (EMBLEMS.keys() - {"own"}, FOES.keys()) == (STANDARD.cards.keys(), STANDARD.foes.keys())
    assert len(set(EMBLEMS.values())) == len(EMBLEMS)
    same_shape = ("crossroads", "base-crossroads", "mall-crossroads", "campus-crossroads")
    assert len({ground(STANDARD.tiles[name], 0) for name in same_shape}) == 4


def test_the_cabin_asks_about_a_trapdoor_and_ends_with_one():
    tiles = [WOODS[0], ("cabin", (3, 0), 2)]
    game = at("move", expansions="z4", tiles=tiles, ana={"square": (9, 0)})
    assert (
        buttons(Visitor.of_game(copy(game)))[0]
        == "Try to open it If you fail, you still gain 1 life"
    )
    failed = copy(game)
    decide(failed, TAKE_OFF, 1)
    assert failed.until("zombies.rest").state.players[0].lives == 3 + 1
    decide(game, TAKE_OFF, 6)
    assert "trapdoor" in Visitor.of_game(game).text("[data-fate=escaped]")


def test_the_cabin_can_be_turned_when_it_has_to_replace_a_tile():
    game = at("tiles", expansions="z4", tiles=[WOODS[0], ("campground", (3, 0), 1)], pile=["cabin"])
    play(game, "cabin")
    settle(game)
    visitor = Visitor.of_game(game).touch("place 3 0")
    assert buttons(visitor) == ["Put it here", "Rotate"]
    assert visitor.send("choose", "0").game.state.city.at[3, 0].name == "cabin"


@pytest.mark.parametrize(
    ("pack", "tiles"), {"z2": 11, "z3": 14, "z4": 13, "z5": 11, "z6": 5}.items()
)
def test_the_rules_screen_shows_what_each_adds(rules_screen, pack, tiles):
    section = rules_screen.all(f"[data-section={pack}]")[0]
    assert section.select(".rule")
    assert (len(section.select("figure")), len(section.select(".card"))) == (tiles, 6)


@pytest.fixture(scope="module")
def rules_screen():
    return Visitor.of_app("?game=zombies&screen=rules&lang=both")


@pytest.mark.slow
def test_every_question_of_a_game_with_all_five_draws_in_both_languages():
    game = Game("zombies", 3, 2, bots=None, quick=True, expansions="all", special_zombies=True)
    visitor, random, asked = Visitor.of_game(game).press("lang-both"), Random(1), set()
    while game.cursor < 500 and not game.over:
        ask = game.end().ask
        assert "data-choice" in "".join(visitor.send("lang-both").regions.values())
        asked.add(ask.prompt.key)
        game.answer(random.choice(ask.options))
        visitor.send("back").send("next")
    assert asked >= {"ask-pile", "ask-deck", "ask-lay", "ask-stock", "ask-chase", "ask-miss"}
