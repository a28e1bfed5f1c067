from itertools import product

import pytest

from rulesengine import Game
from tests.engine.panic.positions import CALM, NO_SWAP, PASS, at, hand, play, squares
from tests.engine.reading import refused, told

ACCEPT = ("accept",)


class TestEasy:
    def test_a_trade_comes_before_sets(self):
        game = at("resolve", "red red saw", "red blue", mode="easy")
        table = play(game, ("trade", "saw", 1, "red"), ACCEPT)
        assert (table.marker, hand(table.players[1])) == (5, "blue saw")

    def test_both_must_agree(self):
        game = at("resolve", "red red green", "red blue", mode="easy")
        play(game, ("trade", "green", 1, "red"))
        assert (game.ask.who, refused(game, PASS)) == ("Luis", "easy-limits")
        table = play(game, ("decline",), PASS)
        assert [hand(player) for player in table.players] == ["green red red", "blue red"]

    def test_resting_players_take_no_part(self):
        game = at("resolve", "red", "", "blue", mode="easy", luis={"resting": True})
        assert refused(game, ("trade", "red", 1, "red")) == "easy-limits"
        play(game, PASS)
        assert game.ask.who == "Marta"

    def test_each_player_trades_once(self):
        game = at("resolve", "red", "blue", "green", "yellow", mode="easy")
        play(game, ("trade", "red", 1, "blue"), ACCEPT)
        assert game.ask.options == [("trade", "green", 3, "yellow"), PASS]
        assert refused(game, ("trade", "green", 1, "red")) == "easy-once"

    def test_there_is_no_trade_in_the_normal_game(self):
        assert at("resolve", "red", "blue").ask is None

    def test_clocks_move_the_marker_once_in_step_2_and_once_in_step_5(self):
        game = at("kept", "clock clock red red blue", "clock red red blue blue", mode="easy")
        assert play(game).marker == 7
        assert play(game, PASS, PASS, phases=4).marker == 8


class TestLast:
    def six(self, *hands, **facts):
        game = at("dice", "red", *hands, mode="last", ana={"swapped": 1}, **facts)
        play(game, 6)
        return game

    def test_a_six_may_attack_even_a_resting_rival(self):
        table = play(self.six("", luis={"resting": True}), ("attack", 1, "right-arm"))
        assert squares(table.players[1]) == [0, 0, 1, 0, 0]

    def test_a_six_cannot_attack_yourself_or_a_finished_saw(self):
        game = self.six(CALM, luis={"left-arm": 4})
        assert refused(game, ("attack", 0, "head")) == "six"
        assert refused(game, ("attack", 1, "left-arm")) == "finished-saw"

    def test_a_motor_stops_an_attack(self):
        game = self.six(CALM, luis={"motors_off": ["head"]})
        luis = play(game, ("attack", 1, "head")).players[1]
        assert (luis.saws["head"], luis.motors_off) == (0, [])

    def test_the_last_one_on_a_table_is_spared(self):
        game = self.six(CALM, luis={"head": 3})
        play(game, ("attack", 1, "head"))
        assert (game.endings, game.over) == ({"Ana": "spared", "Luis": "beheaded"}, True)

    def test_nobody_is_spared_while_two_are_left(self):
        game = self.six(CALM, CALM, luis={"head": 3})
        play(game, ("attack", 1, "head"))
        assert game.endings == {"Luis": "beheaded"}

    @pytest.mark.parametrize(("luis", "ending"), [({}, "escaped"), ({"head": 1}, "spared")])
    def test_escape_comes_before_anyone_is_spared(self, luis, ending):
        game = at("meter", CALM, CALM, marker=1, mode="last", luis=luis)
        play(game)
        assert game.endings == {"Ana": "escaped", "Luis": ending}


class TestHarder:
    def test_no_jokers(self):
        table = Game("panic", 6, seed=1, jokers=False).until("swap").state
        assert (table.pile["joker"], sum(table.pile.values())) == (0, 66 - 30)
        assert table.holders("joker") == []

    @pytest.mark.parametrize(("size", "reds"), list(product([4, 5], [3, 4, 5])))
    def test_bigger_sets(self, size, reds):
        table = play(at("resolve", "red " * reds, CALM, set_size=size))
        assert table.marker == (5 if reds >= size else 6)

    def test_three_of_a_colour_are_kept_when_a_set_needs_four(self):
        assert (
            hand(play(at("keep", "red red red saw", CALM, set_size=4)).players[0]) == "red red red"
        )

    def test_no_blackout(self):
        game = at("meter", CALM, CALM, marker=1, blackout=False)
        assert (play(game).marker, game.endings, told(game)) == (2, {}, ["tick"])

    def test_they_combine_with_each_other_and_with_a_mode(self):
        game = Game("panic", mode="last", jokers=False, set_size=5, blackout=False).until("swap")
        assert told(game)[3:7] == ["last-one", "no-jokers", "bigger-sets", "no-blackout"]


class TestRulingSwitches:
    def test_without_the_refill_a_round_starts_with_what_was_kept(self):
        game = at("meter", "red red", "", refill_first=False)
        table = play(game, NO_SWAP, phases=2)
        assert [hand(player) for player in table.players] == ["red red", ""]
        assert game.explain(lang="en").startswith("Luis has no tokens to swap.")

    def test_a_spent_token_stays_in_the_hand_until_step_6_and_acts_once(self):
        game = at("kept", "saw clock red red", CALM, kept_twice=False)
        table = play(game, ("saw", "head"), ["clock"], phases=4)
        assert hand(table.players[0]) == "clock red red spent-clock spent-saw"
        assert (table.players[0].saws["head"], table.marker) == (1, 8)
        table = play(game, phases=2)
        assert (hand(table.players[0]), table.discards["clock"]) == ("red red", 2)
