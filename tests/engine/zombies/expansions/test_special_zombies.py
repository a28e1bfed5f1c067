"""Infected and dogs, with and without the option, and squares with two kinds on them."""

import pytest

from tests.engine.reading import refused
from tests.engine.zombies.expansions.words import check, said
from tests.engine.zombies.expansions.zones import foes
from tests.engine.zombies.positions import LOSE_A_LIFE, ROLL_AGAIN, at, cited, decide, play, settle

KINDS = {"dogs": "dog", "infected": "infected"}


def among(phase, special=True, **position):
    return at(phase, expansions=["z2", "z4"], special_zombies=special, **position)


def chased(special=True, **position):
    """Where the zombies are once they have gone after Luis, who is at (0, 0)."""
    return among("zombies", special, **position).next().state.zombies


class TestFights:
    @pytest.mark.parametrize(
        ("kind", "special", "needed"),
        [
            *[(kind, False, 4) for kind in KINDS],
            *[(kind, True, 5) for kind in KINDS],
            ("zombies", True, 4),
        ],
    )
    def test_the_roll_that_it_takes(self, kind, special, needed):
        for die in (needed - 1, needed):
            game = among("move", special, **{kind: [(0, 0)]})
            play(game, die)
            check(said(game), f"takes {needed} or more", f"un {needed} o más")
            assert settle(game).crowd((0, 0)) == (die < needed)

    @pytest.mark.parametrize(
        ("kind", "named"), [("dogs", True), ("infected", True), ("zombies", False)]
    )
    def test_the_option_is_cited_where_it_matters(self, kind, named):
        game = among("move", **{kind: [(0, 0)]})
        play(game, 6)
        assert ("infected" in cited(game)) == named

    def test_bullets_and_a_weapon_have_to_make_5(self):
        game = among("move", infected=[(0, 0)], ana={"items": ["cactus"]})
        play(game, 2)
        assert refused(game, ("shoot", 1)) == "bullets"
        town = play(game, ("shoot", 2))
        assert (town.players[0].bullets, foes(town)) == (1, [])
        check(said(game), "3 + 2 = 5", "3 + 2 = 5")

    @pytest.mark.parametrize(("kind", "lives"), [("dogs", 2.5), ("infected", 2)])
    def test_a_miss_costs_what_it_did(self, kind, lives):
        game = among("move", **{kind: [(0, 0)]})
        assert play(game, 4, LOSE_A_LIFE).players[0].lives == lives


class TestTheChase:
    @pytest.mark.parametrize("kind", KINDS)
    @pytest.mark.parametrize(("special", "goal"), [(False, (3, 0)), (True, (2, 0))])
    def test_they_move_1_square_or_2_with_the_option(self, kind, special, goal):
        assert chased(special, **{kind: [(4, 0)]}) == {goal: (KINDS[kind],)}

    def test_an_ordinary_zombie_still_moves_1(self):
        game = among("zombies", zombies=[(0, 4)], dogs=[(4, 0)]).next()
        assert game.state.zombies == {(0, 3): ("zombie",), (2, 0): ("dog",)}
        assert "infected" in cited(game)
        check(said(game), "up to 2 steps", "hasta 2 pasos")

    def test_they_turn_corners_and_stop_at_their_prey(self):
        assert chased(dogs=[(3, 1), (0, 1)]) == {(2, 0): ("dog",), (0, 0): ("dog",)}

    def test_being_fast_does_not_make_one_nearer(self):
        after = chased(zombies=[(2, 0), (0, 2), (0, -2)], dogs=[(-3, 0)])
        assert after[-3, 0] == ("dog",)

    def test_a_runner_is_one_of_the_3_and_moves_once(self):
        after = chased(dogs=[(3, 0), (0, 3), (0, -3), (4, 0)])
        assert set(after) == {(1, 0), (0, 1), (0, -1), (4, 0)}

    def test_it_takes_1_step_if_there_is_no_room_after_2(self):
        assert chased(zombies=[(0, 0)] * 2, dogs=[(2, 0)])[1, 0] == ("dog",)

    def test_it_is_passed_over_if_there_is_room_on_neither(self):
        after = chased(zombies=[(0, 0), (0, 0), (1, 0), (1, 0), (0, 4)], dogs=[(2, 0)])
        assert (after[2, 0], after[0, 3]) == (("dog",), ("zombie",))

    def test_it_runs_past_a_full_square(self):
        """All three are equally near, and it makes no difference whether the zombies go first."""
        after = chased(zombies=[(3, -1), (3, 1)], dogs=[(4, 0)])
        assert after == {(3, 0): ("zombie", "zombie"), (2, 0): ("dog",)}

    def test_at_most_2_end_on_a_square(self):
        after = chased(dogs=[(3, 0), (3, 0)], infected=[(0, 0), (0, 0)], zombies=[(1, 0)])
        assert (after[1, 0], after[2, 0]) == (("zombie", "dog"), ("dog",))

    def test_the_active_player_picks_between_equally_good_runs(self):
        game = among("zombies", dogs=[(-4, 1)])
        goals = {action[1][1] for action in game.ask.options}
        assert (game.ask.who, goals) == ("Ana", {(-3, 0), (-2, 1)})


class TestTwoKindsOnASquare:
    @staticmethod
    def both(first, second, square=(0, 0), phase="move", **position):
        def edit(town):
            town.zombies[square] = (first, second)

        return among(phase, edit=edit, **position)

    @pytest.mark.parametrize(
        ("first", "second", "lives"), [("dog", "zombie", 2.5), ("zombie", "dog", 2)]
    )
    def test_the_one_that_got_there_first_is_fought_first(self, first, second, lives):
        game = self.both(first, second)
        play(game, 1)
        assert "mixed-foes" in cited(game)
        assert play(game, LOSE_A_LIFE).players[0].lives == lives
        decide(game, ROLL_AGAIN, 6)
        assert foes(settle(game)) == [second]

    def test_each_takes_its_own_roll(self):
        game = self.both("zombie", "dog")
        play(game, 4, 4)
        assert (foes(settle(game)), "mixed-foes" in cited(game)) == (["dog"], False)

    def test_one_that_arrives_in_a_chase_comes_second(self):
        assert chased(dogs=[(0, 0)], zombies=[(1, 0)]) == {(0, 0): ("dog", "zombie")}

    def test_walking_in_names_both(self):
        game = self.both("zombie", "dog", (1, 0))
        play(game, ("go", (1, 0)))
        check(said(game), "a zombie dog", "un perro zombi")
        check(said(game), "a zombie and", "un zombi y")

    @pytest.mark.parametrize("card", [("falling-piano",), ("whistle", (3, 0))])
    @pytest.mark.parametrize("kinds", [("dog", "zombie"), ("zombie", "dog")])
    def test_a_card_takes_the_first_too(self, card, kinds):
        game = self.both(*kinds, (2, 0), ana={"hand": card[:1]})
        town = game.interrupt(0, ("play", card[0], (2, 0), *card[1:])).state
        assert town.zombies[2, 0] == kinds[1:]

    def test_a_roll_against_the_one_that_is_taken_does_not_count_for_the_other(self):
        game = self.both("zombie", "dog", luis={"hand": ["falling-piano"]})
        play(game, 6)
        town = settle(game.interrupt(1, ("play", "falling-piano", (0, 0))))
        assert (foes(town), game.ask.options) == (["dog"], [1, 2, 3, 4, 5, 6])

    def test_in_a_chase_each_goes_at_its_own_pace(self):
        town = self.both("zombie", "dog", (4, 0), "zombies").next().state
        assert town.zombies == {(3, 0): ("zombie",), (2, 0): ("dog",)}

    def test_the_limit_of_2_counts_every_kind(self):
        game = self.both("zombie", "dog", (2, 0), ana={"hand": ["cracked-flask"]})
        assert refused(game, ("play", "cracked-flask", (2, 0)), seat=0) == "chase"

    @pytest.mark.parametrize(("dog", "zombie"), [((1, 0), (0, 1)), ((0, 1), (1, 0))])
    def test_of_two_that_arrive_together_the_ordinary_zombie_is_first(self, dog, zombie):
        assert chased(dogs=[dog], zombies=[zombie]) == {(0, 0): ("zombie", "dog")}
