from widgets.components.game_widget import GameWidget
from widgets.screens.play.alone import ControlsScreen


class Controls(GameWidget):
    """Next, Back and the other buttons that step through a game. They move all of its views.

    >>> from rulesengine import Game
    >>> from ipywidgets import VBox
    >>> from widgets import Board
    >>> game = Game("panic")
    >>> stepper = VBox([Board(game), Controls(game)])
    """

    _screen, _needs, _usual_width = ControlsScreen, ("controls", "table"), 640
