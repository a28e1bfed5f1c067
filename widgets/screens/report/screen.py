"""The class report, and one of its positions put to the class."""

from dataclasses import dataclass

from rulesengine.core import REGISTRY
from rulesengine.teaching.report.positions import exercise_against
from rulesengine.teaching.report.reading import REPORT_TEXT
from rulesengine.teaching.report.totals import USUAL_MISREADINGS, Report
from widgets.games import view_for
from widgets.screens.course.board import corner_button
from widgets.screens.notebook import NotebookNavigator
from widgets.screens.practise.question import QuestionScreen
from widgets.screens.report.page import page
from widgets.ui import Markup, Navigator, Regions, Screen, Words, action
from widgets.ui.progress_store import ProgressStore
from widgets.ui.store import Store


@dataclass
class ReportState:
    shown: dict[str, int]  # how many misreadings, by game
    counts: bool = False


class ReportScreen(Screen):
    height = "auto"
    state: ReportState

    def __init__(self, nav: Navigator, report: Report) -> None:
        shown = {game.course.box.name: USUAL_MISREADINGS for game in report.games}
        super().__init__(nav, nav.view, ReportState(shown))
        self._report = report

    @action("cells")
    def _switch_cells(self, way: str) -> None:
        self.state.counts = way == "counts"

    @action("more")
    def _show_more(self, game: str) -> None:
        if game in self.state.shown:
            self.state.shown[game] += USUAL_MISREADINGS

    @action("ask")
    def _ask_the_class(self, id_: str) -> None:
        common = next((each for each in self._report.misreadings if each.id == id_), None)
        if common and (exercise := exercise_against(common.course, common.misreading.name)):
            self.nav.push(ClassQuestion(self.nav, exercise, view_for(common.course.box)))

    def draw(self, words: Words) -> Regions:
        return {"page": page(self._report, words, self.state.shown, self.state.counts)}


class ClassQuestion(QuestionScreen):
    """It names no pupil, so it can be projected."""

    @action("leave")
    def _leave(self) -> None:
        self.nav.pop()

    def _corner(self, words: Words) -> Markup:
        return corner_button(
            "leave", "close", Words(REPORT_TEXT, words.langs).plain("position.leave")
        )


def report_navigator(report: Report) -> Navigator:
    first = report.games[0].course.box if report.games else next(iter(REGISTRY.values()))
    nav = NotebookNavigator(view_for(first), "practise", header=False)
    nav.progress_store = ProgressStore(Store())  # what the class answers is nobody's progress
    nav.push(ReportScreen(nav, report))
    return nav
