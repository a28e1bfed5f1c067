"""The end of the short path: the game on one screen, and the way into a first game."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulesengine import Game
from rulesengine.core.rules import Fact
from rulesengine.teaching.course import find_course
from rulesengine.teaching.summary import summary_of
from widgets.games import view_for
from widgets.screens.play.kept import deal
from widgets.ui import Child, Markup, Navigator, Regions, Screen, Words, action, button, el, icon
from widgets.ui.facts import quoted
from widgets.ui.game_view import GameView
from widgets.ui.links import Query
from widgets.ui.rules import section_heading


def begin_first_game(nav: Navigator, seed: int | None = None) -> None:
    """The learner against the usual bots, with the coach."""
    box = nav.under_house_rules(nav.view.box)
    names, options = Game(box).settings.names, summary_of(find_course(box)).first_game
    bots = [box.usual_bot if seat else None for seat in range(len(names))]
    nav.play_on(deal(box, names, bots, options, seed), dealt=True, coached=True)


@dataclass
class SummaryState:
    seed: int | None = None  # from a link, so that a whole class gets the same first game


class SummaryScreen(Screen):
    name = "summary"
    state: SummaryState

    @property
    def view(self) -> GameView:
        return view_for(self.nav.under_house_rules(self._view.box))

    def link(self) -> Query:
        seed = {} if self.state.seed is None else {"seed": str(self.state.seed)}
        return {"screen": "learn", "stage": self.name, **seed}

    @action("play")
    def _play(self) -> None:
        begin_first_game(self.nav, self.state.seed)

    def draw(self, words: Words) -> Regions:
        box = self.view.box
        summary = summary_of(find_course(box))

        def part(tag: str, heading: Child, facts: Sequence[Fact]) -> Markup:
            return el(tag, el("h3", heading), quoted(box, facts, words))

        phases = (
            part("li", section_heading(box, phase, words), facts)
            for phase, facts in summary.phases.items()
        )
        setup = el(
            "details", el("summary", words("phase-setup")), quoted(box, summary.setup, words)
        )
        card = el(
            "div",
            el("h1", words("summary.title", game=words.first("title.name"))),
            part("section", words("summary.goal"), summary.goal),
            el("h2", words("summary.turn" if box.has_turns else "summary.round")),
            el("ol", phases),
            setup if summary.setup else None,
            class_="digest",
        )
        controls = el(
            "div",
            button("leave", icon("list"), words("summary.lessons")),
            button("play", icon("auto"), words("first-game"), class_="primary"),
            class_="actions",
        )
        scroll = el("div", card, class_="scroll", tabindex=0)
        return {"page": el("div", scroll, controls, class_="recap", data_key=self.name)}
