"""Phase 4: the chase, and new zombies for empty tiles. Luis, who plays next, is the prey."""

import pytest

from tests.engine.reading import refused, told
from tests.engine.zombies.maps import DRUG_STORE, HELIPAD, HOSPITAL
from tests.engine.zombies.positions import at, chasing, cited, horde, play, settle

ROUND_THE_SQUARE = [(-2, 0), (0, -2), (0, 2), (2, 0)]


def chased(zombies, prey=(0, 0), **position):
    """Where the zombies end, in a chase that leaves nothing to choose."""
    game = at("zombies", zombies=zombies, luis={"square": prey}, **position)
    assert game.ask is None
    return horde(game.next().state)


def outcomes(zombies, prey=(0, 0)):
    game = at("zombies", zombies=zombies, luis={"square": prey})
    assert game.ask.who == "Ana"
    return sorted(horde(game.go(0).answer(action).state) for action in game.ask.options)


class TestTheChase:
    def test_the_three_nearest_each_take_one_step(self):
        assert chased([(1, 0), (0, 2), (0, -3), (-4, 0)]) == [(-4, 0), (0, -2), (0, 0), (0, 1)]

    def test_they_go_for_the_next_player_however_near_the_others_are(self):
        assert chased([(1, 0)], prey=(4, 0)) == [(2, 0)]

    def test_after_the_last_seat_that_is_the_first(self):
        game = at("zombies", ana={"square": (4, 0)}, bots="careful").next_turn(2)
        assert game.until("zombies.chase").entry.message.args["target"] == "Ana"

    def test_a_lone_zombie_takes_one_step_and_not_three(self):
        assert chased([(4, 0)]) == [(3, 0)]

    def test_with_no_zombies_nothing_moves(self):
        game = at("zombies").next()
        assert (game.entry.message.key, cited(game)) == ("no-chase", {"chase", "chase-nearest"})

    def test_two_on_one_square_count_as_two(self):
        assert chased([(2, 0), (2, 0), (0, 3), (0, -4)]) == [(0, -4), (0, 2), (1, 0), (1, 0)]

    def test_nearest_is_by_walking_and_not_as_the_crow_flies(self):
        # (5, -1) is just behind the wall, but three steps away by the door.
        zombies = [(5, -1), (3, 0), (3, 0), (7, 0)]
        assert chased(zombies, (5, 0), tiles=DRUG_STORE) == [(4, 0), (4, 0), (5, -1), (6, 0)]

    def test_a_zombie_heads_for_the_door_even_if_that_is_away_from_its_prey(self):
        assert chased([(5, -1)], (4, 0), tiles=DRUG_STORE) == [(6, -1)]

    def test_counters_stay_behind(self):
        town = at("zombies", zombies=[(3, 0)], counters={(3, 0): "life"}).next().state
        assert (horde(town), town.counters) == ([(2, 0)], {(3, 0): "life"})

    def test_a_pawn_takes_the_counter_that_a_zombie_leaves_uncovered(self):
        game = at("zombies", zombies=[(3, 0)], counters={(3, 0): "life"}, marta={"square": (3, 0)})
        assert settle(game).players[2].lives == 4

    def test_arriving_starts_no_fight_and_costs_nothing(self):
        game = at("zombies", zombies=[(1, 0)])
        town = settle(game)
        assert (town.crowd((0, 0)), told(game)) == (1, ["chase", "repopulate"])
        assert [player.lives for player in town.players] == [3, 3, 3]


class TestBlockedZombies:
    def test_one_that_is_already_there_is_passed_over(self):
        assert chased([(0, 0), (2, 0), (0, 3), (0, -4)]) == [(0, -3), (0, 0), (0, 2), (1, 0)]

    def test_one_behind_two_others_is_passed_over_for_one_further_off(self):
        stuck = [(0, 0), (0, 0), (1, 0), (1, 0), (2, 0)]
        assert chased([*stuck, (0, 4)]) == sorted([*stuck, (0, 3)])

    def test_the_nearer_move_first_and_so_make_room(self):
        assert chased([(2, 0), (2, 0), (3, 0)]) == [(1, 0), (1, 0), (2, 0)]

    def test_a_pair_is_split_where_there_is_room_for_only_one(self):
        assert chased([(0, 0), (1, 0), (1, 0)]) == [(0, 0), (0, 0), (1, 0)]

    def test_one_whose_step_is_blocked_takes_another_that_is_as_good(self):
        stuck = [(-3, 0), (-3, 0), (-2, 0), (-2, 0)]
        assert chased([*stuck, (-2, 1)], (-3, 0)) == sorted([*stuck, (-3, 1)])


class TestTies:
    def test_the_active_player_picks_among_equally_near_zombies(self):
        assert outcomes(ROUND_THE_SQUARE) == [
            [(-2, 0), (0, -1), (0, 1), (1, 0)],
            [(-1, 0), (0, -2), (0, 1), (1, 0)],
            [(-1, 0), (0, -1), (0, 1), (2, 0)],
            [(-1, 0), (0, -1), (0, 2), (1, 0)],
        ]

    def test_and_among_equally_good_steps(self):
        assert outcomes([(-3, 1)]) == [[(-3, 0)], [(-2, 1)]]

    def test_and_which_two_of_three_reach_the_prey(self):
        assert outcomes([(1, 0), (0, 1), (-1, 0)]) == [
            [(-1, 0), (0, 0), (0, 0)],
            [(0, 0), (0, 0), (0, 1)],
            [(0, 0), (0, 0), (1, 0)],
        ]

    def test_the_steps_may_be_given_in_any_order(self):
        game = at("zombies", zombies=ROUND_THE_SQUARE)
        town = play(game, chasing(((2, 0), (1, 0)), ((-2, 0), (-1, 0)), ((0, 2), (0, 1))))
        assert horde(town) == [(-1, 0), (0, -2), (0, 1), (1, 0)]

    @pytest.mark.parametrize(
        ("steps", "rule"),
        [
            ([((4, 0), (3, 0))], "chase"),
            ([((2, 0), (1, 0))], "chase-nearest"),
            ([((2, 0), (1, 0)), ((0, 2), (0, 1)), ((4, 0), (3, 0))], "chase-nearest"),
            ([((2, 0), (3, 0)), ((0, 2), (0, 1)), ((0, -2), (0, -1))], "chase-nearest"),
            ([], "chase-nearest"),
        ],
        ids=["a far one", "too few", "a far one among them", "one steps away", "none"],
    )
    def test_anything_else_is_refused(self, steps, rule):
        game = at("zombies", zombies=[*ROUND_THE_SQUARE, (4, 0)])
        assert refused(game, chasing(*steps)) == rule


class TestRepopulating:
    def test_each_tile_with_no_zombie_and_no_pawn_gets_one_on_its_centre(self):
        game = at("zombies", zombies=[(4, 0)], marta={"square": (-4, 1)})
        assert horde(settle(game)) == [(0, -3), (0, 3), (3, 0)]
        assert cited(game) == {"repopulate"}

    def test_it_comes_after_the_chase(self):
        town = settle(at("zombies", zombies=[(2, 0)]))
        assert horde(town) == [(-3, 0), (0, -3), (0, 3), (1, 0), (3, 0)]

    @pytest.mark.parametrize("tiles", [HOSPITAL, HELIPAD], ids=["indoors", "helipad"])
    def test_no_centre_is_spared(self, tiles):
        away = {"square": (0, 3)}
        town = settle(at("zombies", tiles=tiles, ana=away, luis=away, marta=away))
        assert horde(town) == [(-3, 0), (0, -3), (0, 0), (3, 0), (6, 0)]

    def test_a_counter_does_not_keep_a_tile_from_being_empty(self):
        town = settle(at("zombies", tiles=HOSPITAL, counters={(6, 0): "life"}))
        assert (town.crowd((6, 0)), town.counters) == (1, {(6, 0): "life"})

    @pytest.mark.parametrize("position", [{"marta": {"square": (7, 1)}}, {"zombies": [(7, 1)]}])
    def test_a_pawn_or_a_zombie_indoors_does(self, position):
        game = at("zombies", tiles=HOSPITAL, bots="careful", **position)
        assert game.until("zombies.repopulate").state.crowd((6, 0)) == 0
