from widgets.components.game_widget import GameWidget
from widgets.screens.play.alone import OddsScreen


class Odds(GameWidget):
    """The odds of the next choice. They follow what is picked on the game's board.

    >>> from rulesengine import Game
    >>> odds = Odds(Game.situation("panic", phase="swap"))
    """

    _screen, _needs, _usual_width = OddsScreen, ("odds",), 340
