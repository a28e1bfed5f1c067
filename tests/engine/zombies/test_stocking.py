"""The zombies and counters that go on a new tile."""

from dataclasses import replace

import pytest

from tests.engine.reading import refused
from tests.engine.zombies.positions import at, cited, horde, play, settle
from tests.engine.zombies.test_components import NAMED

SHOP, SHOP_STREET = [(5, -1), (6, -1), (7, -1)], [(5, 0), (6, 0), (7, 0)]


def laid(name, turns=None, **position):
    """Ana has laid a tile around (6, 0), with a road to the west."""
    game = at("tiles", pile=[name], **position)
    if turns is None:
        turns = 0 if name in ("army-surplus", "drug-store") else 1
    play(game, name, ("lay", (2, 0), turns))
    return game


def stocked(game):
    """Take the suggested squares, if there is anything to choose."""
    if game.ask:
        return play(game, game.ask.suggestion)
    return game.next().state


def pieces(zombies=(), counters=()):
    return ("stock", *[("zombie", at) for at in zombies], *[("counter", at) for at in counters])


def printed(name, **numbers):
    """An `edit` that changes the numbers on a tile, as one may in tiles.toml."""

    def edit(town):
        tiles = town.parts.tiles | {name: replace(town.parts.tiles[name], **numbers)}
        town.parts = replace(town.parts, tiles=tiles)

    return edit


@pytest.mark.parametrize(("players", "seat"), [(3, 2), (12, 11)])
def test_the_previous_player_stocks_the_tile(players, seat):
    game = laid("straight", players=players)
    assert game.ask.seat == seat
    stocked(game)
    assert (game.entry.seat, cited(game)) == (seat, {"stock-zombies", "stock-counters"})


class TestStreets:
    @pytest.mark.parametrize(
        ("name", "zombies"),
        [("straight", 2), ("bend", 2), ("junction", 3), ("crossroads", 4), ("car-park", 4)],
    )
    def test_a_zombie_for_each_exit_or_four_on_open_ground(self, name, zombies):
        town = stocked(laid(name))
        assert len(horde(town)) == len(town.zombies) == zombies
        assert set(town.zombies) <= set(town.city.at[2, 0].roads)
        assert town.counters == {}

    def test_the_stocking_player_may_pick_any_of_its_road_squares(self):
        game = laid("straight")
        assert len(game.ask.options) == 3
        assert horde(play(game, pieces([(7, 0), (6, 0)]))) == [(6, 0), (7, 0)]

    @pytest.mark.parametrize(
        "squares",
        [[(6, 0), (6, 0)], [(6, 0)], SHOP_STREET, [(6, 0), (6, 1)], [(6, 0), (4, 0)]],
        ids=["one square", "too few", "too many", "off the road", "off the tile"],
    )
    def test_anything_else_is_refused(self, squares):
        assert refused(laid("straight"), pieces(squares)) == "stock-zombies"


class TestNamedTiles:
    @pytest.mark.parametrize("name", [n for n in NAMED if n not in ("town-square", "helipad")])
    def test_a_building_gets_its_numbers_indoors_one_to_a_square(self, name):
        _, zombies, lives, bullets = NAMED[name]
        game = laid(name)
        town = stocked(game)
        assert len(horde(town)) == len(town.zombies) == zombies
        assert list(town.counters.values()) == ["face-down"] * (lives + bullets)
        assert town.face_down == {(2, 0): {"life": lives, "bullet": bullets}}
        assert {town.city.ground(at) for at in [*town.zombies, *town.counters]} == {"building"}
        assert "stock-overflow" not in cited(game)

    def test_the_helipad_gets_a_zombie_on_every_square(self):
        town = stocked(laid("helipad"))
        assert horde(town) == [(x, y) for x in (5, 6, 7) for y in (-1, 0, 1)]

    def test_a_zombie_may_stand_on_a_counter_or_not(self):
        town = play(laid("army-surplus"), pieces(zombies=SHOP[:2], counters=SHOP[1:]))
        assert (horde(town), sorted(town.counters)) == (SHOP[:2], SHOP[1:])

    @pytest.mark.parametrize(
        ("zombies", "counters"),
        [([(5, -1), (6, 0)], SHOP[:2]), (SHOP[:2], [(5, -1), (6, 0)]), (SHOP[:2], [(5, -1)] * 2)],
    )
    def test_nothing_goes_outside_or_two_to_a_square_while_there_is_room(self, zombies, counters):
        assert refused(laid("army-surplus"), pieces(zombies, counters)) == "stock-zombies"


class TestOverflow:
    def test_what_does_not_fit_indoors_goes_on_the_street(self):
        game = laid("drug-store", edit=printed("drug-store", zombies=4, lives=5))
        town = play(game, pieces([*SHOP, (7, 0)], [*SHOP, (5, 0), (6, 0)]))
        assert (len(town.zombies), len(town.counters)) == (4, 5)
        assert "stock-overflow" in cited(game)

    def test_what_does_not_fit_on_the_tile_is_left_out(self):
        town = stocked(laid("drug-store", edit=printed("drug-store", zombies=9, lives=7)))
        assert horde(town) == sorted(town.counters) == sorted(SHOP + SHOP_STREET)

    def test_a_square_that_a_card_has_filled_first_sends_a_zombie_outside(self):
        game = laid("drug-store", luis={"square": (4, 0), "hand": ["creaky-door"]})
        game.interrupt(1, ("play", "creaky-door", (6, -1)))
        town = play(game, pieces([(5, -1), (7, -1), (6, 0)], SHOP))
        assert horde(town) == [(5, -1), (6, -1), (6, -1), (6, 0), (7, -1)]
        assert "stock-overflow" in cited(game)

    def test_on_the_helipad_it_leaves_one_out(self):
        game = laid("helipad", luis={"square": (4, 0), "hand": ["open-drain"]})
        game.interrupt(1, ("play", "open-drain", (6, 0)))
        assert len(horde(stocked(game))) == 9
        assert "stock-overflow" in cited(game)

    def test_zombies_never_run_out(self):
        everywhere = [*at("tiles").state.city.links] * 2
        game = laid("hospital", zombies=everywhere)
        stocked(game)
        assert len(horde(settle(game))) == 2 * (4 * 5 + 9) + 8
