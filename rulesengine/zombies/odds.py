"""How a fight may go, and how long a take-off may take."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rulesengine.core import Action, Choice, Message, Play, Settings, Task
from rulesengine.teaching.odds import COST, HOPE, RISK, Case, Figure, Odds, expected, spread
from rulesengine.zombies.careful.walking import nearest_way_out
from rulesengine.zombies.rules.fight import LOSE_A_LIFE, ROLL_AGAIN, lose_life, shoot
from rulesengine.zombies.rules.move import allowance, carry_on
from rulesengine.zombies.rules.takeoff import try_take_off
from rulesengine.zombies.tiles import ZOMBIE, Square
from rulesengine.zombies.town import Town

QUESTIONS = ("ask-move", "ask-miss", "ask-flee")

_ME = 0  # the only seat in the positions that are run here
_MORE_TURNS = (0, 2, 5)


class Fight(NamedTuple):
    won: bool
    lives: float  # lost
    bullets: int  # spent


def odds_at(settings: Settings, town: Town, choice: Choice, action: Action | None) -> Odds:
    """At one of `QUESTIONS`. Fleeing has none, since nothing about it is left to chance."""
    cases = _cases(settings, town, choice, action[1] if action and action[0] == "go" else None)
    return [case for case in cases if not action or case.action in (None, action)]


def _cases(settings: Settings, town: Town, choice: Choice, goal: Square | None) -> Odds:
    seat, args, here = choice.seat, choice.prompt.args, town.players[choice.seat].square
    fight = partial(_fight, settings, town, seat)
    if choice.prompt.key == "ask-flee":
        return [fight(ROLL_AGAIN, Message("odds-if-again"), town.zombies[here])]
    if choice.prompt.key == "ask-miss":
        missed, short, foes = (_ME, args["foe"], args["total"]), args["short"], town.zombies[here]
        bitten = lose_life(*missed, args["needed"])
        hurt = fight(LOSE_A_LIFE, Message("odds-if-hurt", bite=args["bite"]), foes, bitten)
        if choice.why_not(("shoot", short)):
            return [hurt]
        title = Message("odds-if-shooting", bullets=short)
        return [fight(("shoot", short), title, foes, shoot(*missed, short)), hurt]
    escape = _take_off(settings, town, seat, args["left"])
    on_the_way = (town.zombies.get(square) for square in (town.route(here, goal) if goal else ()))
    if first := next(filter(None, on_the_way), None):
        return [fight(("go", goal), Message("odds-first-fight", foes=first), first), *escape]
    return escape or [fight(None, Message("odds-any-fight"), (ZOMBIE,))]


def _alone(town: Town, seat: int, square: Square) -> Town:
    """One player with their items, on an empty map. It holds nothing that is hidden from anyone."""
    player = replace(town.players[seat], square=square, hand=[])
    names = (town.names[seat],)
    return Town(
        names=names,
        parts=town.parts,
        house_rules=town.house_rules,
        players=[player],
        city=town.city,
        active=_ME,
    )


def _fight(
    settings: Settings,
    town: Town,
    seat: int,
    action: Action | None,
    title: Message,
    foes: tuple[str, ...],
    *first: Task,
) -> Case:
    start = _alone(town, seat, square := town.players[seat].square)
    start.zombies, start.agenda = {square: foes}, [carry_on(_ME), *first]
    before = start.players[_ME]

    def verdict(now: Town) -> Fight | None:
        after = now.players[_ME]
        if now.zombies and after.lives:
            return None
        return Fight(not now.zombies, before.lives - after.lives, before.bullets - after.bullets)

    def likeness(now: Town) -> Hashable:
        return now.players[_ME].lives, now.players[_ME].bullets, now.crowd(square), now.turn.roll

    fights = spread(start, settings, verdict, likeness, always={"ask-flee": ROLL_AGAIN})
    won = expected(fights, lambda each: each.won)
    spent = expected(fights, lambda each: each.bullets)
    figures = [
        Figure("win", Message("odds-win", count=len(foes)), won, HOPE),
        Figure("die", Message("odds-die"), 1 - won, RISK),
        Figure("lives", Message("odds-lives"), expected(fights, lambda each: each.lives), COST),
        Figure("bullets", Message("odds-bullets"), spent, COST),
    ]
    return Case(title, figures, Message("odds-fight-assumes"), action)


def _take_off(settings: Settings, town: Town, seat: int, left: int) -> list[Case]:
    """Empty until there is a way out. `left` is how far the player can still walk this turn."""
    way_out = nearest_way_out(town, seat)
    if way_out is None:
        return []
    start, rules = _alone(town, seat, way_out.centre), settings.ruleset()
    start.agenda, start.players[_ME].stride = [try_take_off(_ME)], 0
    tries = spread(start, settings, lambda now: None if now.agenda else bool(now.endings))
    start.players[_ME].vehicle = None
    pace = allowance(Play(start, rules, lambda state, ask: None, None), _ME)
    steps = town.city.distances(way_out.centre)[town.players[seat].square]
    first = 1 + max(0, -((left - steps) // pace))  # the turn of the first try
    within = {first + more: 1 - tries[False] ** (more + 1) for more in _MORE_TURNS}
    figures = [
        Figure(f"within-{turns}", Message("odds-within", turns=turns), chance, HOPE)
        for turns, chance in within.items()
    ]
    title = Message("odds-escape", tile=way_out.name, steps=steps)
    return [Case(title, figures, Message("odds-escape.assumes", steps=steps))]
