"""A game of one's own, with all that docs/adding.md offered."""

from dataclasses import dataclass

import pytest

from rulesengine import Box, Game, Message, Refusal, Refused, Ruleset, State, Text, Told, simulate
from widgets import Stepper

from .facts import SAMPLES, digest, happenings

rules, greedy = Ruleset(), Ruleset()


@dataclass(kw_only=True)
class Heap(State):
    sticks: int = 7
    bag: dict[str, int]
    charms: list[str]


@rules.query("nim.most")
def most(play):
    return 2


@rules.step("nim.deal")
def deal(play):
    heap = play.state
    heap.sticks += play.roll() + play.chance({0: 1, 10: 3})
    heap.charms = [play.draw(heap.bag) for _ in heap.playing()]
    play.then(take(0))
    return Told("dealt", sticks=heap.sticks)


@rules.step("nim.take")
def take(play, seat):
    heap = play.state
    play.begin_turn(seat)
    heap.phase = "taking"

    def refusal(action):
        if action[1] > min(most(play), heap.sticks):
            return Refusal("nim.most", "too-many", most=most(play))
        return None

    candidates = [("take", count) for count in (1, 2, 3)]
    _, count = play.choose(seat, Message("ask", left=heap.sticks), candidates, refusal)
    heap.sticks -= count
    play.then(take((seat + 1) % len(heap.names)))
    if not heap.sticks:
        play.end({each: "won" if each == seat else "lost" for each in heap.playing()})
    return Told("took", seat, count=count)


@greedy.wrap(most)
def one_more(inner, play):
    return inner(play) + 1


@greedy.wrap(deal)
def bigger_heap(inner, play):
    play.state.sticks += 100
    return inner(play)


def start(names):
    return Heap(names=names, agenda=[deal()], bag={"owl": 2, "fox": 2}, charms=[""] * len(names))


def hide(heap, seat):
    heap.charms = [charm if each == seat else "?" for each, charm in enumerate(heap.charms)]


def bold(heap, choice, luck):
    return choice.options[-1]


EN = """
title = Sticks
opening = A heap of sticks.
took = { $who } takes { $count }.
    .why = Somebody has to.
too-many = No more than { $most }.
"""
NIM = Box(
    name="nim",
    players=range(2, 5),
    start=start,
    base=rules,
    text=Text(en=EN, es="took = { $who } coge { $count }."),
    options={"greedy": {False: None, True: greedy}},
    bots={"bold": bold, "shy": lambda heap, choice, luck: ("take", 1)},
    phases=("taking",),
    usual_players=3,
    round_cap=20,
    has_turns=True,
    hide=hide,
)
SMALLEST = Box(name="nim", players=range(2, 3), start=start, base=rules)


def test_it_is_played_and_told():
    game = Game(NIM, bots=None, lang="en")
    assert game.explain() == "A heap of sticks."
    assert "Sticks" in repr(game)
    assert game.answer(6, 10, "owl", "fox", "owl").state.sticks == 23
    assert game.state.bag == {"owl": 0, "fox": 1}
    assert game.view(1).state.charms == ["?", "fox", "?"]
    with pytest.raises(Refused, match="No more than 2") as refused:
        game.answer(("take", 3))
    assert refused.value.rule == "nim.most"
    assert game.answer(("take", 2)).explain() == "Ana takes 2. Somebody has to."
    assert game.explain(lang="es") == "Ana coge 2."
    assert (game.entry.rule, game.entry.phase, game.entry.round) == ("nim.take", "taking", 1)


def test_an_option_adds_its_layer_and_bots_are_called_off():
    game = Game(NIM, seed=1, greedy=True).until("taking")
    assert game.state.sticks > 100
    assert game.entry.message.args["count"] == 3
    assert simulate(NIM, 2, bots="shy", greedy=True).endings == {"unfinished": 1}


def test_four_arguments_are_enough_and_a_seed_gives_the_same_game():
    game = Game(SMALLEST, seed=4).end()
    assert digest(happenings(game)) == "571aa350ac407d84"
    assert game.explain()
    assert simulate(SMALLEST, 10, seed=1).endings == {"lost": 0.5, "won": 0.5}


def test_a_stepper_shows_it():
    stepper = Stepper(game := Game(NIM, seed=1, lang="en"))
    stepper.cursor = 2
    assert game.cursor == 2
    assert "Ana takes 2." in repr(stepper)


def test_its_released_save_opens(tmp_path):
    same = Game(NIM, ["Íñigo", "Begoña"], 3, bots=["shy", "bold"], greedy=True).go(9).go(6)
    same.save(tmp_path / "nim.json")
    for path in (SAMPLES / "format-1/own-game.json", tmp_path / "nim.json"):
        game = Game.load(path, game=NIM)
        assert (game.cursor, game.state, happenings(game)) == (6, same.state, happenings(same))
        assert game.go(12).cursor == 12
