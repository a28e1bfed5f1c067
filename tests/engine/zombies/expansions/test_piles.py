"""How the piles of tiles are stacked, and which of them can be drawn from."""

from fractions import Fraction
from functools import cache
from itertools import permutations

import pytest

from rulesengine import Game
from rulesengine.zombies.town import Pile
from tests.engine.reading import refused, told
from tests.engine.zombies.expansions.words import asked, check, objection, said
from tests.engine.zombies.expansions.zones import CONNECTIONS, EVERY, WAYS_OUT, inside, odds
from tests.engine.zombies.maps import ONLY_EAST
from tests.engine.zombies.positions import at, cited, play, settle, to_come


def first_draw(expansions, **options):
    game = Game("zombies", seed=1, bots=None, expansions=expansions, **options)
    return game.until("zombies.warm-up")


def entry_of(game, key):
    return next(entry for entry in game.entries if entry.message.key == key)


class TestStacking:
    def test_each_zone_has_its_own_pile_and_its_connection_is_in_the_towns(self):
        piles = first_draw(EVERY).state.piles
        sizes = {zone: len(pile) for zone, pile in piles.items()}
        assert sizes == {"z1": 25 + 16 + 4, "z2": 14, "z3": 15, "z4": 29, "z5": 15}
        assert set(CONNECTIONS.values()) <= set(piles["z1"].tiles())
        assert all(WAYS_OUT[zone] in piles[zone].tiles() for zone in WAYS_OUT)

    @pytest.mark.parametrize(
        ("pack", "rule", "tiles"),
        [
            ("z2", "army-base", 14),
            ("z3", "mall-tiles", 15),
            ("z4", "woods", 29),
            ("z5", "school", 15),
            ("z6", "underground", 16),
        ],
    )
    def test_an_expansion_is_announced_with_its_numbers(self, pack, rule, tiles):
        game = Game("zombies", seed=1, expansions=pack).go(2)
        assert cited(game) == {"setup-decks", "expansion-cards", rule}
        check(said(game), f"{tiles} tiles", f"{tiles} losetas")
        check(said(game), "10 cards", "10 cartas")

    def test_the_towns_pile_is_announced_with_its_connections(self):
        game = first_draw(EVERY)
        words = said(game, entry_of(game, "stack-tiles"))
        check(words, "45 tiles", "45 losetas")
        check(words, "The 4 tiles that lead", "Las 4 losetas que llevan")

    @pytest.mark.parametrize(
        ("expansions", "quick", "half"),
        [(["z2"], False, 13), (["z4", "z6"], False, 21), (EVERY, False, 22), (["z3"], True, 7)],
    )
    def test_a_connection_is_on_top_as_often_as_anywhere_in_the_top_half(
        self, expansions, quick, half
    ):
        chances = odds(first_draw(expansions, quick=quick))
        connections = [CONNECTIONS[pack] for pack in expansions if pack in CONNECTIONS]
        assert {chances[name] for name in connections} == {Fraction(1, half)}
        assert "helipad" not in chances

    def test_every_order_that_the_rule_allows_is_equally_likely_and_no_other_occurs(self):
        tiles = ["bend", "bridge", "front-gate", "helipad", *["straight"] * 4]
        allowed = {
            order
            for order in permutations(tiles)
            if {"bridge", "front-gate"} <= set(order[:4]) and "helipad" in order[-3:]
        }

        @cache
        def orders(left, top_half):
            if not left:
                return {(): 1}
            pile = Pile({name: left.count(name) for name in left}, top_half=top_half)
            game = at("tiles", expansions=["z2", "z4"], edit=lambda t: t.piles.update(z1=pile))
            found = {}
            for name, chance in odds(game).items():
                rest = play(game.go(0), name).piles["z1"]
                following = orders(tuple(sorted(rest.tiles())), rest.top_half)
                found |= {(name, *order): chance * then for order, then in following.items()}
            return found

        assert orders(tuple(tiles), 4) == dict.fromkeys(allowed, Fraction(1, len(allowed)))

    @pytest.mark.parametrize(
        ("zone", "filler"),
        [
            ("z2", "base-crossroads"),
            ("z3", "mall-crossroads"),
            ("z4", "woods"),
            ("z5", "campus-crossroads"),
        ],
    )
    def test_a_way_out_is_anywhere_among_the_last_3_of_its_pile(self, zone, filler):
        way_out = WAYS_OUT[zone]
        games = (inside(zone, "tiles", pile=[way_out, *[filler] * above]) for above in range(5))
        chances = [odds(game).get(way_out, 0) for game in games]
        assert chances == [1, Fraction(1, 2), Fraction(1, 3), 0, 0]

    def test_a_quick_game_keeps_12_tiles_every_connection_and_the_other_piles_whole(self):
        game = first_draw(EVERY, quick=True)
        piles = game.state.piles
        assert [len(pile) for pile in piles.values()] == [12 + 4 + 1, 14, 15, 29, 15]
        assert {"helipad", *CONNECTIONS.values()} <= set(piles["z1"].tiles())
        words = said(game, entry_of(game, "stack-fewer-tiles"))
        check(words, "The 4 tiles that lead", "Las 4 losetas que llevan")

    def test_nobody_sees_into_any_pile(self):
        piles = first_draw(["z2", "z4"]).view(0).state.piles
        assert [pile.bag for pile in piles.values()] == [{"?": 27}, {"?": 14}, {"?": 29}]


class TestChoosing:
    @staticmethod
    def three_piles(*pile, **position):
        """The base is connected, and the mall is not."""
        return inside("z2", "tiles", expansions=["z2", "z3"], pile=pile, **position)

    def test_the_pile_is_chosen_for_each_of_the_two_tiles(self):
        game = self.three_piles("straight", "straight", "base-helipad", "base-helipad")
        assert (game.ask.who, game.ask.options) == ("Ana", [("draw", "z1"), ("draw", "z2")])
        check(asked(game), "first tile", "primera")
        game.answer(("draw", "z2"), "base-helipad")
        check(said(game), "from the army base's pile", "del montón de la base militar")
        play(game, ("lay", (3, 0), 0))
        settle(game)
        check(asked(game), "second tile", "segunda")
        town = game.answer(("draw", "z1"), "straight").state
        assert (town.turn.drawn, to_come(town)) == ("straight", ["straight", "base-helipad"])

    def test_a_pile_is_shut_until_its_connection_is_down(self):
        game = self.three_piles("straight", "base-bend", "pet-shop")
        assert refused(game, ("draw", "z3")) == "zones"
        check(objection(game, ("draw", "z3")), "the Front Door", "la Entrada a las tiendas")

    def test_with_one_pile_open_nobody_is_asked(self):
        assert self.three_piles("straight", "pet-shop").ask.options == ["straight"]
        assert self.three_piles("base-bend", "pet-shop").ask.options == ["base-bend"]

    @pytest.mark.parametrize(
        ("tiles", "pile", "rule"),
        [([], [], "tiles"), ([("food-court", (0, 3), 2)], ["pet-shop"], "tile-stuck-all")],
    )
    def test_an_empty_pile_is_refused_and_so_is_one_with_no_tile_that_fits(self, tiles, pile, rule):
        mall = [("front-door", (0, 2), 2), *tiles]
        game = self.three_piles("straight", "base-bend", *pile, tiles=mall)
        assert refused(game, ("draw", "z3")) == rule
        check(objection(game, ("draw", "z3")), "the mall's pile", "del centro comercial")

    def test_a_connection_opens_its_pile_for_the_same_turns_second_tile(self):
        game = at("tiles", expansions="z2", pile=["front-gate", "base-bend", "armory"])
        play(game, "front-gate", ("lay", (2, 0), 1))
        assert told(game.next())[-1] == "zones"
        assert cited(game) == {"zones", "other-exits"}
        check(said(game), "the army base's pile of 2 tiles", "base militar, que tiene 2 losetas")
        assert game.next().ask.options == ["armory", "base-bend"]

    def test_a_stuck_tile_goes_under_its_own_pile_and_the_next_comes_from_there(self):
        game = self.three_piles("straight", "armory", "base-bend")
        game.answer(("draw", "z2"), "armory")  # a dead end would close the base
        piles = settle(game).piles
        assert (piles["z1"].below, piles["z2"].below) == ([], ["armory"])
        assert game.ask.options == ["base-bend"]


class TestRunningOut:
    def test_the_phase_goes_on_while_any_open_pile_has_a_tile_that_fits(self):
        game = inside("z2", "tiles", tiles=ONLY_EAST, pile=["straight", "base-bend"])
        assert game.ask.options == ["base-bend"]

    def test_when_none_has_all_the_rest_are_set_aside_even_a_shut_piles_way_out(self):
        pile = ["front-door", "base-bend", "mall-helipad"]
        game = inside(
            "z2", "tiles", "armory", 1, tiles=ONLY_EAST, expansions=["z2", "z3"], pile=pile
        ).next()
        assert (cited(game), to_come(game.state)) == ({"tile-stuck-all"}, [])
        check(said(game), "3 tiles", "3 losetas")

    def test_a_closed_zones_pile_is_gone_through_until_its_way_out_comes_up(self):
        game = inside("z2", "tiles", "armory", 1, pile=["base-helipad", *["base-bend"] * 3])
        play(game, "base-bend", "base-bend", "base-helipad")
        assert {action[:2] for action in game.ask.options} == {("replace", (3, 0))}
