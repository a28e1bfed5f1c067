import pytest

from rulesengine.panic.careful import careful
from tests.engine.panic.positions import CALM, PASS, at, play


def pick(game, *script):
    play(game, *script)
    return careful(game.state, game.ask, 0)


@pytest.mark.parametrize(
    ("tokens", "marker", "swapped"),
    [
        ("red saw clock blue green", 1, "clock"),
        ("red saw clock saw green", 3, "clock saw"),
        ("red saw clock blue blue", 6, "clock saw red"),
        ("red red blue blue green", 10, "green"),
        ("joker saw clock saw clock", 10, "clock clock saw saw"),
        ("joker-red red joker-blue saw green", 10, "saw green"),
    ],
)
def test_swaps_clocks_then_saws_then_lone_spheres(tokens, marker, swapped):
    assert pick(at("swap", tokens, CALM, marker=marker)) == ("swap", *swapped.split())


@pytest.mark.parametrize(
    ("saws", "chosen"),
    [
        ({}, "left-arm"),
        ({"left-arm": 2, "right-arm": 2, "left-leg": 1, "right-leg": 1}, "left-leg"),
        ({"left-arm": 4, "right-arm": 4, "left-leg": 4, "right-leg": 3}, "right-leg"),
        ({"left-arm": 4, "right-arm": 4, "left-leg": 4, "right-leg": 4}, "head"),
    ],
)
def test_a_saw_token_goes_on_the_least_advanced_limb(saws, chosen):
    assert pick(at("resolve", "saw", CALM, ana=saws)) == ("saw", chosen)


@pytest.mark.parametrize(
    ("facts", "chosen"),
    [
        ({"head": 1, "left-arm": 3}, ("pull", "head")),
        ({"left-arm": 4, "left-leg": 1, "right-leg": 3}, ("pull", "left-leg")),
        ({}, ("motor", "head")),
        ({"motors_off": ["head"]}, ("motor", "arms")),
        ({"motors_off": ["head", "arms", "legs"]}, PASS),
    ],
)
def test_a_six_pulls_back_or_else_switches_off(facts, chosen):
    assert pick(at("dice", "red", CALM, ana={"swapped": 1, **facts}), 6) == chosen


@pytest.mark.parametrize(("head", "chosen"), [(0, ("attack", 2, "head")), (1, ("pull", "head"))])
def test_a_six_attacks_while_its_own_head_saw_is_at_base(head, chosen):
    ana = {"swapped": 1, "head": head, "left-arm": 3}
    game = at("dice", "red", CALM, CALM, mode="last", ana=ana, luis={"head": 1}, marta={"head": 2})
    assert pick(game, 6) == chosen


def test_attaches_every_joker_to_the_colour_that_it_holds_most_of():
    game = at("keep", "red green green joker joker", CALM, set_size=5, bots="careful")
    assert sorted(play(game).players[0].hand) == ["green", "green", "joker-green", "joker-green"]


@pytest.mark.parametrize(
    ("ana", "luis", "offer"),
    [
        ("red red saw", "red blue", ("trade", "saw", 1, "red")),
        ("blue", "blue blue saw", ("trade", "blue", 1, "saw")),
        ("red red saw", "red red red", PASS),
        ("red blue", "green yellow", PASS),
    ],
)
def test_offers_a_trade_that_completes_a_set_and_breaks_none(ana, luis, offer):
    assert pick(at("resolve", ana, luis, mode="easy")) == offer


@pytest.mark.parametrize(
    ("luis", "taken", "answer"),
    [
        ("red blue", "red", "accept"),
        ("red blue", "blue", "decline"),
        ("red " * 3, "red", "decline"),
    ],
)
def test_accepts_only_such_a_trade(luis, taken, answer):
    game = at("resolve", "red red saw", luis, mode="easy")
    assert pick(game, ("trade", "saw", 1, taken)) == (answer,)
