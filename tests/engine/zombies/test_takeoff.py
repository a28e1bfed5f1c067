"""Winning. The Helipad's centre is (6, 0)."""

import pytest

from rulesengine import PasoError
from tests.engine.reading import refused, told
from tests.engine.zombies.maps import HELIPAD
from tests.engine.zombies.positions import (
    LOSE_A_LIFE,
    STOP,
    TAKE_OFF,
    at,
    cited,
    decide,
    play,
    settle,
)


def on(square, *, ana=(), **position):
    return at("move", tiles=HELIPAD, ana={"square": square, **dict(ana)}, **position)


class TestTrying:
    def test_a_six_on_the_centre_wins_and_ends_the_game(self):
        game = on((6, 0))
        decide(game, TAKE_OFF, 6)
        assert game.endings == {"Ana": "escaped", "Luis": "left-behind", "Marta": "left-behind"}
        assert (game.over, game.ask, cited(game)) == (True, None, {"goal", "takeoff", "winners"})

    @pytest.mark.parametrize("die", range(1, 6))
    def test_anything_less_ends_the_movement_with_no_second_try(self, die):
        game = on((6, 0))
        decide(game, TAKE_OFF, die)
        settle(game)
        assert (told(game), game.endings) == (["goal", "rest", "chase", "repopulate"], {})

    def test_there_is_another_try_next_turn(self):
        game = on((6, 0), bots=[None, "careful", "careful"])
        decide(game, TAKE_OFF, 1)
        game.next_turn(0).end()
        assert (game.state.round, game.ask.who, TAKE_OFF in game.ask.options) == (3, "Ana", True)

    @pytest.mark.parametrize("square", [(5, 0), (7, 1), (0, 0)])
    def test_only_from_the_centre(self, square):
        assert refused(on(square), TAKE_OFF) == "goal"

    def test_not_before_there_is_a_helipad(self):
        assert refused(at("move"), TAKE_OFF) == "goal"

    def test_the_square_has_to_be_cleared_first_but_not_the_tile(self):
        game = on((6, 0), zombies=[(6, 0), (6, 0), (5, 0), (7, 1)])
        play(game, 6)
        settle(game)
        assert game.ask.rule == "zombies.fight"
        play(game, 4)
        assert decide(game, TAKE_OFF, 6).endings[0] == "escaped"

    def test_it_is_optional(self):
        assert {TAKE_OFF, STOP, ("go", (7, 0))} <= set(on((6, 0)).ask.options)

    def test_on_arrival_even_with_no_steps_left(self):
        game = on((-1, 0))
        play(game, ("go", (6, 0)))
        assert set(game.ask.options) == {STOP, TAKE_OFF}

    def test_not_after_fleeing_there(self):
        game = on((5, 0), zombies=[(5, 0)])
        play(game, 1, LOSE_A_LIFE, ("flee", (6, 0)))
        assert (settle(game).phase, "goal" in told(game)) == ("zombies", False)

    def test_no_bullet_weapon_or_card_adds_to_the_die(self):
        hand = ["steady-hand", "second-try"]
        game = on((6, 0), ana={"bullets": 10, "items": ["big-hammer"], "hand": hand})
        decide(game, TAKE_OFF, 5)
        assert [refused(game, ("play", card), seat=0) for card in hand] == ["cards", "cards"]
        with pytest.raises(PasoError):
            game.answer(("shoot", 1))
        assert (settle(game).players[0].bullets, game.over) == (10, False)


class TestWinners:
    def test_everyone_on_the_tile_wins_and_nobody_beside_it(self):
        game = on((6, 0), luis={"square": (7, -1)}, marta={"square": (4, 0)})
        decide(game, TAKE_OFF, 6)
        assert game.endings == {"Ana": "escaped", "Luis": "escaped", "Marta": "left-behind"}

    def test_a_zombie_on_a_passengers_square_does_not_hold_them_back(self):
        game = on((6, 0), luis={"square": (5, 0)}, zombies=[(5, 0)])
        assert decide(game, TAKE_OFF, 6).endings[1] == "escaped"

    def test_all_twelve_can_win_together(self):
        def board(town):
            for player in town.players:
                player.square = (6, 0)

        town = decide(on((6, 0), players=12, edit=board), TAKE_OFF, 6)
        assert town.endings == dict.fromkeys(range(12), "escaped")

    def test_no_card_is_played_once_it_has_taken_off(self):
        game = on((6, 0), luis={"hand": ["gust-of-wind"]})
        decide(game, TAKE_OFF, 6)
        assert game.any_time(1) is None
