"""Where a pawn goes. `picked` is the square that it is to walk to."""

from rulesengine.core import Message
from rulesengine.zombies.rules.move import STOP
from rulesengine.zombies.rules.takeoff import TAKE_OFF
from rulesengine.zombies.tiles import Square
from widgets.games.zombies.asking.base import NOTHING, Lit, Stepping
from widgets.games.zombies.geometry import xy
from widgets.games.zombies.marks import Marks, ring, trail
from widgets.games.zombies.pieces import fight_badge
from widgets.ui import Words, joined
from widgets.ui.game_view import Button, Guide, Touch
from widgets.ui.shapes import at


class SteppingAside(Stepping):
    def how(self) -> Message:
        return Message("how-touch-square")


class Walking(SteppingAside):
    previews = True

    @property
    def goal(self) -> Square | None:
        """After a fight or a counter has cut a walk short, its goal is offered again."""
        goal = self.picked[0] if self.picked else self.town.turn.heading
        return goal if goal and ("go", goal) in self.options else None

    def _way(self, goal: Square) -> dict[str, int]:
        route = self.town.route(self.player.square, goal)
        return {"steps": len(route), "fights": sum(map(self.town.crowd, route))}

    def on_square(self, square: Square) -> Touch:
        return Touch(("go", square), None if square == self.goal else (square,))

    def guide(self) -> Guide:
        has_room = self.player.lives < self.town.house_rules.most_lives
        goal, rests = self.goal, has_room and not self.town.turn.fought
        stop = Button(Message("choose-stop"), Touch(STOP), Message("cost-rest") if rests else None)
        danger = int(any(map(self.town.crowd, self.goals("go"))))  # or fights go unmentioned
        key, way = ("how-ask-move.way", self._way(goal)) if goal else ("how-ask-move", {})
        how = Message(key, danger=danger, **way)
        cost = how if goal and self.hinted else None  # the hint has taken its place
        walk = Touch(("go", goal)) if goal else NOTHING
        go = Button(Message("choose-go"), walk, cost, primary=True)
        if not self.args["escape"]:
            return Guide(how, [go, stop])
        label = Message("choose-take-off", escape=self.args["escape"])
        rest = Message("cost-rest.pilot") if rests else None
        take_off = Button(label, Touch(TAKE_OFF), rest, primary=not goal)
        buttons = [take_off, stop, go] if goal else [take_off, stop]
        return Guide(how if goal else Message("how-ask-move.pilot"), buttons)

    def lit(self) -> list[Lit]:
        lit, picked = [], self.goal
        for goal in self.goals("go"):
            way, (x, y) = self._way(goal), goal
            label = Message("piece-goal", tile=self.town.tile_name(goal), x=x, y=y, **way)
            lit.append(Lit("square", goal, label, goal == picked, way["fights"] > 0))
        return lit

    def marks(self, words: Words) -> Marks:
        marks, goal = super().marks(words), self.goal
        if goal is None:
            return marks
        route = self.town.route(self.player.square, goal)
        fights = (
            at(xy(square)[0] - 11, xy(square)[1] - 11, fight_badge(self.town.crowd(square)))
            for square in route
            if self.town.crowd(square)
        )
        path = (self.player.square, *route)
        under, detail = joined(trail(path), ring(goal, "#fff")), path if self.picked else ()
        return Marks(under, joined(fights), marks.focus, detail)
