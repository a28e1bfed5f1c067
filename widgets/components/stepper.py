from typing import Any

from traitlets import Bool

from rulesengine import Game
from rulesengine.core.errors import check_type
from widgets.components.game_widget import GameWidget
from widgets.screens.play.screen import BriefScreen, PlayScreen, SteppingScreen
from widgets.ui import assets
from widgets.ui.navigator import Navigator


class Stepper(GameWidget):
    """A game with its board, phase strip, explanation, odds, controls and log.

    The header has the rules and the languages. With neither it nor the log, the rest fits a
    laptop's screen under a paragraph.

    >>> stepper = Stepper(Game("panic", seed=90), header=False, log=False)
    >>> stepper.cursor = 8
    >>> stepper.round, stepper.phase, stepper.over
    (1, 'swap', False)
    """

    _arguments = "game, lang, cursor, header, log, layout"
    _comes_into_view = Bool(False).tag(sync=True)  # the page scrolls to it as it appears

    def __init__(
        self,
        game: Game,
        lang: str | None = None,
        cursor: int | None = None,
        *,
        header: bool = True,
        log: bool = True,
        **kwargs: Any,
    ) -> None:
        check_type(header, bool, "bool")
        check_type(log, bool, "bool")
        self._has_header, self._screen = header, PlayScreen if log else BriefScreen
        self._needs = assets.RULES if header else assets.PLAY
        super().__init__(game, lang, cursor, **kwargs)

    def _navigator(self, game: Game) -> Navigator:
        """At an entry that was asked for by name, a person's question waits for Next."""
        nav = super()._navigator(game)
        if game._sought == game.cursor and isinstance(screen := nav.subject, SteppingScreen):
            screen.stepping.show_the_entry()
        return nav
