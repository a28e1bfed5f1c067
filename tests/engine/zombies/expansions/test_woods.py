"""z4: open ground, dogs and half lives, and the Cabin.

Unturned, the Cabin is open to the east and south, and a Cave only along its southern row.
"""

import pytest

from tests.engine.reading import refused
from tests.engine.zombies.expansions.words import asked, check, objection, said
from tests.engine.zombies.expansions.zones import FIRST, foes, goals, inside, places, stocked
from tests.engine.zombies.positions import (
    LOSE_A_LIFE,
    ROLL_AGAIN,
    STOP,
    TAKE_OFF,
    at,
    cited,
    decide,
    play,
    settle,
)

NORTH = [("woods", (3, -1), 0)]
# A street that ends at (2, -1), west of NORTH, with its closed side to the woods.
HOSPITAL = [("junction", (1, -1), 0), ("hospital", (2, -1), 1)]


def woods(phase, *tiles, **position):
    return inside("z4", phase, "woods", tiles=tiles, **position)


def drawn(name, *tiles, **position):
    game = woods("tiles", *tiles, pile=[name], **position)
    play(game, name)
    return game


class TestLaying:
    def test_a_tile_joins_any_open_side(self):
        game = drawn("woods")
        assert places(game) == {(3, -1), (4, 0), (3, 1)}
        play(game, ("lay", (4, 0), 0))
        assert "woods" in cited(game)
        check(said(game), "joins the woods on 1 side", "con el bosque por 1 lado")

    def test_the_end_of_the_bridge_needs_open_ground(self):
        game = inside("z4", "tiles", pile=["cave"])
        play(game, "cave")
        assert game.ask.options == [("lay", FIRST, 1)]
        assert refused(game, ("lay", FIRST, 0)) == "tile-fit"

    def test_a_wall_alone_does_not_join(self):
        game = drawn("cave")
        assert refused(game, ("lay", (4, 0), 0)) == "tile-joined"
        check(objection(game, ("lay", (4, 0), 0)), "open ground", "terreno abierto")

    @pytest.mark.parametrize(("name", "sides"), [("woods", "2"), ("cave", "1")])
    def test_a_wall_may_face_an_open_side_but_is_not_counted_as_joining_it(self, name, sides):
        game = drawn(name, *NORTH, ("woods", (4, 0), 0))
        play(game, ("lay", (4, -1), 0))
        check(said(game), f"on {sides} side", f"por {sides} lado")

    def test_an_open_side_may_touch_another_zones_closed_side(self):
        assert (3, -1) in places(drawn("woods", *HOSPITAL))
        assert ("lay", (2, -1), 1) in drawn("hospital", *NORTH, HOSPITAL[0]).ask.options

    def test_but_not_a_street_whichever_is_laid_first(self):
        street = [HOSPITAL[0], ("straight", (2, -1), 1)]
        assert refused(drawn("woods", *street), ("lay", (3, -1), 0)) == "zones"
        assert refused(drawn("straight", *NORTH, street[0]), ("lay", (2, -1), 1)) == "zones"


class TestWalking:
    def test_open_ground_is_crossed_anywhere(self):
        game = woods("move", *NORTH, ana={"square": (10, -1)})
        assert play(game, ("go", (10, -2))).turn.walked == 1

    def test_even_by_the_open_corner_of_a_side_that_has_a_wall(self):
        game = woods("move", *NORTH, ("woods", (4, 0), 0), ("cave", (4, -1), 0))
        assert game.state.city.distances((10, -2))[11, -2] == 1

    def test_the_bridge_is_the_only_way_in(self):
        game = woods("move", *NORTH, *HOSPITAL, ana={"square": (8, -3)})
        assert (7, -3) not in goals(game)
        assert refused(game, ("go", (7, -1))) == "terrain"
        assert play(game, ("go", (4, 0))).turn.walked == 7

    def test_a_building_is_entered_only_by_its_door(self):
        game = inside("z4", "move", "altar", tiles=[("woods", (4, 0), 0)], ana={"square": (11, -1)})
        assert play(game, ("go", (10, -1))).turn.walked == 5

    def test_the_words_are_of_open_ground(self):
        game = inside("z4", "move", "altar", ana={"square": (7, 0)})
        play(game, ("go", (9, 0)))
        check(said(game), "the open ground by the Altar", "el claro donde está el Altar")

    def test_a_dog_crosses_anywhere_too(self):
        game = woods("zombies", *NORTH, dogs=[(10, -2)], luis={"square": (10, 0)})
        assert game.next().state.zombies == {(10, -1): ("dog",)}


class TestDogs:
    @pytest.mark.parametrize(
        ("name", "turns", "dogs", "counters"),
        [("woods", 0, 4, 0), ("cave", 1, 6, 6), ("cabin", 1, 9, 0), ("pet-cemetery", 0, 3, 0)],
    )
    def test_a_tile_is_stocked_with_dogs_one_to_a_square(self, name, turns, dogs, counters):
        game = inside("z4", "tiles", pile=[name])
        town = stocked(game, name, turns=turns)
        assert (list(town.zombies.values()), len(town.counters)) == ([("dog",)] * dogs, counters)
        check(said(game), f"{dogs} zombie dogs", f"{dogs} perros zombis")

    def test_the_bridge_gets_one_for_each_exit_and_the_ranger_post_none(self):
        game = at("tiles", expansions="z4", pile=["bridge"])
        assert foes(stocked(game, "bridge", (2, 0), 1)) == ["dog"] * 2
        town = stocked(inside("z4", "tiles", pile=["ranger-post"]), "ranger-post")
        assert (foes(town), town.face_down[FIRST]) == ([], {"life": 3, "bullet": 0})

    def test_empty_woods_get_a_new_dog_and_the_town_a_zombie(self):
        game = woods("zombies")
        town = settle(game)
        assert [town.zombies[x, 0] for x in (3, 6, 9)] == [("zombie",), ("dog",), ("dog",)]
        assert cited(game) == {"repopulate", "woods"}
        check(said(game), "2 zombie dogs", "2 perros zombis")
        check(said(game), "4 zombies", "4 zombis")

    def test_a_4_beats_one(self):
        game = at("move", expansions="z4", dogs=[(0, 0)])
        play(game, 4)
        assert foes(settle(game)) == []
        check(said(game), "beats the zombie dog", "vence al perro zombi")


class TestHalfLives:
    @staticmethod
    def bitten(lives, kind="dogs"):
        game = at("move", expansions="z4", ana={"lives": lives}, **{kind: [(0, 0)]})
        play(game, 3, LOSE_A_LIFE)
        return game

    @pytest.mark.parametrize(
        ("lives", "english", "spanish"),
        [(5, "4.5", "4,5"), (2.5, "2", "2"), (1.5, "1", "1"), (1, "0.5", "0,5")],
    )
    def test_a_miss_against_a_dog_costs_half_a_life(self, lives, english, spanish):
        game = self.bitten(lives)
        assert (game.state.players[0].lives, cited(game)) == (lives - 0.5, {"miss", "dogs"})
        check(said(game), f"half a life, which leaves {english}. ", f"se queda con {spanish}. ")
        plural = ("life.", "vida.") if english == "1" else ("lives.", "vidas.")
        check(asked(game), f"{english} {plural[0]}", f"{spanish} {plural[1]}")

    def test_a_zombie_still_costs_a_whole_one(self):
        assert self.bitten(2.5, "zombies").state.players[0].lives == 1.5

    @pytest.mark.parametrize("kind", ["dogs", "zombies"])
    def test_zero_lives_or_fewer_is_death(self, kind):
        game = self.bitten(0.5, kind).next()
        assert (game.entry.rule, game.state.players[0].lives) == ("zombies.death", 3)

    def test_half_a_life_is_enough_to_fight_on(self):
        game = self.bitten(1)
        decide(game, ROLL_AGAIN, 6)
        town = settle(game)
        assert (town.players[0].lives, foes(town)) == (0.5, [])

    @pytest.mark.parametrize(
        ("lives", "after", "english", "spanish"),
        [(4.5, 5, "has 5 lives", "tiene 5 vidas"), (3.5, 4.5, "4.5 lives", "4,5 vidas")],
    )
    def test_resting_gives_a_life_up_to_5(self, lives, after, english, spanish):
        game = at("move", expansions="z4", ana={"lives": lives})
        assert play(game, STOP).players[0].lives == after
        check(said(game), english, spanish)

    @pytest.mark.parametrize(("lives", "left"), [(3.5, {}), (4.5, {(1, 0): "life"})])
    def test_a_life_counter_is_left_face_up_at_4_and_a_half(self, lives, left):
        game = at("move", expansions="z4", ana={"lives": lives}, counters={(1, 0): "?life"})
        town = play(game, ("go", (1, 0)), "life")
        assert (town.players[0].lives, town.counters) == (4.5, left)
        check(said(game), "has 4.5", "tiene 4,5")


class TestTheCabin:
    @staticmethod
    def cabin(square, **position):
        """Its door is at (9, -1), reached from (8, -1)."""
        return inside("z4", "move", "cabin", 1, ana={"square": square}, **position)

    def test_its_centre_is_reached_by_the_door_and_cleared_before_the_try(self):
        game = self.cabin((8, 0), dogs=[(9, 0)])
        assert play(game, ("go", (9, 0))).turn.walked == 3
        play(game, 4)
        decide(game, TAKE_OFF, 6)
        assert game.endings["Ana"] == "escaped"

    @pytest.mark.parametrize("die", [5, 6])
    def test_it_has_a_trapdoor_and_no_helicopter(self, die):
        game = self.cabin((9, 0))
        check(asked(game), "trapdoor", "trampilla")
        decide(game, TAKE_OFF, die)
        check(said(game), "trapdoor", "trampilla")
        assert not [text for text in said(game).values() if "heli" in text.lower()]

    @staticmethod
    def with_no_place(*tiles, **position):
        """The woods end in Caves."""
        game = inside("z4", "tiles", tiles=tiles, pile=["cabin"], **position)
        play(game, "cabin")
        return game

    def test_it_replaces_a_tile_only_lying_so_that_nobody_is_cut_off(self):
        caves = [("cave", (3, -1), 0), ("cave", (3, 1), 2), ("cave", (4, 0), 1)]
        game = self.with_no_place(("woods", FIRST, 0), *caves)
        assert places(game) == {(3, -1), (3, 1), (4, 0)}
        assert refused(game, ("replace", FIRST, 1)) == "helipad-limits"
        for action in game.ask.options:
            city = game.answer(action).state.city
            assert set(city.distances((0, 0))) == set(city.links)
            game.back()

    def test_it_keeps_the_bridge_open(self):
        game = self.with_no_place(("cave", FIRST, 1), luis={"square": (9, 0)})
        assert game.ask.options == [("replace", FIRST, 1), ("replace", FIRST, 2)]
        play(game, ("replace", FIRST, 2))
        assert (game.ask.who, game.ask.options) == ("Luis", [("go", (7, 0))])

    def test_a_pawn_steps_aside_to_the_nearest_open_square_and_not_only_the_middle_one(self):
        caves = [("cave", (3, -1), 0), ("cave", (3, 1), 2), ("cave", (4, 0), 1)]
        game = self.with_no_place(("woods", FIRST, 0), *caves, luis={"square": (10, -2)})
        play(game, ("replace", (3, -1), 0))
        assert game.ask.options == [("go", (10, -1))]
