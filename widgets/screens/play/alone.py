"""The stepper's parts, each as a screen of its own."""

from rulesengine import Game
from widgets.games import view_for
from widgets.screens.play import panels
from widgets.screens.play.controls import cards_button, correct_button
from widgets.screens.play.screen import PlayScreen
from widgets.ui import Navigator, Regions, Screen, Words, el, slot
from widgets.ui.game_view import Scene


class BoardScreen(PlayScreen):
    """With no Next of its own, the board goes straight on to a person's question."""

    def _arrive(self, asking: bool = True) -> None:
        super()._arrive()

    def draw(self, words: Words) -> Regions:
        scene = self._choosing.scene()
        slots = (slot("board", class_="board"), slot("notice"), slot("talk"))
        followed = self.game.settings.followed
        has = self.game.box.correction if followed else self.view.hand
        extra = has and (correct_button if followed else cards_button)(words)
        return {
            "page": el("div", slots, extra, class_="alone"),
            "notice": self._choosing.notice(words),
            "talk": self._choosing.prompt(scene, words),
            **self.view.board(scene, words),
        }


class PanelScreen(Screen):
    game: Game

    def __init__(self, nav: Navigator, game: Game) -> None:
        super().__init__(nav, view_for(game.box), None)
        self.game = game


class StripScreen(PanelScreen):
    def draw(self, words: Words) -> Regions:
        strip = panels.phase_strip(Scene.of(self.game, None), words)
        return {"page": el("div", strip, class_="strip alone")}


class ExplanationScreen(PanelScreen):
    def draw(self, words: Words) -> Regions:
        explanation = panels.explanation(self.game, words)
        return {"page": el("div", explanation, class_="alone", aria_live="polite")}
