from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesengine.core.ruleset import Ruleset
from rulesengine.panic.box import PANIC
from rulesengine.zombies.box import ZOMBIES
from tests.engine.checker import check_random_game
from tests.engine.games.alley import ALLEY
from tests.engine.games.pig import PIG, decide

SEEDS = st.integers(0, 10**6)


def any_options(box):
    values = {name: st.sampled_from(list(each)) for name, each in box.options.items()}
    return st.fixed_dictionaries({}, optional=values)


def panic_invariant(jokers):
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
            assert len(player.hand) <= (0 if seat in table.endings or player.resting else 5)
            assert all(0 <= square <= 4 for square in player.saws.values())
            assert len(set(player.motors_off)) == len(player.motors_off)
            assert len(player.rolls) <= player.swapped <= table.allowance

    return check


@settings(max_examples=30)
@given(st.integers(2, 6), SEEDS, any_options(PANIC))
def test_panic(players, seed, options):
    check_random_game(PANIC, players, seed, panic_invariant(options.get("jokers", True)), **options)


def neighbours(spot):
    x, y = spot
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def check_map(city):
    """Worked out from the tiles' marks alone, and not from the links that the rules use."""
    marks = {square: mark for tile in city.tiles for square, mark in tile.marks.items()}
    tile_of = {square: tile.place for tile in city.tiles for square in tile.marks}

    def in_the_middle(here, there):
        return (here[0] % 3 == there[0] % 3 == 0) or (here[1] % 3 == there[1] % 3 == 0)

    def passable(here, there):
        pair = {marks[here], marks.get(there, ".")}
        if tile_of.get(there) == tile_of[here]:
            return "." not in pair and pair != {"r", "B"}
        return pair == {"r"} and in_the_middle(here, there)

    for here in marks:
        for there in neighbours(here):
            if tile_of.get(there, tile_of[here]) != tile_of[here] and in_the_middle(here, there):
                assert (marks[here] == "r") == (marks[there] == "r"), "roads meet roads"
    reached = [(0, 0)]
    for here in reached:
        reached += [to for to in neighbours(here) if to not in reached and passable(here, to)]
    assert set(reached) == {square for square, mark in marks.items() if mark != "."}
    return set(reached)


def zombies_invariant():
    walkable = {}
    deck = {name: card.copies for name, card in ZOMBIES.start(()).parts.cards.items()}
    assert sum(deck.values()) == 50

    def check(town):
        if town.city not in walkable:
            walkable[town.city] = check_map(town.city)
        pawns = {player.square for player in town.players}
        assert {*pawns, *town.zombies, *town.counters} <= walkable[town.city]
        assert all(1 <= len(crowd) <= 2 for crowd in town.zombies.values())
        assert all(0 <= each.lives <= 5 and 0 <= each.bullets <= 10 for each in town.players)
        held = Counter(card for player in town.players for card in player.hand + player.items)
        assert held + Counter(town.deck) + Counter(town.discards) == deck
        assert min(*town.deck.values(), *town.discards.values(), *town.tile_deck.values()) >= 0
        face_down = sum(counter == "face-down" for counter in town.counters.values())
        assert face_down == sum(sum(bag.values()) for bag in town.face_down.values())

    return check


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
