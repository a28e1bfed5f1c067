from widgets.components.game_widget import GameWidget
from widgets.screens.play.alone import BoardScreen
from widgets.ui import assets


class Board(GameWidget):
    """The table alone. People's choices are made on it.

    >>> from rulesengine import Game
    >>> board = Board(Game("panic", seed=90).until("dice"))
    >>> board.phase
    'dice'
    """

    _screen, _needs, _usual_width = BoardScreen, assets.BOARD, 760
