"""Opening one of the simulated games in the stepper."""

from operator import itemgetter

from ipywidgets import HTML, BoundedIntText, Button, Dropdown

from rulesengine.simulation.result import Simulation
from widgets.components.experiments.comparison import Comparison
from widgets.components.experiments.controls import Guard, box, dispose, offer, on_choice, show
from widgets.components.experiments.wording import Wording
from widgets.components.stepper import Stepper
from widgets.ui import el

_LARGEST_SEED = 10**15  # a browser's numbers are exact up to here


def suggestions(result: Simulation, say: Wording) -> list[tuple[str, int]]:
    """A few games worth seeing, each with its seed."""
    rows, game = result.rows(), result.settings.box
    shortest, longest = (pick(rows, key=itemgetter("rounds")) for pick in (min, max))
    firsts = {row["ending"]: row["seed"] for row in reversed(rows)}
    return [
        (say("shortest", rounds=shortest["rounds"]), shortest["seed"]),
        (say("longest", rounds=longest["rounds"]), longest["seed"]),
        *((say("with-ending", ending=say.ending(game, e)), firsts[e]) for e in result.endings),
    ]


class Opener:
    def __init__(self, guarded: Guard) -> None:
        self._title, self._side, self._suggestion = HTML(), Dropdown(), Dropdown()
        self._seed = BoundedIntText(min=0, max=_LARGEST_SEED)
        self._open = Button().add_class("paso-open")
        self._stage = box("stage")
        self._comparison: Comparison | None = None
        self._seeds: list[int] = []  # those suggested; one game may be suggested twice
        controls = box("opener", self._side, self._suggestion, self._seed, self._open)
        self.widget = box("stack", self._title, controls, self._stage)
        on_choice(self._side, guarded(self._side_chosen))
        on_choice(self._suggestion, guarded(self._suggestion_chosen))
        self._moved = guarded(lambda: None)  # so that the panel's state follows
        on_choice(self._seed, self._moved)
        self.controls = {"side": (self._side, "index"), "suggestion": (self._suggestion, "index")}
        self.controls["game-seed"] = self._seed, "value"
        self._open.on_click(guarded(self._open_game))
        self.clear()

    def clear(self) -> None:
        self._comparison = None
        self._put_on_stage()
        show(self.widget, False)

    def draw(self, comparison: Comparison) -> None:
        """New results come after `clear`. Otherwise they are the same, in another language."""
        fresh, self._comparison, say = self._comparison is None, comparison, comparison.say
        about = el("p", say("open-game.about"), class_="soft")
        self._title.value = el("h2", say("open-game")) + about
        self._side.description = say("which-setting")
        self._suggestion.description = say("suggested")
        self._seed.description, self._open.description = say("game-seed"), say("open-game.button")
        titles = ((side.title, number) for number, side in enumerate(comparison.sides))
        offer(self._side, titles, 0 if fresh else self._side.value)
        self._suggest(0 if fresh else self._suggestion.value)
        if fresh:
            self._suggestion_chosen()
        for stepper in self._stage.children:
            stepper.lang = say.lang
        show(self.widget, True)

    def _suggest(self, chosen: int) -> None:
        assert self._comparison
        games = suggestions(self._comparison.sides[self._side.value].result, self._comparison.say)
        self._seeds = [seed for _, seed in games]
        offer(self._suggestion, ((name, n) for n, (name, _) in enumerate(games)), chosen)

    def _side_chosen(self) -> None:
        if self._comparison:
            self._suggest(0)
            self._suggestion_chosen()

    def _suggestion_chosen(self) -> None:
        self._seed.value = self._seeds[self._suggestion.value]

    def _open_game(self) -> None:
        self.reopen([self._side.value, self._seed.value, 0], into_view=True)

    def reopen(self, opened: list[int], into_view: bool = False) -> None:
        if opened and self._comparison:
            *self._on_stage, cursor = opened
            game = self._comparison.sides[opened[0]].result.game(opened[1]).go(cursor)
            stepper = Stepper(game, self._comparison.say.lang, _comes_into_view=into_view)
            self._put_on_stage(stepper)
            stepper.observe(self._moved, "cursor")

    @property
    def opened(self) -> list[int]:
        """The side, the seed and the cursor of the game on show, if there is one."""
        return next(([*self._on_stage, each.cursor] for each in self._stage.children), [])

    def _put_on_stage(self, *steppers: Stepper) -> None:
        old, self._stage.children = self._stage.children, steppers
        dispose(*old)
