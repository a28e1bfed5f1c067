"""Phase 3 without fights: walking, counters and rest."""

import pytest

from tests.engine.reading import refused, told
from tests.engine.zombies.maps import DRUG_STORE, GAP, HELIPAD, HOSPITAL
from tests.engine.zombies.positions import STOP, at, cited, play, settle

LONG_ROAD = [("straight", (2, 0), 1), ("straight", (3, 0), 1)]


def ana(town):
    return town.players[0]


def steps(origin, goal, tiles=()):
    return play(at("move", tiles=tiles, ana={"square": origin}), ("go", goal)).turn.walked


class TestWalking:
    def test_seven_squares_and_no_more(self):
        game = at("move", tiles=LONG_ROAD)
        assert refused(game, ("go", (8, 0))) == "move"
        assert ana(play(game, ("go", (7, 0)))).square == (7, 0)
        assert told(game.next()) == ["move", "rest"]

    def test_the_seven_may_be_walked_in_parts_and_back_again(self):
        game = at("move")
        play(game, ("go", (4, 0)), ("go", (2, 0)))
        assert set(game.ask.options) == {("go", (1, 0)), ("go", (3, 0)), STOP}

    def test_nobody_has_to_move(self):
        game = at("move")
        assert refused(game, ("go", (0, 0))) == "move"
        assert ana(play(game, STOP)).square == (0, 0)

    def test_a_diagonal_is_two_steps_even_on_open_ground(self):
        game = at("move", ana={"square": (-3, 0)}, edit=lambda t: setattr(t.turn, "walked", 6))
        assert refused(game, ("go", (-2, 1))) == "move"
        assert steps((-3, 0), (-2, 1)) == 2

    def test_pawns_pass_and_share_squares_and_never_fight(self):
        game = at("move", luis={"square": (1, 0)}, marta={"square": (2, 0)})
        town = play(game, ("go", (2, 0)))
        assert (ana(town).square, cited(game)) == ((2, 0), {"move", "no-duels"})
        assert [player.lives for player in play(game, STOP).players] == [4, 3, 3]

    def test_of_equally_short_ways_a_walk_takes_the_one_without_a_zombie(self):
        for zombie, way in [((-3, 0), (-2, 1)), ((-2, 1), (-3, 0))]:
            game = at("move", ana={"square": (-2, 0)}, zombies=[zombie])
            play(game, ("go", (-3, 1)))
            assert game.entry.message.args["path"] == ((-2, 0), way, (-3, 1))


class TestTerrain:
    @pytest.mark.parametrize("square", [(1, 1), (5, 0)], ids=["unnamed building", "no tile"])
    def test_some_squares_are_not_for_walking(self, square):
        assert refused(at("move"), ("go", square)) == "terrain"

    def test_a_building_is_entered_and_left_by_its_door(self):
        assert steps((5, 0), (5, -1), DRUG_STORE) == steps((5, -1), (5, 0), DRUG_STORE) == 3

    def test_a_wall_is_the_reason_when_the_way_round_is_too_long(self):
        game = at("move", tiles=DRUG_STORE)
        assert refused(game, ("go", (5, -1))) == "terrain"
        play(game, ("go", (6, -1)))
        assert cited(game) == {"move", "terrain"}

    def test_a_buildings_squares_join_each_other(self):
        assert steps((5, 0), (5, 1), HOSPITAL) == 3
        assert steps((5, -1), (7, 1), HOSPITAL) == 4

    def test_open_ground_is_left_only_by_the_middle_of_a_side(self):
        tiles = [("helipad", (-2, 0), 0)]
        assert steps((-4, 1), (-5, 1), tiles) == 3
        game = at("move", tiles=tiles, ana={"square": (-4, 1), "stride": -5})
        assert refused(game, ("go", (-5, 1))) == "exits"

    def test_neighbouring_buildings_do_not_join(self):
        tiles = [*DRUG_STORE, ("junction", (1, -1), 0), ("army-surplus", (2, -1), 2)]
        game = at("move", tiles=tiles, ana={"square": (6, -1)})
        assert game.state.city.ground((6, -2)) == "building"
        assert refused(game, ("go", (6, -2))) == "terrain"

    def test_a_road_into_an_empty_place_leads_nowhere(self):
        assert refused(at("move", tiles=GAP, ana={"square": (3, -1)}), ("go", (3, -2))) == "terrain"

    def test_all_nine_squares_of_the_helipad_are_for_walking(self):
        game = at("move", tiles=HELIPAD, ana={"square": (6, 0), "stride": -5})
        around = {("go", (x, y)) for x in (5, 6, 7) for y in (-1, 0, 1)} - {("go", (6, 0))}
        assert around <= set(game.ask.options)


class TestCounters:
    @staticmethod
    def walk_over(counter, **facts):
        """Ana heads for (3, 0), past a counter on (1, 0)."""
        game = at("move", counters={(1, 0): counter}, ana=facts)
        play(game, ("go", (3, 0)), *[counter[1:]] * counter.startswith("?"))
        return game

    @pytest.mark.parametrize(
        ("counter", "held"),
        [("life", (4, 3)), ("?life", (4, 3)), ("bullet", (3, 4)), ("?bullet", (3, 4))],
    )
    def test_one_on_the_way_is_taken_without_asking_and_the_walk_may_go_on(self, counter, held):
        game = self.walk_over(counter)
        town = settle(game)
        assert ((ana(town).lives, ana(town).bullets), town.counters) == (held, {})
        assert (told(game), game.ask.prompt.args["left"]) == (["move", "counters"], 6)

    def test_a_face_down_one_is_any_of_those_that_its_tile_has_left(self):
        counters = {(5, -1): "?life", (6, -1): "?life", (7, -1): "?bullet"}
        game = at("move", tiles=DRUG_STORE, counters=counters, ana={"square": (6, 0)})
        play(game, ("go", (6, -1)))
        assert game.ask.weights == {"life": 2, "bullet": 1}
        play(game, "bullet", ("go", (7, -1)))
        assert game.ask.options == ["life"]

    @pytest.mark.parametrize(
        ("counter", "facts"),
        [("life", {"lives": 5}), ("life", {"lives": 4.5}), ("bullet", {"bullets": 10})],
    )
    def test_one_that_cannot_be_held_is_left_face_up(self, counter, facts):
        game = self.walk_over(f"?{counter}", **facts)
        assert cited(game) == {"counters", "counter-cap"}
        town = settle(game)
        assert town.counters == {(1, 0): counter}
        assert {name: getattr(ana(town), name) for name in facts} == facts

    @pytest.mark.parametrize(
        ("counter", "facts", "held"),
        [
            ("life", {"lives": 4}, (5, 3)),
            ("life", {"lives": 3.5}, (4.5, 3)),
            ("life", {"bullets": 10}, (4, 10)),
            ("bullet", {"bullets": 9, "lives": 5}, (5, 10)),
        ],
    )
    def test_one_that_just_fits_is_taken(self, counter, facts, held):
        player = ana(settle(self.walk_over(counter, **facts)))
        assert (player.lives, player.bullets) == held

    def test_a_face_up_one_that_cannot_be_held_does_not_stop_a_walk(self):
        town = settle(self.walk_over("life", lives=5))
        assert (ana(town).square, town.counters) == ((3, 0), {(1, 0): "life"})

    def test_one_under_a_zombie_is_taken_only_when_the_last_zombie_is_beaten(self):
        game = at("move", counters={(1, 0): "bullet"}, zombies=[(1, 0), (1, 0)])
        play(game, ("go", (1, 0)), 6)
        assert ana(settle(game)).bullets == 3
        play(game, 6)
        assert ana(settle(game)).bullets == 4

    @pytest.mark.parametrize(("own", "lives"), [(3, [3, 4]), (5, [4, 5])])
    def test_whoever_clears_the_square_has_the_first_claim(self, own, lives):
        luis = {"lives": own, "hand": ["sprint", "sneeze", "cactus"]}
        game = at("zombies", counters={(0, 0): "life"}, zombies=[(0, 0)], luis=luis)
        play(game, 6)
        assert [player.lives for player in settle(game).players[:2]] == lives

    def test_one_that_is_left_goes_to_another_pawn_on_the_square(self):
        pieces = {"counters": {(1, 0): "?life"}, "zombies": [(1, 0)]}
        game = at("move", ana={"lives": 5}, marta={"square": (1, 0)}, **pieces)
        play(game, ("go", (1, 0)), 6, "life")
        assert [player.lives for player in settle(game).players] == [5, 3, 4]


class TestRest:
    @pytest.mark.parametrize(("before", "after"), [(1, 2), (3.5, 4.5), (4, 5), (4.5, 5), (5, 5)])
    def test_a_turn_with_no_fight_gives_a_life_up_to_five(self, before, after):
        game = at("move", ana={"lives": before})
        town = play(game, ("go", (2, 0)), STOP)
        assert [player.lives for player in town.players] == [after, 3, 3]
        assert cited(game) == {"rest"}

    def test_a_fight_that_is_won_still_costs_the_rest(self):
        assert ana(play(at("move", zombies=[(0, 0)]), 6, STOP)).lives == 3

    def test_somebody_elses_fight_does_not(self):
        game = at("move", zombies=[(0, 0)], luis={"hand": ["sprint"] * 2 + ["sneeze"]})
        assert play(game, 6, STOP, STOP).players[1].lives == 4


@pytest.mark.parametrize(
    ("origin", "goal", "words"),
    [
        ((0, -2), (0, -4), "2 squares."),
        ((0, -1), (0, -3), "2 squares, as far as a crossroads."),
        ((0, -4), (0, -5), "1 square, as far as the street outside the Hospital."),
        ((0, -5), (0, -7), "2 squares and is now inside the Hospital."),
        ((0, -6), (1, -6), "1 square inside the Hospital."),
    ],
)
def test_a_walk_says_where_it_ends(origin, goal, words):
    game = at("move", tiles=[("hospital", (0, -2), 0)], ana={"square": origin})
    assert game.answer(("go", goal)).explain().startswith(f"Ana walks {words}")
