from widgets.components.game_widget import GameWidget
from widgets.screens.play.alone import StripScreen


class PhaseStrip(GameWidget):
    """The round, and which of its phases is being played."""

    _screen = StripScreen

    def __repr__(self) -> str:
        return super().__repr__().partition("\n")[0]
