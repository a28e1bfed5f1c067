"""A Helipad with no place replaces a tile."""

import pytest

from rulesengine import Game
from rulesengine.files.components import components_toml
from rulesengine.game import saved
from rulesengine.zombies.box import BOX as ZOMBIES
from rulesengine.zombies.course.positions import arrange
from tests.engine.reading import refused
from tests.engine.zombies.maps import CLOSED, ONLY_A_HOLE, ONLY_EAST, PINWHEEL
from tests.engine.zombies.positions import at, cited, horde, play, settle, to_come

FIRST_CROSSROADS = {(0, -1), (1, 0), (0, 1), (-1, 0)}


def drawn(tiles, *others, **position):
    game = at("tiles", tiles=tiles, pile=["helipad", *others], **position)
    play(game, "helipad")
    return game


def targets(game):
    return {action[1] for action in game.ask.options}


class TestReplacing:
    def test_a_helipad_that_fits_is_laid_like_any_tile(self):
        game = drawn(ONLY_EAST)
        assert {action[:2] for action in game.ask.options} == {("lay", (2, 0))}
        assert refused(game, ("replace", (1, 1), 0)) == "tile-fit"

    def test_one_that_does_not_fit_replaces_a_tile_at_once(self):
        game = drawn(CLOSED, "straight")
        town = play(game, ("replace", (2, 0), 0))
        assert (town.city.at[2, 0].name, len(town.city.tiles)) == ("helipad", 13)
        assert (to_come(town), town.piles["z1"].below) == (["straight"], [])
        assert cited(game) == {"helipad-replace", "helipad-limits"}

    @pytest.mark.parametrize(("others", "verb"), [(["straight"], "replace"), ([], "lay")])
    def test_so_does_one_that_could_only_close_the_map(self, others, verb):
        assert {action[0] for action in drawn(ONLY_A_HOLE, *others).ask.options} == {verb}

    def test_the_old_tiles_zombies_and_counters_go_and_no_others(self):
        counters = {(7, 0): "?life", (7, 1): "bullet", (0, 6): "?bullet"}
        game = drawn(CLOSED, zombies=[(6, 0), (6, 0), (5, 0), (4, 0)], counters=counters)
        town = play(game, ("replace", (2, 0), 0))
        assert horde(town) == [(4, 0)]
        assert (set(town.counters), set(town.face_down)) == ({(0, 6)}, {(0, 2)})

    def test_it_is_then_stocked_with_its_nine_zombies(self):
        game = drawn(CLOSED, zombies=[(6, 0)])
        play(game, ("replace", (2, 0), 0))
        assert horde(settle(game)) == [(x, y) for x in (5, 6, 7) for y in (-1, 0, 1)]

    def test_its_new_exits_let_the_other_tiles_be_laid(self):
        game = drawn(CLOSED, "straight")
        play(game, ("replace", (2, 0), 0), "straight")
        assert targets(game) == {(3, 0), (2, -1), (2, 1)}


class TestLimits:
    def test_any_later_tile_will_do_if_the_helipad_fits_there(self):
        assert targets(drawn(CLOSED)) == {place for _, place, _ in CLOSED}

    @pytest.mark.parametrize("tiles", [CLOSED, PINWHEEL])
    def test_never_the_town_square(self, tiles):
        assert refused(drawn(tiles), ("replace", (0, 0), 0)) == "helipad-limits"

    def test_one_of_the_first_crossroads_only_if_nothing_else_will_do(self):
        assert refused(drawn(CLOSED), ("replace", (1, 0), 0)) == "helipad-limits"
        assert targets(drawn(PINWHEEL)) == FIRST_CROSSROADS

    def test_not_where_an_exit_would_run_into_a_closed_side(self):
        assert refused(drawn(PINWHEEL), ("replace", (2, 0), 0)) == "tile-fit"

    def test_not_an_empty_place(self):
        assert refused(drawn(CLOSED), ("replace", (3, 0), 0)) == "helipad-replace"

    @pytest.mark.parametrize("place", sorted(FIRST_CROSSROADS))
    def test_nothing_is_cut_off(self, place):
        city = play(drawn(PINWHEEL), ("replace", place, 0)).city
        assert {tile.centre for tile in city.tiles} <= set(city.distances((0, 0)))


class TestSteppingAside:
    @staticmethod
    def replaced(**position):
        """The north-east bend, whose roads lead to (1, -3) and (3, -1), has gone."""
        game = drawn(CLOSED, **position)
        play(game, ("replace", (1, -1), 0))
        return game

    def test_a_pawns_owner_picks_the_nearest_square_of_a_joined_tile(self):
        game = self.replaced(luis={"square": (3, -3)})
        assert (game.ask.who, targets(game)) == ("Luis", {(1, -3), (3, -1)})
        assert play(game, ("go", (3, -1))).players[1].square == (3, -1)

    @pytest.mark.parametrize("square", [(3, -3), (3, 0), (0, 0)])
    def test_it_may_neither_stay_nor_go_further(self, square):
        game = self.replaced(luis={"square": (3, -3)})
        assert refused(game, ("go", square)) == "helipad-limits"

    def test_each_pawn_on_the_tile_chooses_for_itself_and_the_others_stay(self):
        game = self.replaced(ana={"square": (2, -3)}, marta={"square": (3, -2)})
        play(game, ("go", (3, -1)), ("go", (1, -3)))
        assert [player.square for player in settle(game).players] == [(3, -1), (0, 0), (1, -3)]

    def test_a_pawn_waits_on_firm_ground_if_an_owners_helipad_has_none_under_it(self):
        ours = components_toml(ZOMBIES, "en")
        own = ours.replace('helipad = {layout = "rrr/rrr/rrr"', 'helipad = {layout = ".r./rrr/.r."')
        game = Game("zombies", seed=1, bots=None, components=own.encode())
        game = arrange(game, "tiles", [{}, {"square": (7, 1)}], CLOSED, ["helipad"])
        play(game, "helipad", ("replace", (2, 0), 0))
        assert Game.load(saved(game).encode()).state == game.state
        assert (game.ask.who, targets(game)) == ("Luis", {(4, 0)})

    def test_a_counter_on_that_square_is_taken(self):
        game = self.replaced(luis={"square": (3, -3)}, counters={(3, -1): "life"})
        play(game, ("go", (3, -1)))
        assert settle(game).players[1].lives == 4

    def test_stepping_onto_a_zombie_starts_no_fight_yet(self):
        game = self.replaced(luis={"square": (3, -3)}, zombies=[(3, -1)])
        play(game, ("go", (3, -1)))
        assert (settle(game).crowd((3, -1)), game.ask.rule) == (1, "zombies.cards-draw")
