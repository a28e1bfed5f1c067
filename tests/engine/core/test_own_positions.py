"""What someone's own game may put in a position, which ours never do."""

from collections import Counter, defaultdict, deque
from dataclasses import make_dataclass

import pytest

from rulesengine import Box, Game, PasoError, Ruleset, State, Told


def game_with(hint, first, change, seats=2):
    """Each entry passes a die to `change`, which gives the new value of the field `thing`."""
    rules = Ruleset()
    kind = make_dataclass("Things", [("thing", hint)], bases=(State,), kw_only=True)

    @rules.step("things.roll")
    def roll(play, key="rolled"):
        play.state.thing = change(play.state.thing, play.roll())
        play.then(roll())
        return Told(key)

    def start(names):
        return kind(names=names, agenda=[roll()], thing=first())

    return Game(Box(name="things", players=range(1, 30), start=start, base=rules), seats, seed=1)


def counted(counts, die):
    counts[die] += 1
    return counts


def queued(queue, die):
    queue.append(die)
    return queue


@pytest.mark.parametrize(
    ("first", "change"), [(Counter, counted), (lambda: defaultdict(int), counted), (deque, queued)]
)
def test_the_standard_containers_go_back_like_any_other(first, change):
    game = game_with(object, first, change).go(3)
    last = game.state.thing
    assert last
    assert not game.go(0).state.thing
    assert game.go(3).state.thing == last


def test_a_step_that_leaves_out_an_argument_with_a_default_is_saved(tmp_path):
    game = game_with(list[int], list, queued).go(3)
    game.save(tmp_path / "game.json")
    assert Game.load(tmp_path / "game.json", game=game.box).go(5).state == game.go(5).state


@pytest.mark.parametrize(
    ("hint", "first", "change"),
    [
        (dict[str, int], dict, lambda scores, die: {"Ana": die}),
        (list, list, queued),
        (Counter[int], Counter, counted),
        (frozenset[int], frozenset, lambda seen, die: seen | {die}),
    ],
    ids=["a capital in a key", "a bare list", "a Counter", "a frozenset"],
)
def test_a_save_that_would_not_open_as_the_same_game_is_not_written(hint, first, change, tmp_path):
    with pytest.raises(PasoError, match="would not open"):
        game_with(hint, first, change).go(3).save(tmp_path / "game.json")
    assert not list(tmp_path.iterdir())


def test_a_table_with_more_seats_than_we_have_names_seats_everyone():
    names = game_with(list[int], list, queued, seats=25).state.names
    assert (len({*names}), names[12], names[24]) == (25, "Ana 2", "Ana 3")
