from widgets.components.game_widget import GameWidget
from widgets.screens.play.alone import LogScreen


class Log(GameWidget):
    """What has happened, round by round. Touching a line goes there, and Save downloads the game.

    >>> from rulesengine import Game
    >>> log = Log(Game("panic").end(), layout={"height": "200px"})
    """

    _screen, _needs, _usual_width = LogScreen, ("log", "files"), 380
