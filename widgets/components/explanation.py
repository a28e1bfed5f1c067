from widgets.components.game_widget import GameWidget
from widgets.screens.play.alone import ExplanationScreen


class Explanation(GameWidget):
    """What has just happened, why, and under which rule.

    >>> from rulesengine import Game
    >>> Explanation(Game("panic", seed=90).until("dice")).rule
    'panic.roll'
    """

    _screen, _needs, _usual_width = ExplanationScreen, ("talk",), 420
