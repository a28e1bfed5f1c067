"""The base rules, in the order of the round. Expected values come from the rulebook."""

import pytest

from rulesengine import Game
from tests.engine.panic.positions import CALM, NO_SWAP, PASS, at, hand, play, squares
from tests.engine.reading import refused, told

SET = "red red red saw clock"


class TestSetup:
    @pytest.mark.parametrize("players", range(2, 7))
    def test_setup(self, players):
        table = Game("panic", players, seed=1).until("swap").state
        assert [len(player.hand) for player in table.players] == [5] * players
        assert all(squares(player) == [0] * 5 and not player.motors_off for player in table.players)
        assert (table.marker, sum(table.pile.values())) == (6, 72 - 5 * players)

    def test_components(self):
        table = Game("panic").state
        spheres = dict.fromkeys(["red", "blue", "green", "yellow"], 12)
        assert table.pile == spheres | {"joker": 6, "saw": 10, "clock": 8}
        assert table.parts.dice == (0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 0)
        assert (len(table.players), table.blackout, table.parts.advances) == (3, 2, 4)

    def test_order_is_all_sets_then_all_saws_then_all_clocks_in_seat_order(self):
        game = at("resolve", "clock saw", "saw clock", SET)
        play(game, ("saw", "head"), ("saw", "head"))
        assert told(game) == ["set", "saws", "saws", "clocks", "clocks"]
        assert [entry.seat for entry in game.entries[:5]] == [2, 0, 1, 0, 1]


class TestStep1:
    def test_refill_first(self):
        table = play(at("swap", "red red", ""), ["saw", "blue", "clock"], CALM.split())
        assert [hand(player) for player in table.players] == [
            "blue clock red red saw",
            "blue blue green red red",
        ]

    @pytest.mark.parametrize("phase", ["swap", "resolve"])
    def test_set_discards_the_hand_harmlessly_and_moves_the_marker(self, phase):
        table = play(at(phase, SET, CALM))
        assert (table.marker, table.players[0].hand, table.players[0].resting) == (5, [], True)
        assert squares(table.players[0]) == [0] * 5
        assert [table.discards[token] for token in ("red", "saw", "clock")] == [3, 1, 1]

    def test_a_resting_player_sits_out_the_round_and_is_back_in_the_next(self):
        game = at("swap", SET, CALM)
        assert play(game, NO_SWAP, phases=7).players[0].hand == []
        rests = [entry for entry in game.entries if entry.message.key == "rest"]
        assert [entry.phase for entry in rests] == ["swap", "dice", "draw", "keep"]
        assert game.explain(rests[1], "en") == (
            "Ana rests, and rolls no dice. "
            "Ana handed in a set, and so sits out the rest of this round."
        )
        ana = game.next().next().state.players[0]
        assert (ana.resting, len(ana.hand)) == (False, 5)

    def test_set_each_moves_once_however_large_and_before_any_swap(self):
        game = at("swap", CALM, "red red red red red", "joker joker joker saw saw")
        assert play(game).marker == 4
        assert game.ask.who == "Ana"

    @pytest.mark.parametrize(
        ("tokens", "marker"),
        [
            ("red red joker", 5),
            ("blue joker joker", 5),
            ("red blue joker", 6),
            ("red red joker-red", 5),
            ("blue blue joker-red", 6),
            ("saw saw saw", 6),
        ],
    )
    def test_joker(self, tokens, marker):
        assert play(at("resolve", tokens, CALM)).marker == marker

    @pytest.mark.parametrize(("marker", "dice"), [(1, 1), (3, 2), (6, 3), (9, 3), (10, 4)])
    def test_swap_up_to_the_dice_on_the_markers_square(self, marker, dice):
        game = at("swap", "blue clock green red saw", CALM, marker=marker)
        play(game)
        assert {len(action) - 1 for action in game.ask.options} == set(range(dice + 1))
        assert refused(game, ("swap", *game.state.players[0].hand[: dice + 1])) == "swap"

    def test_swap_takes_only_tokens_in_hand_in_any_order_and_draws_nothing_yet(self):
        game = at("swap", "red red blue saw clock", CALM)
        play(game)
        assert refused(game, ("swap", "saw", "saw")) == "swap"
        assert hand(play(game, ("swap", "saw", "clock")).players[0]) == "blue red red"

    def test_swap_limit_is_read_before_sets_move_the_marker(self):
        game = at("swap", SET, CALM)
        assert play(game).marker == 5  # this square shows 2 dice; the round began on 3
        assert hand(play(game, ("swap", "blue", "blue", "green")).players[1]) == "red red"


class TestStep2:
    def test_kept_saw(self):
        table = play(at("kept", "saw red", CALM), ("saw", "right-leg"))
        assert [squares(player) for player in table.players] == [[0, 0, 0, 0, 1], [0] * 5]

    def test_kept_clock(self):
        assert play(at("kept", "clock red", CALM)).marker == 7

    def test_kept_each(self):
        game = at("kept", "saw saw clock clock", "clock")
        table = play(game, ("saw", "head"), ("saw", "left-arm"))
        assert (squares(table.players[0]), table.marker) == ([1, 1, 0, 0, 0], 9)

    def test_kept_twice(self):
        game = at("kept", "saw clock red red blue", CALM)
        table = play(game, ("saw", "head"), ("saw", "head"), phases=4)
        assert (table.players[0].saws["head"], table.marker) == (2, 8)

    def test_no_repeats_in_step_2_either(self):
        game = at("kept", "saw saw", CALM)
        play(game, ("saw", "head"))
        assert refused(game, ("saw", "head")) == "spare-saws"


class TestStep3:
    def rolling(self, dice=1, **facts):
        return at("dice", "red", CALM, ana={"swapped": dice, **facts})

    @pytest.mark.parametrize("face", range(1, 6))
    def test_roll_moves_the_saw_of_its_face(self, face):
        expected = [int(face == each) for each in range(1, 6)]
        assert squares(play(self.rolling(), face).players[0]) == expected

    def test_one_die_for_each_token_swapped(self):
        game = at("swap", "red red blue saw clock", CALM)
        table = play(game, ("swap", "saw", "clock"), NO_SWAP, 2, 2, phases=3)
        assert [player.rolls for player in table.players] == [[2, 2], []]
        assert game.explain(game.entries[game.cursor - 2], "en") == (
            "Ana rolls a 2. The left arm saw advances, and is now 2 squares from red. "
            "Ana swapped 2 tokens, so rolls 2 dice: this is the second roll. "
            "The left arm saw is number 2."
        )

    def test_each_die_is_resolved_before_the_next(self):
        table = play(self.rolling(2), 6, ("motor", "head"), 1)
        assert table.players[0].saws["head"] == 0

    def test_six_offers_one_of_pull_motor_or_nothing(self):
        game = self.rolling(head=2)
        play(game, 6)
        motors = [("motor", motor) for motor in ("head", "arms", "legs")]
        assert game.ask.options == [("pull", "head"), *motors, PASS]
        assert refused(game, ("pull", "left-arm")) == "six"
        assert refused(game, ("attack", 1, "head")) == "six"
        ana = play(game, ("pull", "head")).players[0]
        assert (ana.saws["head"], ana.motors_off, game.state.phase) == (1, [], "dice")

    @pytest.mark.parametrize(
        ("motor", "faces", "expected"),
        [
            ("head", (1, 1), [1, 0, 0, 0, 0]),
            ("arms", (3, 2), [0, 1, 0, 0, 0]),
            ("legs", (4, 5), [0, 0, 0, 0, 1]),
            ("legs", (2, 5), [0, 1, 0, 0, 0]),
        ],
    )
    def test_motor_stops_one_advance_and_is_on_again(self, motor, faces, expected):
        ana = play(self.rolling(2, motors_off=[motor]), *faces).players[0]
        assert (squares(ana), ana.motors_off) == (expected, [])

    def test_motor_any_stops_a_token_in_a_later_round(self):
        game = at("meter", "red red blue blue saw", CALM, ana={"motors_off": ["legs"]})
        ana = play(game, NO_SWAP, NO_SWAP, ("saw", "left-leg"), phases=3).players[0]
        assert (game.state.round, squares(ana), ana.motors_off) == (2, [0] * 5, [])

    def test_a_motor_holds_one_token_at_most(self):
        game = self.rolling(motors_off=["arms"])
        play(game, 6)
        assert refused(game, ("motor", "arms")) == "motor-any"

    def test_amputation_does_not_kill(self):
        game = self.rolling(**{"left-leg": 3})
        assert play(game, 4).players[0].saws["left-leg"] == 4
        assert ("amputation" in told(game), game.endings) == (True, {})

    def test_finished_saw_ignores_its_die_and_uses_up_no_motor(self):
        game = self.rolling(2, motors_off=["arms"], **{"left-arm": 4})
        ana = play(game, 2, 6).players[0]
        assert (ana.saws["left-arm"], ana.motors_off) == (4, ["arms"])
        assert refused(game, ("pull", "left-arm")) == "finished-saw"


class TestStep4:
    def test_draw_up_to_five_unless_resting(self):
        table = play(at("draw", "red red", "", CALM, luis={"resting": True}))
        assert [len(player.hand) for player in table.players] == [5, 0, 5]

    @pytest.mark.parametrize("left", [0, 1, 2])
    def test_empty_pile_is_rebuilt_only_once_it_is_empty(self, left):
        def nearly_empty(table):
            table.pile = dict.fromkeys(table.pile, 0) | {"saw": left}
            table.discards["yellow"] = 9

        table = play(at("draw", "red red", CALM, edit=nearly_empty))
        assert table.players[0].hand == ["red"] * 2 + ["saw"] * left + ["yellow"] * (3 - left)
        assert (sum(table.pile.values()), sum(table.discards.values())) == (6 + left, 0)


class TestStep5:
    def test_saws_never_the_same_twice(self):
        game = at("resolve", "saw saw", CALM)
        play(game, ("saw", "left-arm"))
        assert refused(game, ("saw", "left-arm")) == "saws"
        assert refused(game, PASS) == "saws"
        assert squares(play(game, ("saw", "right-arm")).players[0]) == [0, 1, 1, 0, 0]

    def test_spare_saws_lapse_and_a_finished_saw_cannot_be_chosen(self):
        limbs = dict.fromkeys(["left-arm", "right-arm", "left-leg", "right-leg"], 4)
        game = at("resolve", "saw saw saw", CALM, ana=limbs)
        play(game)
        assert refused(game, ("saw", "left-leg")) == "finished-saw"
        assert squares(play(game, ("saw", "head")).players[0]) == [1, 4, 4, 4, 4]
        assert game.entries[2].message.args == {"who": "Ana", "count": 2}
        assert told(game)[2] == "spare-saws"

    def test_clocks(self):
        assert play(at("resolve", "clock clock", "clock")).marker == 9


class TestStep6:
    @pytest.mark.parametrize(
        ("tokens", "kept"),
        [
            ("red red blue blue green", "blue blue red red"),
            ("saw saw clock clock red", ""),
            ("red joker-red blue", "joker-red red"),
            ("joker-red blue blue", "blue blue"),
            ("joker joker saw", ""),
        ],
    )
    def test_keep_pairs(self, tokens, kept):
        assert hand(play(at("keep", tokens, CALM)).players[0]) == kept

    def test_attach_joker(self):
        table = play(at("keep", "red blue joker", CALM), ("attach", "blue"))
        assert hand(table.players[0]) == "blue joker-blue"

    def test_an_attached_joker_cannot_change_colour(self):
        game = at("keep", "joker-red blue joker", CALM)
        assert refused(game, ("attach", "joker-red")) == "attach-joker"
        assert hand(play(game, ("attach", "blue")).players[0]) == "blue joker-blue"

    def test_attach_limits(self):
        game = at("keep", "red blue joker", CALM)
        assert refused(game, ("attach", "green")) == "attach-limits"
        table = play(game, PASS)
        assert (table.players[0].hand, table.discards["joker"]) == ([], 1)


def test_tick_then_the_next_round():
    game = at("meter", CALM, CALM)
    assert play(game).marker == 7
    assert (game.next().entry.round, game.entry.phase) == (2, "swap")
