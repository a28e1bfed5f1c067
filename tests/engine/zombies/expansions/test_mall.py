"""z3: "city" cards fail in the mall, where corridors are streets and shops are buildings."""

import pytest

from rulesengine.zombies.components import STANDARD
from tests.engine.reading import refused
from tests.engine.zombies.expansions.words import check, objection, said
from tests.engine.zombies.expansions.zones import FIRST, foes, inside, stocked
from tests.engine.zombies.positions import cited, play, settle

STREET, FRONT_DOOR, CORRIDOR, SHOP = (4, 0), (5, 0), (9, 0), (9, -1)
CITY_CARDS = ["falling-piano", "gust-of-wind", "open-drain", "sinkhole"]


def shopping(card, target, ana=(6, 0), **position):
    """Ana holds a card, and Luis and a zombie stand on its target."""
    pawns = {"ana": {"square": ana, "hand": [card]}, "luis": {"square": target}}
    position = {"zombies": [target], "expansions": ["z3", "z6"], **pawns} | position
    return inside("z3", "move", "pet-shop", **position)


def aimed(card, target):
    x, y = target
    aims = {"gust-of-wind": (1, (x - 1, y)), "chewing-gum": (1,), "torn-pocket": (1,)}
    return ("play", card, *aims.get(card, [target]))


class TestCityCards:
    def test_these_are_all_of_them(self):
        assert sorted(card.name for card in STANDARD.cards.values() if card.city) == CITY_CARDS

    @pytest.mark.parametrize("card", CITY_CARDS)
    @pytest.mark.parametrize("target", [FRONT_DOOR, CORRIDOR])
    def test_they_do_not_work_on_a_pawn_or_square_in_the_mall(self, card, target):
        game = shopping(card, target, ana=(3, 0))
        assert refused(game, aimed(card, target), seat=0) == "mall"
        assert aimed(card, target) not in game.any_time(0).options

    @pytest.mark.parametrize("card", CITY_CARDS)
    def test_they_work_on_the_town_even_from_inside(self, card):
        game = shopping(card, STREET).interrupt(0, aimed(card, STREET))
        assert (game.state.players[0].hand, "mall" in cited(game)) == ([], False)

    def test_the_refusal_names_the_card_and_the_mall(self):
        words = objection(shopping("open-drain", CORRIDOR), aimed("open-drain", CORRIDOR), seat=0)
        check(words, "“Open drain” is a “City” card", "lleva la marca «Ciudad»")
        check(words, "in the mall", "en el centro comercial")

    def test_one_does_not_push_a_pawn_into_the_mall(self):
        game = shopping("gust-of-wind", STREET)
        assert refused(game, ("play", "gust-of-wind", 1, FRONT_DOOR), seat=0) == "mall"

    def test_the_malls_helipad_is_the_mall_too(self):
        ana = {"square": (7, 0), "hand": ["open-drain"]}
        game = inside("z3", "move", "mall-helipad", ana=ana)
        assert refused(game, ("play", "open-drain", (9, 0)), seat=0) == "mall"

    @pytest.mark.parametrize("zone", ["z2", "z4", "z5"])
    def test_they_work_in_every_other_zone(self, zone):
        game = inside(zone, "move", expansions=[zone, "z3"], ana={"hand": ["open-drain"]})
        assert game.interrupt(0, ("play", "open-drain", (6, 0))).state.crowd((6, 0)) == 1


class TestOtherCards:
    def test_a_corridor_is_a_street(self):
        game = shopping("chewing-gum", CORRIDOR).interrupt(0, aimed("chewing-gum", CORRIDOR))
        assert (game.state.players[1].stride, "mall" in cited(game)) == (-3, True)

    def test_a_shop_is_a_building(self):
        game = shopping("creaky-door", SHOP, zombies=[]).interrupt(0, aimed("creaky-door", SHOP))
        assert (game.state.crowd(SHOP), "mall" in cited(game)) == (2, True)

    @pytest.mark.parametrize(
        ("card", "target", "english", "spanish"),
        [
            ("chewing-gum", SHOP, "Luis has to be in a corridor", "estar en un pasillo"),
            ("creaky-door", CORRIDOR, "only in a shop", "solo funciona en una tienda"),
        ],
    )
    def test_not_the_other_way_round(self, card, target, english, spanish):
        game = shopping(card, target, zombies=[])
        assert refused(game, aimed(card, target), seat=0) == "mall"
        check(objection(game, aimed(card, target), seat=0), english, spanish)

    def test_in_the_town_the_words_stay_the_towns(self):
        game = shopping("creaky-door", STREET, zombies=[])
        check(objection(game, aimed("creaky-door", STREET), seat=0), "a building", "un edificio")

    def test_a_card_that_names_no_place_needs_no_rule_of_the_mall(self):
        game = shopping("torn-pocket", SHOP).interrupt(0, aimed("torn-pocket", SHOP))
        assert (game.state.players[1].bullets, "mall" in cited(game)) == (1, False)


class TestCorridors:
    def test_a_crossing_is_laid_and_stocked_like_a_crossroads(self):
        game = inside("z3", "tiles", pile=["mall-crossroads"])
        assert foes(stocked(game, "mall-crossroads")) == ["zombie"] * 4
        check(said(game), "A corridor tile", "Una loseta de pasillo")
        check(said(game.back()), "1 corridor of the mall", "1 pasillo del centro comercial")
        assert "mall-tiles" in cited(game)

    def test_a_corridor_may_not_be_blocked(self):
        game = inside("z3", "tiles", pile=["food-court"])
        play(game, "food-court")
        check(objection(game, ("lay", FIRST, 0)), "block the corridor", "pasillo")

    def test_a_shop_is_entered_from_the_corridor_by_its_door(self):
        game = inside("z3", "move", "pet-shop", ana={"square": (7, 0)})
        play(game, ("go", (8, 0)))
        check(said(game), "the corridor outside the Pet Shop", "el pasillo")
        assert play(game, ("go", (8, -1))).turn.walked == 1 + 3

    def test_a_shop_with_no_name_is_closed(self):
        game = inside("z3", "move", "pet-shop", ana={"square": (8, 0)})
        check(objection(game, ("go", (8, 1))), "a shop with no name", "tienda")

    def test_the_escalator_starts_empty_and_is_then_like_any_crossing(self):
        game = inside("z3", "tiles", pile=["escalator"])
        town = stocked(game, "escalator")
        assert (town.zombies, town.counters, "left-out" in cited(game)) == ({}, {}, True)
        check(said(game), "nothing to put on the Escalator", "nada en la Escalera mecánica")
        assert settle(inside("z3", "zombies", "escalator")).zombies[9, 0] == ("zombie",)
