from widgets.components.game_widget import GameWidget
from widgets.screens.play.alone import ExplanationScreen


class Explanation(GameWidget):
    """What has just happened, why, and under which rule."""

    _screen = ExplanationScreen

    def __repr__(self) -> str:
        return super().__repr__().partition("\n")[2]
