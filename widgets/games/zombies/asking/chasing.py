"""Settling a tie in the chase. `picked` is the plan on show."""

from rulesengine.core import Action, Message
from rulesengine.zombies.rules.chase import ZombieStep
from rulesengine.zombies.tiles import Square
from widgets.games.zombies.asking.base import Asking, Lit
from widgets.games.zombies.marks import Marks, chase
from widgets.ui import Words
from widgets.ui.game_view import Button, Touch


class Chasing(Asking):
    dims = False

    @property
    def plan(self) -> Action:
        return self.picked or self.choice.suggestion or self.options[0]

    def _others(self) -> list[Action]:
        """In a ring, from the one after the plan on show."""
        index = self.options.index(self.plan)
        return self.options[index + 1 :] + self.options[:index]

    def _new_steps(self, other: Action) -> list[ZombieStep]:
        return [step for step in other[1:] if other.count(step) > self.plan.count(step)]

    def _new_chasers(self, other: Action) -> set[Square]:
        return {step[0] for step in self._new_steps(other)}

    def on_square(self, square: Square) -> Touch:
        """The plan that differs least, among those in which this zombie does something else."""
        plans = [each for each in self._others() if square in self._new_chasers(each)]
        if not plans:
            return Touch(("chase", (square, square)))  # no rule allows it, and they say why
        plan = min(plans, key=lambda each: len(self._new_steps(each)))
        return Touch(plan, plan)

    def buttons(self) -> list[Button]:
        first = self.options.index(self.choice.suggestion or self.options[0])
        number = (self.options.index(self.plan) - first) % len(self.options) + 1
        among = Message("choose-another-way.among", number=number, all=len(self.options))
        return [
            Button(Message("choose-chase"), Touch(self.plan), primary=True),
            Button(Message("choose-another-way"), Touch(None, self._others()[0]), among, key="R"),
        ]

    def lit(self) -> list[Lit]:
        tied = {origin for other in self._others() for origin in self._new_chasers(other)}
        return [self.lit_square(square) for square in sorted(tied)]

    def marks(self, words: Words) -> Marks:
        prey = self.args["prey"]
        involved = {step[0] for plan in self.options for step in plan[1:]}
        focus = [self.town.players[prey].square, *involved]
        return chase(self.town, prey, self.plan[1:])._replace(focus=focus)
