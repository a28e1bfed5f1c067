from widgets.components.game_widget import GameWidget
from widgets.screens.play.screen import PlayScreen


class Stepper(GameWidget):
    """A game with its board, phase strip, explanation, controls, log and rules."""

    _screen, _has_picture = PlayScreen, True
