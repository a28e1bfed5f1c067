from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rulesengine.core.ruleset import Ruleset
from rulesengine.panic.box import BOX as PANIC
from rulesengine.zombies.box import BOX as ZOMBIES
from tests.engine.checker import check_random_game
from tests.engine.games.alley import ALLEY
from tests.engine.games.pig import PIG, decide
from tests.engine.zombies.invariants import zombies_invariant

SEEDS = st.integers(0, 10**6)


def any_options(box):
    values = {name: st.sampled_from(list(each)) for name, each in box.options.items()}
    return st.fixed_dictionaries({}, optional=values)


def panic_invariant(jokers, hand_size):
    def check(table):
        held = [token for player in table.players for token in player.hand]
        expected = {"red": 12, "blue": 12, "green": 12, "yellow": 12, "saw": 10, "clock": 8}
        if jokers or table.round:
            expected["joker"] = 6 if jokers else 0
        for kind, count in expected.items():
            in_hands = sum(token.removeprefix("spent-").startswith(kind) for token in held)
            assert table.pile[kind] + table.discards[kind] + in_hands == count
        assert min(table.pile.values()) >= 0
        assert 0 <= table.marker <= 12
        for seat, player in enumerate(table.players):
            assert len(player.hand) <= (0 if seat in table.endings or player.resting else hand_size)
            assert all(0 <= square <= 4 for square in player.saws.values())
            assert len(set(player.motors_off)) == len(player.motors_off)
            assert len(player.rolls) <= player.swapped <= table.allowance

    return check


@settings(max_examples=30)
@given(st.integers(2, 6), SEEDS, any_options(PANIC))
def test_panic(players, seed, options):
    hand_size = options.get("hand_size", 5)
    assume(options.get("set_size", 3) <= hand_size)
    invariant = panic_invariant(options.get("jokers", True), hand_size)
    check_random_game(PANIC, players, seed, invariant, **options)


# Fixed seeds: shrinking a game of a thousand entries would take Hypothesis many minutes.
@pytest.mark.parametrize(
    ("players", "seed", "options"),
    [
        (3, 0, {}),
        (3, 1, {"quick": True}),
        (4, 2, {"quick": True}),
        (6, 3, {"quick": True, "gaps_first": False}),
        (12, 4, {}),
    ],
    ids=str,
)
@pytest.mark.slow
def test_zombies(players, seed, options):
    game = check_random_game(ZOMBIES, players, seed, zombies_invariant(), **options)
    assert "escaped" in game.endings.values()


@pytest.mark.parametrize("box", [PIG, ALLEY], ids=repr)
@settings(max_examples=10)
@given(data=st.data())
def test_games_that_the_kernel_has_never_heard_of(box, data):
    players = data.draw(st.sampled_from(box.players))
    check_random_game(box, players, data.draw(SEEDS), **data.draw(any_options(box)))


def test_the_checker_catches_a_change_with_no_message():
    cheat = Ruleset()

    @cheat.wrap(decide)
    def bank_in_silence(inner, play, seat):
        play.state.banked[seat] += 1
        return inner(play, seat)

    with pytest.raises(AssertionError, match="in silence"):
        check_random_game(replace(PIG, options={"cheat": {True: cheat}}), 2, 1)
