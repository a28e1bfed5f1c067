from widgets.components.game_widget import GameWidget
from widgets.screens.play.alone import BoardScreen


class Board(GameWidget):
    """The table alone. People's choices can be made on it."""

    _screen, _has_picture = BoardScreen, True
