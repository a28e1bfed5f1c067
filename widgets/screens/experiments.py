"""The app's own part of the Experiments screen. The panel is a widget, which goes below it."""

from rulesengine.core.settings import Settings
from widgets.ui.game_view import GameView
from widgets.ui.markup import Regions, el
from widgets.ui.screen import Screen
from widgets.ui.words import Words


class ExperimentsScreen(Screen):
    def __init__(self, view: GameView, settings: Settings | None = None) -> None:
        self.view = view
        self.settings = settings or Settings.check(view.box, None, 1, view.box.usual_bot, {})

    def draw(self, words: Words) -> Regions:
        about = el("p", words("experiments.about"), class_="lead prose")
        return {"page": el("div", el("h1", words("experiments")), about, class_="text")}
