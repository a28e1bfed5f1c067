"""The random-play checker, over all 32 subsets of the expansions."""

from itertools import combinations

import pytest

from rulesengine.zombies.box import BOX as ZOMBIES
from tests.engine.checker import check_random_game
from tests.engine.zombies.invariants import zombies_invariant

SUBSETS = [each for size in range(6) for each in combinations(["z2", "z3", "z4", "z5", "z6"], size)]


@pytest.mark.parametrize("expansions", SUBSETS, ids=lambda each: ",".join(each) or "none")
@pytest.mark.slow
def test_a_quick_game(expansions):
    seed = SUBSETS.index(expansions)
    options = {"expansions": expansions, "quick": True, "special_zombies": seed % 2 == 1}
    invariant = zombies_invariant(expansions)
    game = check_random_game(ZOMBIES, 3 + seed % 4, seed, invariant, probe_every=5, **options)
    assert "escaped" in game.endings.values()
