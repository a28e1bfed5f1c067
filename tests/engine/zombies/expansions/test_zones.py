"""Zones meet only at their connections, are never closed off, and each has a way out."""

import pytest

from tests.engine.reading import refused
from tests.engine.zombies.expansions.words import asked, check, objection, said
from tests.engine.zombies.expansions.zones import (
    CONNECTIONS,
    FIRST,
    WAYS_OUT,
    inside,
    places,
    stocked,
)
from tests.engine.zombies.maps import ONLY_A_CORNER, ONLY_EAST
from tests.engine.zombies.positions import TAKE_OFF, at, cited, decide, horde, play, settle, to_come


def drawn(name, *others, zone="z2", first=None, turns=0, **position):
    game = inside(zone, "tiles", first, turns, pile=[name, *others], **position)
    if ("draw", "z1") in game.ask.options:
        return game.answer(("draw", game.state.parts.tiles[name].pile), name)
    play(game, name)
    return game


class TestConnections:
    @pytest.mark.parametrize("zone", CONNECTIONS)
    def test_one_joins_the_town_by_its_town_end_only(self, zone):
        game = at("tiles", expansions=zone, tiles=ONLY_EAST, pile=[CONNECTIONS[zone]])
        play(game, CONNECTIONS[zone])
        assert game.ask.options == [("lay", (2, 0), 1)]
        assert refused(game, ("lay", (2, 0), 3)) == "zones"

    @pytest.mark.parametrize("zone", CONNECTIONS)
    def test_its_other_end_is_the_only_place_for_the_zones_first_tile(self, zone):
        assert places(drawn(WAYS_OUT[zone], zone=zone)) == {FIRST}

    def test_no_tile_of_the_town_goes_there(self):
        game = drawn("straight")
        assert refused(game, ("lay", FIRST, 1)) == "zones"
        words = objection(game, ("lay", FIRST, 1))
        check(words, "join the town to the army base", "la base militar")

    def test_nor_does_another_connection(self):
        game = drawn("bridge", expansions=["z2", "z4"])
        assert {refused(game, ("lay", FIRST, turns)) for turns in (1, 3)} == {"zones"}

    @pytest.mark.parametrize("zone", ["z2", "z3", "z5"])
    def test_a_named_one_gets_3_zombies_on_its_road(self, zone):
        game = at("tiles", expansions=zone, pile=[CONNECTIONS[zone]])
        town = stocked(game, CONNECTIONS[zone], (2, 0), 1)
        assert town.zombies == dict.fromkeys([(5, 0), (6, 0), (7, 0)], ("zombie",))


class TestMeeting:
    @staticmethod
    def back_to_back(name, in_town):
        """The base leads north, then east and west. A tile of the town is across (2, -1)."""
        return drawn(
            name, first="base-bend", turns=2, tiles=[("base-junction", (3, -1), 0), in_town]
        )

    def test_a_zones_tile_does_not_join_a_street_of_the_town(self):
        assert refused(drawn("base-straight"), ("lay", (0, 2), 0)) == "zones"

    def test_not_even_while_it_also_joins_its_own_zone(self):
        game = self.back_to_back("base-straight", ("junction", (1, -1), 0))
        assert refused(game, ("lay", (2, -1), 1)) == "zones"

    def test_nor_does_it_join_another_expansion(self):
        mall = [("front-door", (0, 2), 2)]
        game = drawn("base-straight", expansions=["z2", "z3"], tiles=mall)
        check(objection(game, ("lay", (0, 3), 0)), "army base to the mall", "centro comercial")

    def test_closed_sides_of_different_zones_may_touch(self):
        game = self.back_to_back("armory", ("bend", (1, -1), 1))
        assert play(game, ("lay", (2, -1), 3)).city.at[2, -1].name == "armory"

    def test_but_touching_is_not_joining(self):
        assert refused(drawn("armory"), ("lay", (2, 1), 0)) == "tile-joined"


class TestClosing:
    def test_a_dead_end_closes_a_zone_however_open_the_town_is(self):
        game = drawn("armory", "base-bend").next()
        assert cited(game) == {"tile-stuck", "tile-stuck-all"}

    def test_unless_it_is_the_zones_last_tile(self):
        assert drawn("armory", "straight").ask.options == [("lay", FIRST, 1)]

    @pytest.mark.parametrize(("to_follow", "allowed"), [(["base-bend"], False), ([], True)])
    def test_a_street_may_not_take_the_last_place_of_a_zone_with_tiles_to_come(
        self, to_follow, allowed
    ):
        tiles = [("junction", (1, -1), 0), ("straight", (2, -1), 1)]
        game = drawn("bend", *to_follow, tiles=tiles)
        into_the_base = ("lay", (3, -1), 1)
        assert (into_the_base in game.ask.options) == allowed
        assert ("lay", (3, -1), 2) in game.ask.options
        if not allowed:
            assert refused(game, into_the_base) == "tile-stuck"
            check(objection(game, into_the_base), "close off the army base", "la base militar")

    def test_a_connection_may_not_lead_where_none_of_its_zones_tiles_fits(self):
        tiles = [("junction", (1, -1), 0), ("straight", (2, -1), 1), ("bend", (3, -1), 1)]
        game = at("tiles", expansions="z2", tiles=tiles, pile=["front-gate", "base-bend"])
        play(game, "front-gate")
        assert refused(game, ("lay", (2, 0), 1)) == "tile-stuck"

    def test_nor_take_the_towns_last_place_while_the_town_has_tiles_to_come(self):
        game = at("tiles", expansions="z2", tiles=ONLY_EAST, pile=["front-gate", "bend"])
        play(game, "front-gate")
        assert settle(game).piles["z1"].below == ["front-gate"]

    def test_a_connection_with_no_place_goes_to_the_bottom_like_any_tile(self):
        game = at("tiles", expansions="z2", tiles=ONLY_A_CORNER, pile=["front-gate", "helipad"])
        play(game, "front-gate")
        assert cited(game.next()) == {"tile-stuck"}


class TestReplacing:
    def test_a_way_out_replaces_a_tile_of_its_own_zone_and_no_other(self):
        game = drawn("base-helipad", first="armory", turns=1, tiles=[("hospital", (0, 2), 2)])
        assert places(game) == {FIRST}
        for place in [(0, 0), (1, 0), (0, 2), (2, 0)]:
            assert refused(game, ("replace", place, 0)) == "helipad-limits"
        check(objection(game, ("replace", (0, 2), 0)), "tile of the army base", "base militar")
        check(objection(game, ("replace", (2, 0), 0)), "way to the army base", "base militar")

    def test_the_old_tiles_pieces_go_and_a_pawn_steps_onto_the_connection(self):
        pieces = {"infected": [(10, 0)], "counters": {(10, 1): "?life"}, "luis": {"square": (9, 1)}}
        game = drawn("base-helipad", first="secret-lab", turns=1, **pieces)
        town = play(game, ("replace", FIRST, 0))
        assert (horde(town), town.counters, town.face_down) == ([], {}, {})
        check(said(game), "the Top Secret Lab off the map", "el Helipuerto militar")
        assert (game.ask.who, game.ask.options) == ("Luis", [("go", (7, 0))])

    def test_the_towns_helipad_replaces_neither_a_connection_nor_a_zones_tile(self):
        game = drawn("helipad", first="armory", turns=1, tiles=ONLY_EAST)
        assert places(game) == {place for _, place, _ in ONLY_EAST}
        for place in [(2, 0), FIRST]:
            assert refused(game, ("replace", place, 0)) == "helipad-limits"

    def test_it_does_not_close_off_another_zone_while_something_else_will_do(self):
        # The base's one open place is (2, -1), and a street from (1, -1) would spoil it.
        tiles = [*ONLY_EAST, ("base-bend", (3, -1), 1)]
        game = drawn("helipad", "armory", first="base-bend", turns=2, tiles=tiles)
        assert places(game) == {place for _, place, _ in ONLY_EAST} - {(1, -1)}
        check(objection(game, ("replace", (1, -1), 0)), "another zone", "otra zona")

    @pytest.mark.parametrize("zone", WAYS_OUT)
    def test_an_expansions_way_out_with_nothing_to_replace_is_set_aside(self, zone):
        tiles = [("junction", (1, -1), 0), ("straight", (2, -1), 1), ("bend", (3, -1), 1)]
        game = drawn(WAYS_OUT[zone], zone=zone, tiles=tiles).next()
        town = game.state
        assert (cited(game), to_come(town), town.city.ways_out) == ({"helipad-limits"}, [], [])
        check(said(game), "back in the box", "a la caja")


class TestEscaping:
    @staticmethod
    def at_the_centre(zone, **position):
        ana = {"square": (9, 0)}
        return inside(zone, "move", WAYS_OUT[zone], 1, ana=ana, **position)

    @pytest.mark.parametrize("zone", WAYS_OUT)
    def test_a_6_at_any_way_out_wins_for_everyone_on_its_tile(self, zone):
        game = self.at_the_centre(zone, luis={"square": (8, 1)}, marta={"square": (7, 0)})
        decide(game, TAKE_OFF, 6)
        assert game.over
        assert game.endings == {"Ana": "escaped", "Luis": "escaped", "Marta": "left-behind"}
        assert cited(game) >= {"goal", "winners", "cabin" if zone == "z4" else "other-exits"}

    @pytest.mark.parametrize("zone", WAYS_OUT)
    def test_a_5_does_not_and_there_is_one_try_a_turn(self, zone):
        game = self.at_the_centre(zone)
        decide(game, TAKE_OFF, 5)
        assert (settle(game).phase, game.endings) == ("zombies", {})

    @pytest.mark.parametrize(
        ("zone", "english", "spanish"),
        [
            ("z2", "the Base Helipad", "el Helipuerto militar"),
            ("z3", "the Rooftop Helipad", "el Helipuerto de la azotea"),
            ("z5", "the Campus Helipad", "el Helipuerto del campus"),
        ],
    )
    def test_each_helipad_has_a_helicopter_and_its_own_name(self, zone, english, spanish):
        game = self.at_the_centre(zone)
        check(asked(game), "helicopter", "helicóptero")
        decide(game, TAKE_OFF, 6)
        check(said(game), english, spanish)

    def test_someone_at_another_way_out_is_left_behind(self):
        game = self.at_the_centre("z2", tiles=[("helipad", (0, 2), 0)], luis={"square": (0, 6)})
        decide(game, TAKE_OFF, 6)
        assert game.endings["Luis"] == "left-behind"

    @pytest.mark.parametrize("zone", WAYS_OUT)
    def test_only_from_the_centre_square(self, zone):
        game = inside(zone, "move", WAYS_OUT[zone], 1, ana={"square": (8, 0)})
        assert refused(game, TAKE_OFF) == "goal"
