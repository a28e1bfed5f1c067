from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesengine import Game
from tests.engine.panic.positions import CALM, at, hand, play
from tests.screens.visitor import Visitor, refusal


def visit(game, *script):
    play(game, *script)
    return Visitor.of_game(game)


@pytest.fixture
def swapping():
    return visit(at("swap", "red red blue saw clock", CALM, marker=3))


def test_tokens_are_picked_by_touch_and_then_swapped(swapping):
    swapping.touch("token 0 saw 1", "token 0 red 2", "token 0 red 2", "token 0 clock 1")
    assert swapping.text("[data-action=choose]") == "Swap 2 tokens"
    assert swapping.choices() == ["swap saw clock"]
    swapping.press("choose")
    assert hand(swapping.game.state.players[0]) == "blue red red"
    assert len(swapping.all(".token.gone")) == 2


def test_touching_something_illegal_says_why_not_and_changes_nothing(swapping):
    before = swapping.game.state
    swapping.touch("token 0 saw 1", "token 0 clock 1", "token 0 blue 1")
    assert refusal(swapping) == (
        "panic.swap",
        "Ana can swap only 2 tokens, because the marker's square showed 2 dice as the round began.",
    )
    for piece in ("token 1 red 1", "saw 0 head", "motor 0 arms"):
        assert "only swap tokens from their own hand" in refusal(swapping.touch(piece))[1]
    assert (swapping.game.state, len(swapping.all(".token[aria-pressed]"))) == (before, 2)


def test_a_question_is_a_moment_of_its_own_in_both_directions(swapping):
    assert swapping.press("choose").text(".what") == "Ana swaps nothing."
    assert swapping.choices() == []
    assert swapping.press("next").text(".what").startswith("Luis, you may swap up to 2 tokens.")
    assert swapping.all("[data-action=next]")[0]["aria-disabled"] == "true"
    assert swapping.press("next", "back").text(".what") == "Ana swaps nothing."
    assert swapping.press("back").text(".what").startswith("Ana, you may swap")
    assert swapping.press("next").text(".what") == "Ana swaps nothing."


def test_the_question_says_so_when_the_marker_has_left_the_square_that_set_the_limit():
    visitor = visit(at("swap", CALM, "red red red saw saw"))
    assert visitor.text(".what").endswith("set as the round began, before the marker moved.")


def test_auto_play_waits_for_a_person_and_then_goes_on(swapping):
    assert swapping.press("auto").frame["wake"] is None
    assert swapping.press("choose").frame["wake"] > 0


def test_a_six_lights_what_it_may_do():
    visitor = visit(
        at("dice", "red", CALM, ana={"swapped": 1, "head": 1, "motors_off": ["arms"]}), 6
    )
    assert visitor.choices() == ["pass", "saw 0 head", "motor 0 head", "motor 0 legs"]
    assert refusal(visitor.touch("motor 0 arms"))[0] == "panic.motor-any"
    assert "“Last one lives”" in refusal(visitor.touch("saw 1 head"))[1]
    assert visitor.touch("saw 0 head").game.state.players[0].saws["head"] == 0


def test_a_rivals_saw_is_touched_to_attack_it():
    visitor = visit(at("dice", "red", CALM, ana={"swapped": 1}, mode="last"), 6)
    assert visitor.touch("saw 1 left-leg").game.state.players[1].saws["left-leg"] == 1


def test_a_phone_is_turned_to_the_rival_to_attack():
    visitor = visit(at("dice", "red", CALM, ana={"swapped": 1}, mode="last"), 6)
    assert visitor.text(".seat[data-follow] h3").startswith("Ana")
    assert (
        visitor.press("[data-action=choose][data-repeats]").text(".seat[data-follow] h3") == "Luis"
    )
    assert visitor.touch("saw 1 head").game.state.players[1].saws["head"] == 1


def test_a_joker_is_attached_by_touching_a_sphere():
    visitor = visit(at("keep", "red blue joker saw", CALM))
    assert visitor.choices() == ["pass", "token 0 red 1", "token 0 blue 1"]
    assert "joker-blue" in visitor.touch("token 0 blue 1").game.state.players[0].hand


@pytest.mark.parametrize("order", [1, -1])
def test_a_trade_is_two_touches_in_either_order(order):
    visitor = visit(at("resolve", "red saw", "blue green", mode="easy"))
    first, second = ["token 0 saw 1", "token 1 green 1"][::order]
    half = "You give a saw token." if order == 1 else "You ask Luis for a green sphere."
    assert visitor.touch(first).text(".how").startswith(half)
    assert visitor.has(".seats.comparing")  # on a phone, the hands are in view together
    visitor.touch(second).press("next")
    assert visitor.choices() == ["accept", "decline"]
    assert hand(visitor.press("choose").game.state.players[0]) == "green red"


@pytest.mark.parametrize(
    ("piece", "rule"),
    [
        ("token 0 clock 1", "panic.easy-clocks"),
        ("token 0 joker-red 1", "panic.attach-joker"),
        ("token 0 spent-saw 1", "panic.kept-twice"),
        ("motor 1 legs", "panic.motor"),
    ],
)
def test_with_nothing_to_choose_a_piece_names_its_rule_in_this_game(piece, rule):
    game = at("meter", "clock joker-red spent-saw", CALM, mode="easy")
    assert refusal(Visitor.of_game(game).touch(piece))[0] == rule


def test_a_choice_made_on_an_old_frame_is_dropped(swapping):
    old = swapping.frame["number"]
    swapping.press("choose", "next").send("choose", "0", frame=old)
    assert swapping.game.ask.who == "Luis"


def test_quick_touches_in_one_position_all_count(swapping):
    old = swapping.frame["number"]
    swapping.send("touch", "token 0 saw 1", old).send("touch", "token 0 clock 1", old)
    assert hand(swapping.send("choose", "0", old).game.state.players[0]) == "blue red red"


class TestChoosingInThePast:
    @pytest.fixture
    def past(self, swapping):
        return swapping.press("choose", "next", "choose", "back", "back", "back")

    def test_the_same_choice_needs_no_warning(self, past):
        assert "what you chose last time: Ana swaps nothing." in past.text(".prompt")
        assert not past.press("choose").all("[role=dialog]")
        assert (past.game.cursor, len(past.game.entries)) == (3, 4)

    def test_another_choice_warns_and_can_be_taken_back(self, past):
        past.touch("token 0 saw 1").press("choose")
        assert "the 2 steps that came after will be erased" in past.text("[role=dialog]")
        assert len(past.press("keep-line").game.entries) == 4

    def test_once_confirmed_it_starts_a_new_line(self, past):
        past.touch("token 0 saw 1").press("choose", "new-line")
        assert (past.text(".what"), len(past.game.entries)) == ("Ana swaps a saw token.", 3)


@pytest.mark.parametrize(("mode", "seed"), [("normal", 1), ("easy", 2), ("last", 3)])
def test_any_run_of_legal_touches_finishes_the_game(mode, seed):
    game = Game("panic", 2, seed, bots=None, mode=mode, kept_twice=False, set_size=4)
    visitor = Visitor.of_game(game).press("lang-both").play_to_the_end(Random(seed))
    assert len(visitor.all("[data-fate]")) == 2


ACTIONS = (
    "hello rule close-rule lang-fr touch choose new-line keep-line go next back end wake auto "
    "home resume again watch play unfold players name sitter option tab-rules tab-play nonsense"
)
VALUES = [
    "",
    "0",
    "-1",
    "9" * 5000,
    "²",
    "0=",
    "7=x",
    "=",
    "token 5 red 9",
    "token 2 x 1",
    "saw 5 z",
]


@settings(max_examples=60)
@given(
    st.lists(
        st.tuples(st.sampled_from(ACTIONS.split()), st.sampled_from(VALUES) | st.text(max_size=4))
    )
)
def test_no_message_from_a_page_causes_a_fault(messages):
    visitor = Visitor.of_app("?screen=play&seed=1&mode=easy").press("end", "choose", "end")
    for action, value in messages:
        assert not visitor.send(action, value).frame["fault"]
    assert visitor.session.receive({"action": 1}) is None
