"""When a fact comes up in a game. Its scene tells what to look for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from rulesengine.core import Choice, Entry, Message
from rulesengine.core.rules import Fact
from rulesengine.game import Game
from rulesengine.teaching.course import Course, Data
from rulesengine.teaching.goals import meets
from rulesengine.teaching.scenes import demonstration, scripts


@dataclass(frozen=True)
class Occasion:
    """An entry or a question to look for. With no keys, the fact is needed in every game."""

    keys: tuple[str, ...] = ()
    rule: str = ""  # the entry has to cite it
    args: Data = field(default_factory=dict)
    asked: bool = False
    ordinary: bool = True  # if not, it needs an option, a correction or the limit for bots

    def is_at(self, moment: Entry | Choice) -> bool:
        if isinstance(moment, Choice):
            return self.asked and self._says(moment.prompt)
        cited = not self.rule or moment.cites(self.rule)
        return not self.asked and cited and self._says(moment.message)

    def _says(self, message: Message) -> bool:
        return message.key in self.keys and all(
            name in message.args and meets(message.args[name], wanted)
            for name, wanted in self.args.items()
        )


@cache
def occasion(course: Course, fact: Fact) -> Occasion:
    if fact.id not in scripts(course):
        return Occasion()
    script = scripts(course)[fact.id][0]  # its main case
    shown, args = demonstration(course.box, fact.id), dict(script.when)
    usual = shown.end.settings.options == course.box.usual_options
    ordinary = args.pop("ordinary", usual and not (script.corrects or script.last_round))
    if keys := args.pop("entry", ""):
        return Occasion(tuple(keys.split()), args=args, ordinary=ordinary)
    if shown.refusal:
        ask = shown.end.ask  # a move that can be made at any time is on offer in every game
        if isinstance(ask, Choice) and ask.why_not(script.tries) == shown.refusal:
            return Occasion((ask.prompt.key,), args=args, asked=True, ordinary=ordinary)
    elif shown.line:
        last = shown.line[-1]
        rule = fact.rule if last.cites(fact.rule) else ""
        return Occasion((last.message.key,), rule, args, ordinary=ordinary)
    return Occasion(ordinary=ordinary)


def settling_fact(course: Course, rule: str, moment: Entry | Choice) -> Fact:
    """The fact of a rule that is at work at a moment: the first, unless another fits better."""
    facts = course.box.rules[rule].facts
    return next((fact for fact in facts if occasion(course, fact).is_at(moment)), facts[0])


def frequencies(course: Course, seeds: Sequence[int]) -> dict[Fact, float]:
    """The share of ordinary games in which each fact comes up: usual options, seats and bots."""
    facts = (fact for rule in course.box.rules.values() for fact in rule.facts)
    occasions = {fact: occasion(course, fact) for fact in facts}
    counts: Counter[Fact] = Counter()
    for seed in seeds:
        moments = _moments(Game(course.box, seed=seed))
        counts.update(
            fact
            for fact, each in occasions.items()
            if each.ordinary and (not each.keys or any(map(each.is_at, moments)))
        )
    return {fact: counts[fact] / len(seeds) for fact in occasions}


def _moments(game: Game) -> list[Entry | Choice]:
    asked = []
    while not game.over:
        if isinstance(ask := game.ask, Choice):
            asked.append(ask)
        game.next()
    return [*asked, *game.entries]
