"""z5 is a zone with no rule of its own, and z6 is more of the town."""

from fractions import Fraction

import pytest

from rulesengine import Game
from tests.engine.reading import refused
from tests.engine.zombies.expansions.words import check, said
from tests.engine.zombies.expansions.zones import foes, goals, inside, odds, places, stocked
from tests.engine.zombies.maps import CLOSED, ONLY_EAST
from tests.engine.zombies.positions import at, cited, play


class TestTheCampus:
    @pytest.mark.parametrize(
        ("name", "turns", "zombies", "counters"),
        [
            ("campus-hospital", 1, 8, 8),
            ("campus-crossroads", 0, 4, 0),
            ("campus-car-park", 0, 4, 0),
        ],
    )
    def test_its_tiles_are_stocked_as_in_the_town(self, name, turns, zombies, counters):
        game = inside("z5", "tiles", pile=[name])
        town = stocked(game, name, turns=turns)
        assert (foes(town), len(town.counters)) == (["zombie"] * zombies, counters)
        assert "school" in cited(game.back())
        check(said(game), "1 street of the campus", "1 calle del campus")

    def test_the_school_entrance_leads_there_from_the_town(self):
        game = inside("z5", "move", "campus-crossroads", ana={"square": (3, 0)})
        assert play(game, ("go", (10, 0))).turn.walked == 7

    def test_its_car_parks_are_crossed_only_in_the_middle_of_a_side(self):
        second = [("campus-car-park", (4, 0), 0)]
        game = inside("z5", "move", "campus-car-park", tiles=second, ana={"square": (10, 1)})
        assert play(game, ("go", (11, 1))).turn.walked == 3

    def test_and_their_exits_may_not_run_into_a_closed_side(self):
        town = [("junction", (1, -1), 0), ("hospital", (2, -1), 1)]
        game = inside("z5", "tiles", "campus-crossroads", tiles=town, pile=["campus-car-park"])
        play(game, "campus-car-park")
        assert refused(game, ("lay", (3, -1), 0)) == "tile-fit"


class TestTheUnderground:
    def test_its_tiles_are_shuffled_in_with_the_towns_above_the_helipad(self):
        game = Game("zombies", seed=1, bots=None, expansions="z6").until("zombies.warm-up")
        assert {zone: len(pile) for zone, pile in game.state.piles.items()} == {"z1": 25 + 16}
        chances = odds(game)
        assert (chances["subway-station"], chances["bend"]) == (Fraction(6, 40), Fraction(4, 40))

    def test_a_quick_game_picks_its_12_among_them_too(self):
        game = Game("zombies", seed=1, expansions="z6", quick=True).go(2)
        assert odds(game)["subway-station"] == Fraction(6, 40)
        assert len(game.next().state.piles["z1"]) == 13

    def test_they_join_the_towns_streets_with_no_connection(self):
        game = at("tiles", expansions="z6", tiles=ONLY_EAST, pile=["bank"])
        town = stocked(game, "bank", (2, 0), 1)
        assert (foes(town), town.city.zone((6, 0))) == (["zombie"] * 6, "z1")
        assert "underground" in cited(game.back())
        check(said(game), "1 street of the town", "1 calle de la ciudad")

    def test_and_not_another_zones(self):
        game = inside("z5", "tiles", expansions=["z5", "z6"], pile=["bank"])
        play(game, "bank")
        assert refused(game, ("lay", (3, 0), 1)) == "zones"

    def test_the_helipad_may_replace_one(self):
        tiles = [*CLOSED[:-1], ("bank", (2, 0), 1)]
        game = at("tiles", expansions="z6", tiles=tiles, pile=["helipad"])
        play(game, "helipad")
        assert (2, 0) in places(game)

    def test_a_subway_station_is_an_ordinary_building(self):
        far = [("subway-station", (-2, 0), 0)]
        game = at("tiles", expansions="z6", tiles=far, pile=["subway-station"])
        town = stocked(game, "subway-station", (2, 0))
        assert (len(foes(town)), len(town.counters), "left-out" in cited(game)) == (2, 2, True)
        both = [*far, ("subway-station", (2, 0), 0)]
        game = at("move", expansions="z6", tiles=both, ana={"square": (6, -1)})
        assert min(x for x, _ in goals(game)) == 0  # no train goes to the other
