"""What a game of turns asks of the kernel. Zombies!!! is the example."""

from copy import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesengine import Game, PasoError
from rulesengine.core.asks import PASS, Choice, Later
from rulesengine.core.box import random_bot
from rulesengine.core.messages import Message, Refusal
from rulesengine.core.state import State
from tests.engine.zombies.positions import at


def alone(seed=3):
    return Game("zombies", seed=seed, bots=[None, "careful", "careful"], quick=True)


def test_next_turn_lands_on_the_first_entry_of_each_turn_forwards_and_on_a_replay():
    game = Game("zombies", seed=1)
    first = [game.next_turn().cursor for _ in range(7)]
    game.go(0)
    assert [game.next_turn().cursor for _ in range(7)] == first
    rules = [game.entries[cursor - 1].rule for cursor in first]
    assert rules == ["zombies.warm-up"] * 3 + ["zombies.turn"] * 4


def test_in_a_game_without_turns_next_turn_goes_to_the_next_round():
    game = Game("panic", seed=1)
    assert [game.next_turn().entry.message.args["round"] for _ in range(2)] == [1, 2]


def test_skipping_to_a_persons_turn_takes_the_suggestions_on_the_way():
    game = alone()
    assert copy(game).end().ask.prompt.key == "ask-stock"  # Ana stocks for Luis, who starts
    assert (game.next_turn(0).entry.rule, game.entry.active) == ("zombies.warm-up", 0)
    assert [each.seat for each in game.entries if each.rule == "zombies.stock-zombies"][:2] == [
        0,
        0,
    ]


def test_skipping_never_answers_for_a_person_in_their_own_turn():
    game = at("zombies", zombies=[(4, 0), (-4, 0), (0, 4), (0, -4)], bots=[None, "careful", None])
    assert game.ask.suggestion
    assert game.next_turn(0).cursor == 0


def test_skipping_to_a_seat_that_is_not_there_is_refused():
    with pytest.raises(PasoError, match="seat"):
        alone().next_turn(3)


@pytest.fixture(scope="module")
def long_game():
    game = Game("zombies", seed=1, bots="random")
    return game, [game.state] + [game.next().state for _ in range(800)]


@given(st.lists(st.integers(0, 800) | st.sampled_from([249, 250, 251, 500]), max_size=6))
def test_a_jump_of_any_length_gives_the_position_that_was_there(long_game, cursors):
    game, positions = long_game
    for cursor in cursors:
        assert game.go(cursor).state == positions[cursor]


def test_a_new_line_of_play_forgets_the_old_ones_positions(long_game):
    game = copy(long_game[0]).go(200)
    seat = next(seat for seat in range(3) if game.any_time(seat).options)
    game.interrupt(seat, game.any_time(seat).options[0])
    positions = [game.next().state for _ in range(400)]
    assert game.go(0).go(500).state == positions[500 - 202] != long_game[1][500]


def test_lists_are_read_as_tuples_at_any_depth():
    assert at("move").answer(["go", [2, 0]]).entry.answers == (("go", (2, 0)),)


def test_candidates_are_listed_only_when_looked_at_and_only_once():
    calls = []
    later = Later(lambda: calls.append(1) or [("a",), ("b",)])
    assert not calls
    assert (list(later), len(later), ("b",) in later, calls) == ([("a",), ("b",)], 2, True, [1])


@pytest.mark.parametrize(("optional", "passes"), [(False, 0), (True, 7 / 8)])
def test_the_random_bot_gives_every_legal_action_the_same_chance(optional, passes):
    def refusal(action):
        return Refusal("rule", "key") if action[0] in "ab" else None

    candidates = [(letter,) for letter in "abcde"]
    asked = ("rule", 0, "Ana", 1, "phase", Message("key"), candidates, refusal)
    choice, tries = Choice(*asked, False, optional, None, None), 12_000
    state = State(names=("Ana", "Luis"))
    picks = [random_bot(state, choice, (n + 0.5) / tries) for n in range(tries)]
    assert picks.count(PASS) / tries == pytest.approx(passes)
    for letter in "cde":
        assert picks.count((letter,)) / tries == pytest.approx((1 - passes) / 3, rel=0.01)


def test_a_real_die_can_be_given_for_a_roll_that_a_card_sets_off():
    for face in (1, 6):
        game = at("move", zombies=[(0, 0)], ana={"hand": ["second-try"]}).answer(2)
        assert game.interrupt(0, ("play", "second-try"), face).state.turn.roll.die == face
