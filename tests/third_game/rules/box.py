"""The Ladder: climb 2 rungs, or roll for more. The first to the top is crowned."""

from dataclasses import dataclass
from pathlib import Path

from rulesengine import Box, Message, Ruleset, State, Told
from rulesengine.core.box import random_bot
from rulesengine.core.text import CORE_TEXT, Catalog

TOP, CLIMB, LEAP = 10, ("climb",), ("leap",)
base, slippery = Ruleset(), Ruleset()


@dataclass(kw_only=True)
class Ladder(State):
    rungs: list[int]  # by seat


@base.step("ladder.goal")
def crown(play, seat):
    play.end({seat: "crowned", 1 - seat: "beaten"})
    return Told("crown", seat)


@base.step("ladder.move")
def turn(play, seat):
    play.begin_turn(seat)
    if play.choose(seat, Message("ask-move"), [CLIMB, LEAP]) == LEAP:
        play.then(leap(seat))
        return Told("dare", seat)
    return Told("climb", seat, rung=move(play, seat, 2))


@base.step("ladder.leap")
def leap(play, seat):
    face = play.roll()
    return Told("leap", seat, face=face, rung=move(play, seat, gain(play, face)))


@base.query("ladder.leap")
def gain(play, face):
    return 0 if face % 2 else face


@slippery.wrap(gain)
def slip(inner, play, face):
    return inner(play, face) or -1


def move(play, seat, rungs):
    rung = play.state.rungs[seat] = min(max(play.state.rungs[seat] + rungs, 0), TOP)
    play.then(crown(seat) if rung == TOP else turn(1 - seat))
    return rung


def chaser(ladder, choice, luck):
    return LEAP if ladder.rungs[choice.seat] < max(ladder.rungs) else CLIMB


def start(names):
    return Ladder(names=names, agenda=[turn(0)], rungs=[0, 0])


BOX = Box(
    name="ladder",
    players=range(2, 3),
    text=Catalog(Path(__file__).with_name("text"), CORE_TEXT),
    start=start,
    base=base,
    options={"slippery": {False: None, True: slippery}},
    bots={"chaser": chaser, "random": random_bot},
    has_turns=True,
    winning=("crowned",),
)
