"""Phase 1: drawing tiles, where they may go, and what happens to one that has no place."""

import pytest

from tests.engine.reading import refused, told
from tests.engine.zombies.maps import CLOSED, GAP, ONLY_A_CORNER, ONLY_EAST, RING
from tests.engine.zombies.positions import at, cited, play, settle, to_come


def holding(name, *to_come, **position):
    """Ana has drawn a tile, and is to lay it."""
    game = at("tiles", pile=[name, *to_come], **position)
    play(game, name)
    return game


def spots(game):
    return {action[1:] for action in game.ask.options}


class TestDrawing:
    def test_two_tiles_are_each_drawn_laid_and_stocked_and_then_come_the_cards(self):
        game = at("tiles", pile=["straight", "bend", "junction"], bots="careful").until("cards")
        assert told(game) == ["tiles", "tile-fit", "stock-zombies"] * 2 + ["cards-draw"]
        assert (len(game.state.city.tiles), len(to_come(game.state))) == (7, 1)

    def test_the_second_tile_may_join_the_first(self):
        game = holding("drug-store", "hospital")
        town = play(game, ("lay", (2, 0), 0), "hospital", ("lay", (3, 0), 1))
        assert town.city.distances((0, 0))[9, 0] == 9

    def test_a_last_single_tile_ends_the_phase(self):
        game = holding("drug-store")
        play(game, ("lay", (2, 0), 0))
        settle(game)
        assert [entry.message.key for entry in game.entries[2:]] == ["stock-named", "tiles-done"]
        assert game.ask.rule == "zombies.cards-draw"

    def test_the_helipad_cannot_come_before_the_last_three(self):
        game = at("tiles", pile=["helipad", "bend", "bend", "straight"])
        assert game.ask.options == ["bend", "straight"]
        assert refused(game, "helipad") == "tiles"

    def test_among_the_last_three_it_is_as_likely_as_any_other(self):
        weights = at("tiles", pile=["helipad", "bend", "bend"]).ask.weights
        assert {name: n for name, n in weights.items() if n} == {"helipad": 1, "bend": 2}

    def test_tiles_sent_to_the_bottom_do_not_hold_the_helipad_back(self):
        game = at(
            "tiles",
            pile=["helipad", "bend"],
            edit=lambda town: town.piles["z1"].below.extend(["straight"] * 3),
        )
        assert game.ask.options == ["bend", "helipad"]


class TestFitting:
    def test_a_straight_continues_a_road_either_way_round_and_fits_no_corner(self):
        across = {(place, turns) for place in [(2, 0), (-2, 0)] for turns in (1, 3)}
        along = {(place, turns) for place in [(0, 2), (0, -2)] for turns in (0, 2)}
        assert spots(holding("straight")) == across | along

    def test_a_dead_end_has_to_face_the_road(self):
        assert spots(holding("hospital")) == {((0, -2), 0), ((2, 0), 1), ((0, 2), 2), ((-2, 0), 3)}

    @pytest.mark.parametrize(("name", "turns"), [("bend", {1}), ("junction", {0, 1})])
    def test_a_corner_takes_a_tile_that_meets_both_its_roads(self, name, turns):
        assert {each for place, each in spots(holding(name)) if place == (1, -1)} == turns

    @pytest.mark.parametrize(
        ("place", "turns", "key"),
        [
            ((1, 0), 1, "refuse-tile-taken"),
            ((3, 0), 1, "refuse-tile-alone"),
            ((2, 2), 0, "refuse-tile-alone"),  # it touches only a corner
            ((2, 0), 0, "refuse-tile-blocks"),
            ((2, 1), 1, "refuse-tile-dead-end"),
        ],
    )
    def test_a_tile_that_does_not_fit_is_refused(self, place, turns, key):
        game = holding("straight", tiles=RING)
        assert game.ask.why_not(("lay", place, turns)).key == key
        assert refused(game, ("lay", place, turns)) == "tile-fit"

    def test_touching_only_a_closed_side_is_not_enough(self):
        assert refused(holding("straight", tiles=RING), ("lay", (2, 1), 0)) == "tile-joined"

    def test_closed_sides_may_touch_once_a_road_is_joined(self):
        game = holding("straight", tiles=[*RING, ("junction", (2, 0), 1)])
        town = play(game, ("lay", (2, 1), 0))
        assert town.city.at[2, 1].name == "straight"
        assert cited(game) == {"tile-fit", "tile-joined"}


class TestGaps:
    @pytest.mark.parametrize("name", ["bend", "hardware-store"])
    def test_a_tile_that_fits_a_gap_has_to_go_there(self, name):
        game = holding(name, "straight", tiles=GAP)
        assert spots(game) == {((1, -1), 1)}
        assert refused(game, ("lay", (1, 1), 2)) == "tile-gap"
        play(game, ("lay", (1, -1), 1))
        assert cited(game) == {"tile-fit", "tile-gap", "tile-gap-meaning"}

    def test_a_tile_that_does_not_fit_the_gap_goes_elsewhere(self):
        places = {place for place, _ in spots(holding("straight", tiles=GAP))}
        assert places == {(0, 2), (-2, 0)}

    def test_a_place_with_tiles_on_three_sides_is_no_gap(self):
        assert {((1, -1), 1), ((1, 1), 2)} <= spots(holding("bend", tiles=GAP[:3]))

    def test_a_gap_is_not_filled_if_that_would_close_the_map(self):
        # Besides the gap only (0, 3) is open, and a closed side keeps the Helipad out of it.
        shut = [*RING[2:], ("bend", (2, -2), 1), ("sports-store", (-2, 0), 3)]
        south = [("junction", (1, 1), 1), ("straight", (1, 2), 0), ("hospital", (1, 3), 2)]
        game = holding("bend", "helipad", tiles=[*GAP, *shut, *south, ("straight", (0, 2), 0)])
        assert spots(game) == {((0, 3), 2)}

    def test_without_gaps_first_the_gap_is_one_place_among_others(self):
        game = holding("bend", tiles=GAP, gaps_first=False)
        assert {((1, -1), 1), ((1, 1), 2)} <= spots(game)
        play(game, ("lay", (1, -1), 1))
        assert "tile-gap" not in cited(game)


class TestTilesWithNoPlace:
    def test_one_that_fits_nowhere_goes_to_the_bottom_and_another_is_drawn(self):
        game = holding("straight", "junction", tiles=ONLY_A_CORNER).next()
        assert (cited(game), game.state.piles["z1"].below) == ({"tile-stuck"}, ["straight"])
        assert game.ask.options == ["junction"]

    def test_it_is_not_one_of_the_turns_two_and_comes_up_again_last(self):
        game = holding("straight", "florist", tiles=ONLY_A_CORNER, bots="careful").until("cards")
        assert [tile.name for tile in game.state.city.tiles[-2:]] == ["florist", "straight"]

    def test_one_that_would_close_the_map_goes_to_the_bottom(self):
        game = holding("hospital", "straight", tiles=ONLY_EAST).next()
        assert cited(game) == {"tile-stuck", "tile-stuck-all"}
        assert game.state.piles["z1"].below == ["hospital"]

    def test_the_very_last_tile_may_close_the_map(self):
        town = play(holding("hospital", tiles=ONLY_EAST), ("lay", (2, 0), 1))
        assert town.city.openings == {"z1": {}}

    @pytest.mark.parametrize(("following", "stuck"), [("straight", True), ("junction", False)])
    def test_the_map_is_closed_if_no_tile_to_come_fits_what_stays_open(self, following, stuck):
        game = holding("hospital", following, tiles=ONLY_EAST[1:])  # it would leave only a corner
        assert (settle(game).piles["z1"].below == ["hospital"]) is stuck

    def test_a_closing_way_round_is_refused_while_another_stays_open(self):
        # A bend towards the north-east corner leaves that needing three roads, and nothing else.
        tiles = [*ONLY_EAST[1:], ("bend", (2, 0), 2)]
        game = holding("bend", "straight", tiles=tiles)
        assert refused(game, ("lay", (2, -1), 1)) == "tile-stuck"
        assert spots(game) == {((2, -1), 0), ((1, -1), 1)}

    @pytest.mark.parametrize("tiles", [CLOSED, ONLY_A_CORNER])
    def test_when_no_tile_can_be_laid_all_are_set_aside_for_good(self, tiles):
        game = at("tiles", tiles=tiles, pile=["straight", "drug-store"], bots="careful").next()
        assert (told(game), to_come(game.state)) == (["tile-stuck-all"], [])
        assert game.next_turn().entry.phase == "cards"

    def test_nothing_is_set_aside_before_the_helipad_is_down(self):
        game = at("tiles", tiles=CLOSED, pile=["helipad", *["straight"] * 4], bots="careful")
        game.until("zombies.helipad-replace")
        assert game.state.city.named("helipad")
        assert to_come(game.state) == ["straight"] * 4
