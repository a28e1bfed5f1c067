"""A walk down an alley, with what a bigger game asks of the kernel and Panic does not.

Each player draws a secret card, then walks three squares and fights on each: 4 or more wins. A
card may be played at any time, and adds to the die. A lost fight is death, which ends the walk.
"""

from dataclasses import dataclass, field

from rulesengine.core.box import Box
from rulesengine.core.messages import Message, Refusal, Told
from rulesengine.core.rules import Rule
from rulesengine.core.ruleset import Ruleset
from rulesengine.core.state import State
from tests.engine.games.pig import TEXT

BONUS = {"knife": 1, "axe": 2}
rules = Ruleset()


@dataclass(kw_only=True)
class Alley(State):
    deck: dict[str, int] = field(default_factory=lambda: {"knife": 2, "axe": 2})
    cards: dict[int, str] = field(default_factory=dict)
    squares: dict[int, int] = field(default_factory=dict)
    die: int = 0


@rules.step("alley.walk")
def deal(play, seat):
    card = play.state.cards[seat] = play.draw(play.state.deck)
    return Told("alley-deal", seat, card=card, seen_by=(seat,), cover=Message("alley-covered"))


@rules.step("alley.walk")
def walk(play, seat):
    play.then(fight(seat), fight(seat), fight(seat), stop(seat))


@rules.step("alley.fight")
def fight(play, seat):
    play.state.die = play.roll()
    play.then(settle(seat))
    return Told("alley-step", seat)


@rules.step("alley.fight")
def settle(play, seat):
    alley = play.state
    if alley.die < 4:
        play.choose(seat, Message("alley-ask", die=alley.die), [("fall",)])
        alley.endings[seat] = "dead"
        play.unwind(stop(seat))
    else:
        alley.squares[seat] = alley.squares.get(seat, 0) + 1
    return Told("alley-step", seat)


@rules.step("alley.walk")
def stop(play, seat):
    play.state.endings.setdefault(seat, "home")
    return Told("alley-step", seat)


@rules.step("alley.card")
def play_card(play, seat):
    alley = play.state

    def refusal(action):
        held = action == ("play", alley.cards.get(seat))
        return None if held else Refusal("alley.card", "alley-covered", who=alley.names[seat])

    play.choose(seat, Message("alley-ask"), [("play", card) for card in BONUS], refusal)
    alley.die += BONUS[alley.cards.pop(seat)]
    return Told("alley-step", seat)


def hide(alley, seat):
    alley.deck = {"?": sum(alley.deck.values())}
    alley.cards = {each: card if each == seat else "?" for each, card in alley.cards.items()}


tough = Ruleset()


@tough.step("alley.tough", replaces=fight)
def fight_tough_foe(play, seat):
    play.state.die = play.roll() - 1
    play.then(settle(seat))
    return Told("alley-step", seat)


ALLEY = Box(
    name="alley",
    players=range(2, 3),
    usual_players=2,
    phases=(),
    rules={
        rule: Rule(rule, "rulebook", "setup")
        for rule in ("alley.walk", "alley.fight", "alley.card", "alley.tough")
    },
    text=TEXT,
    start=lambda names: Alley(names=names, agenda=[walk(1), walk(0), deal(1), deal(0)]),
    base=rules,
    options={"tough": {False: None, True: tough}},
    hide=hide,
    any_time=play_card,
)
