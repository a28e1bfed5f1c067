"""z2: the lab's infected, and the jeep."""

import pytest

from tests.engine.reading import refused, told
from tests.engine.zombies.expansions.words import check, objection, said
from tests.engine.zombies.expansions.zones import asks, foes, goals, inside, steps_left, stocked
from tests.engine.zombies.positions import (
    LOSE_A_LIFE,
    ROLL_AGAIN,
    STOP,
    at,
    cited,
    decide,
    play,
    settle,
)

TAKE_JEEP, ON_FOOT = ("take-jeep",), ("on-foot",)
DOOR, OUTSIDE = (9, 0), (8, 0)
HOSPITAL = [("hospital", (0, 2), 2)]  # its door is (0, 6), and (0, 7) is further in


def by_the_pool(square=DOOR, tiles=HOSPITAL, ana=(), **position):
    ana = {"square": square, **dict(ana)}
    return inside("z2", "move", "motor-pool", 1, tiles=tiles, ana=ana, **position)


def driving(square, ana=(), **position):
    return by_the_pool(square, ana={"vehicle": "jeep", **dict(ana)}, **position)


def vehicle(game, seat=0):
    return settle(game).players[seat].vehicle


class TestTheLab:
    def test_it_is_stocked_with_6_infected_indoors(self):
        game = inside("z2", "tiles", pile=["secret-lab"])
        town = stocked(game, "secret-lab", turns=1)
        assert (foes(town), town.counters) == (["infected"] * 6, {})
        assert {town.city.building(square) for square in town.zombies} == {"secret-lab"}
        assert "lab" in cited(game)
        check(said(game), "6 infected humans", "6 infectados")

    def test_the_other_buildings_get_ordinary_zombies(self):
        game = inside("z2", "tiles", pile=["motor-pool"])
        town = stocked(game, "motor-pool", turns=1)
        assert (foes(town), len(town.counters)) == (["zombie"] * 8, 2)
        assert {"jeep", "stock-overflow"} <= cited(game)  # it has 7 squares indoors

    def test_once_empty_the_lab_gets_an_ordinary_zombie(self):
        assert settle(inside("z2", "zombies", "secret-lab", 1)).zombies[9, 0] == ("zombie",)

    def test_a_4_beats_an_infected_human_and_a_miss_costs_a_whole_life(self):
        game = at("move", expansions="z2", infected=[(0, 0)])
        play(game, 3)
        assert "infected" in cited(game)
        check(said(game), "fights the infected human", "contra el infectado")
        assert play(game, LOSE_A_LIFE).players[0].lives == 2
        decide(game, ROLL_AGAIN, 4)
        assert foes(settle(game)) == []


class TestTakingTheJeep:
    def test_it_is_not_offered_on_the_way_in(self):
        game = by_the_pool(OUTSIDE)
        play(game, ("go", (10, 0)))
        assert (vehicle(game), asks(game), steps_left(game)) == (None, "ask-move", 5)

    def test_a_walk_out_stops_outside_the_door_for_the_offer(self):
        game = by_the_pool()
        assert play(game, ("go", (4, 0))).players[0].square == OUTSIDE
        assert (game.ask.who, game.ask.options) == ("Ana", [TAKE_JEEP, ON_FOOT])

    def test_the_move_is_then_12_squares_counting_those_walked(self):
        game = by_the_pool()
        play(game, ("go", OUTSIDE), TAKE_JEEP)
        assert cited(game) == {"jeep", "jeep-limits"}
        check(said(game), "now 12 in all", "12 en total")
        assert ((-3, 0) in goals(game), (-4, 0) in goals(game)) == (True, False)

    def test_even_if_the_way_out_took_the_seventh_step(self):
        game = by_the_pool((3, 0))
        play(game, ("go", DOOR), ("go", OUTSIDE), TAKE_JEEP)
        assert steps_left(game) == 5

    def test_it_may_be_left_and_is_offered_again_next_time(self):
        game = by_the_pool()
        play(game, ("go", OUTSIDE), ON_FOOT)
        assert (vehicle(game), steps_left(game)) == (None, 6)
        play(game, ("go", DOOR), ("go", OUTSIDE))
        assert asks(game) == "ask-jeep"

    def test_jeeps_do_not_add_up(self):
        game = driving(OUTSIDE)
        play(game, ("go", DOOR), ("go", OUTSIDE), TAKE_JEEP)
        assert steps_left(game) == 12 - 2

    def test_there_is_one_for_everyone(self):
        game = by_the_pool(luis={"vehicle": "jeep"})
        town = play(game, ("go", OUTSIDE), TAKE_JEEP)
        assert [player.vehicle for player in town.players] == ["jeep", "jeep", None]

    def test_no_other_building_has_one(self):
        game = inside("z2", "move", "armory", 1, ana={"square": DOOR})
        assert play(game, ("go", (4, 0))).players[0].square == (4, 0)
        assert (vehicle(game), steps_left(game)) == (None, 2)

    def test_fleeing_out_gets_the_offer_but_no_more_movement(self):
        game = by_the_pool(zombies=[DOOR])
        play(game, 1, LOSE_A_LIFE, ("flee", OUTSIDE), TAKE_JEEP)
        assert (vehicle(game), game.state.phase) == ("jeep", "zombies")

    def test_dying_inside_does_not(self):
        game = by_the_pool(zombies=[DOOR], ana={"lives": 1})
        play(game, 1, LOSE_A_LIFE)
        assert (vehicle(game), asks(game)) == (None, "ask-deck")


class TestDriving:
    def test_it_is_kept_for_later_turns_and_works_all_over_the_map(self):
        game = driving((0, 0))
        assert steps_left(game) == 12
        play(game, ("go", (-4, 1)), STOP)
        assert vehicle(game) == "jeep"

    def test_nobody_else_goes_faster(self):
        assert steps_left(by_the_pool((0, 0), luis={"vehicle": "jeep"})) == 7

    def test_cards_still_add_to_the_move_and_take_from_it(self):
        assert steps_left(driving((0, 0), ana={"items": ["roller-skates"], "stride": -3})) == 11

    def test_it_does_not_get_past_a_zombie_and_a_fight_does_not_cost_it(self):
        game = driving((0, 0), zombies=[(2, 0)])
        assert play(game, ("go", OUTSIDE)).players[0].square == (2, 0)
        play(game, 4)
        assert (vehicle(game), steps_left(game)) == ("jeep", 10)


class TestLosingTheJeep:
    def test_it_stays_at_a_door_and_the_move_is_7_again(self):
        game = driving((0, 2))
        assert play(game, ("go", (0, 7))).players[0].square == (0, 6)
        check(said(game.next()), "7 squares", "7 casillas")
        assert (told(game)[-1], vehicle(game), steps_left(game)) == ("jeep", None, 3)

    def test_its_squares_get_you_through_the_door_and_no_further(self):
        game = driving((6, 0))
        assert refused(driving((1, 0)), ("go", (0, 7))) == "jeep"
        check(objection(driving((1, 0)), ("go", (0, 7))), "5 extra", "5 casillas extra")
        play(game, ("go", (0, 6)))
        assert (vehicle(game), game.state.phase) == (None, "zombies")

    @pytest.mark.parametrize(("square", "reached"), [((0, 0), True), ((0, -1), False)])
    def test_further_in_is_allowed_only_within_7(self, square, reached):
        assert ((0, 7) in goals(driving(square))) == reached

    def test_the_road_on_a_buildings_tile_is_not_the_building(self):
        game = driving((0, 0))
        play(game, ("go", (0, 5)))
        assert vehicle(game) == "jeep"

    def test_fleeing_back_into_the_motor_pool_loses_it(self):
        game = by_the_pool(zombies=[OUTSIDE])
        play(game, ("go", OUTSIDE), TAKE_JEEP, 1, LOSE_A_LIFE, ("flee", DOOR))
        assert vehicle(game) is None

    @pytest.mark.parametrize(("goal", "kept"), [((0, 6), None), ((0, 3), "jeep")])
    def test_so_does_being_pushed_indoors_in_someone_elses_turn(self, goal, kept):
        luis = {"square": (0, 5), "vehicle": "jeep"}
        game = by_the_pool((0, 0), ana={"hand": ["gust-of-wind"]}, luis=luis)
        assert vehicle(game.interrupt(0, ("play", "gust-of-wind", 1, goal)), seat=1) == kept

    def test_it_goes_with_the_last_life(self):
        game = driving((3, 0), ana={"lives": 1}, zombies=[(3, 0)])
        play(game, 1, LOSE_A_LIFE)
        assert cited(game.next()) == {"death-turn", "jeep-limits"}
        ana = settle(game).players[0]
        assert (ana.vehicle, ana.square, ana.lives) == (None, (0, 0), 3)
