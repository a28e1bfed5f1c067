"""Pig: roll as often as you dare. A 1 loses the turn's points; the first to bank 30 wins."""

from dataclasses import dataclass
from pathlib import Path

from rulesengine.core.box import Box
from rulesengine.core.messages import Message, Told
from rulesengine.core.rules import Rule
from rulesengine.core.ruleset import Ruleset
from rulesengine.core.state import State
from rulesengine.core.text import CORE_TEXT, Catalog

TEXT = Catalog(Path(__file__).parent / "text", CORE_TEXT)
rules = Ruleset()


@dataclass(kw_only=True)
class Pig(State):
    banked: list[int]
    at_risk: int = 0


@rules.query("pig.win")
def target(play):
    return 30


@rules.step("pig.turn")
def turn(play, seat):
    play.state.round += seat == 0
    play.state.phase = "turn"
    play.then(roll(seat), turn((seat + 1) % len(play.state.names)))
    return Told("pig-turn", seat)


@rules.step("pig.roll")
def roll(play, seat):
    face = play.roll()
    play.state.at_risk = 0 if face == 1 else play.state.at_risk + face
    if face > 1:
        play.then(decide(seat))
    return Told("pig-roll", seat, face=face, points=play.state.at_risk)


@rules.step("pig.hold")
def decide(play, seat):
    pig = play.state
    if play.choose(seat, Message("pig-ask"), [("roll",), ("hold",)]) == ("roll",):
        play.then(roll(seat))
        return None
    pig.banked[seat] += pig.at_risk
    pig.at_risk = 0
    if pig.banked[seat] >= target(play):
        play.then(win(seat))
    return Told("pig-hold", seat, points=pig.banked[seat])


@rules.step("pig.win")
def win(play, seat):
    play.state.endings = {each: "won" if each == seat else "lost" for each in play.state.playing()}
    play.state.agenda.clear()
    return Told("pig-win", seat)


short = Ruleset()


@short.wrap(target)
def a_third(inner, play):
    return inner(play) // 3


PIG = Box(
    name="pig",
    players=range(2, 5),
    usual_players=2,
    phases=("turn",),
    rules={
        rule: Rule(rule, "rulebook", "turn")
        for rule in ("pig.win", "pig.turn", "pig.roll", "pig.hold")
    },
    text=TEXT,
    start=lambda names: Pig(names=names, banked=[0] * len(names), agenda=[turn(0)]),
    base=rules,
    options={"short": {False: None, True: short}},
)
