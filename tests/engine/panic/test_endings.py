from dataclasses import replace

from rulesengine import Game
from rulesengine.panic.box import BOX as PANIC
from tests.engine.panic.positions import CALM, at, play
from tests.engine.reading import told

SET = "red red red"
HURT = {"left-arm": 1}


def test_rescue_saves_everyone_on_a_table_and_ends_the_game_at_once():
    game = at("resolve", SET, "clock clock saw", marker=1)
    assert play(game).marker == 0
    assert game.endings == {"Ana": "rescued", "Luis": "rescued"}
    assert (told(game), game.over) == (["set", "end-rescue", "goal"], True)


def test_gears_kill_everyone_on_a_table_resting_or_not():
    game = at("resolve", "", "clock clock clock", marker=11, ana={"resting": True})
    assert play(game).marker == 12
    assert (game.endings, game.over) == ({"Ana": "gears", "Luis": "gears"}, True)


def test_beheaded_discards_the_hand_and_rolls_no_more_while_the_others_go_on():
    game = at("dice", "red saw", "red", ana={"head": 3, "swapped": 3}, luis={"swapped": 1})
    table = play(game, 1, 2, phases=2)
    assert (game.endings, game.over) == ({"Ana": "beheaded"}, False)
    assert [player.rolls for player in table.players] == [[1], [2]]
    assert (table.players[0].hand, table.discards["saw"]) == ([], 1)


def test_each_player_keeps_their_own_ending():
    game = at("resolve", "saw saw clock", "clock", marker=11, ana={"head": 3})
    play(game, ("saw", "head"))
    assert game.endings == {"Ana": "beheaded", "Luis": "gears"}


def test_the_game_ends_when_nobody_is_left():
    game = at("resolve", "saw", "saw", ana={"head": 3}, luis={"head": 3})
    play(game, ("saw", "head"), ("saw", "head"))
    assert game.over
    assert game.explain(lang="en").startswith("The game ends in round 1. Nobody got out.")


def test_escape_is_for_all_with_five_saws_at_base_at_once_resting_players_too():
    game = at("resolve", SET, CALM, CALM, marker=3, luis=HURT)
    play(game)
    assert game.endings == {"Ana": "escaped", "Marta": "escaped"}
    assert told(game).count("end-escape") == 1


def test_escape_needs_the_marker_on_the_blackout_not_past_it():
    game = at("dice", "red", CALM, marker=1, ana={"swapped": 1, **HURT})
    play(game, 6, ("pull", "left-arm"))
    assert game.endings == {}


def test_escape_comes_the_moment_the_last_saw_is_pulled_back():
    game = at("dice", "red", CALM, marker=2, ana={"swapped": 2, **HURT}, luis=HURT)
    assert play(game, 6, ("pull", "left-arm")).players[0].rolls == [6]
    assert game.endings == {"Ana": "escaped"}


def test_a_marker_that_only_passes_the_blackout_lets_a_player_flee_with_their_other_clocks():
    game = at("resolve", "clock clock", "clock", marker=1, luis=HURT)
    assert play(game).marker == 3
    assert game.endings == {"Ana": "escaped"}


def test_the_set_of_a_player_who_has_just_fled_does_not_count():
    game = at("resolve", SET, SET, marker=3, ana=HURT)
    assert (play(game).marker, game.endings) == (2, {"Luis": "escaped"})


def test_an_amputee_cannot_flee():
    game = at("meter", CALM, CALM, marker=1, ana={"left-leg": 4}, luis=HURT)
    play(game)
    assert game.endings == {}
    assert game.explain(lang="en").startswith("The lights go out, but nobody can escape.")


def test_only_a_game_between_bots_is_called_off():
    short = replace(PANIC, round_cap=1)
    game = Game(short, 2, seed=1).end()
    assert (game.state.round, set(game.endings.values())) == (1, {"unfinished"})
    game = Game(short, 2, seed=1, bots=[None, "careful"])
    while not game.end().over:
        game.answer(game.ask.options[0])
    assert game.state.round > 1
