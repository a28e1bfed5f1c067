from widgets.components.game_widget import GameWidget
from widgets.screens.play.alone import StripScreen


class PhaseStrip(GameWidget):
    """The round, and which of its phases is being played.

    >>> from rulesengine import Game
    >>> PhaseStrip(Game("panic", seed=90).until("dice"), lang="en")
    Panic on the Table · Round 1 · Dice
    """

    _screen, _needs, _usual_width = StripScreen, ("strip",), 900
