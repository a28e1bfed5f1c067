"""The app's own part of the Experiments screen. The panel is a widget, which goes below it."""

from rulesengine.core.settings import Settings
from widgets.ui.game_view import Art
from widgets.ui.markup import Regions, el
from widgets.ui.screen import Page
from widgets.ui.words import Words


class ExperimentsPage(Page):
    def __init__(self, art: Art, settings: Settings | None = None) -> None:
        self.art = art
        self.settings = settings or Settings.check(art.box, None, 1, art.box.usual_bot, {})

    def draw(self, words: Words) -> Regions:
        about = el("p", words("experiments.about"), class_="lead prose")
        return {"page": el("div", el("h1", words("experiments")), about, class_="text")}
