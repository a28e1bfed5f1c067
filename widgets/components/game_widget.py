"""What the widgets that show a `Game` share."""

from typing import Any, ClassVar

from traitlets import Any as AnyTrait
from traitlets import observe, validate

from rulesengine import Game, PasoError
from rulesengine.core import shown
from rulesengine.core.errors import errors_in
from rulesengine.core.settings import whole_number
from widgets.components.base import ScreenWidget
from widgets.screens.notebook import game_session
from widgets.screens.play.alone import PanelScreen
from widgets.screens.play.screen import PlayScreen


class GameWidget(ScreenWidget):
    """A view of a game. Every view of one game moves with it."""

    _arguments = "game, lang, cursor, layout"
    _screen: ClassVar[type[PlayScreen | PanelScreen]]
    _has_picture: ClassVar[bool] = False

    cursor = AnyTrait(0, help="how many entries have happened; set it to go there").tag(sync=True)

    def __init__(
        self, game: Game, lang: str | None = None, cursor: int | None = None, **kwargs: Any
    ) -> None:
        if not isinstance(game, Game):
            raise PasoError("error-type", value=shown(game), wanted="Game")
        self.game = game
        with errors_in(game.lang):
            lang = game.lang if lang is None else lang
            super().__init__(game_session(game, self._screen), lang, cursor=game.cursor, **kwargs)
        game.watch(self._redraw)
        if cursor is not None:
            game.go(cursor)

    @validate("cursor")
    def _check_cursor(self, proposal: Any) -> int:
        return whole_number("cursor", proposal["value"], 0)

    @observe("cursor")
    def _go(self, change: Any) -> None:
        if not self._busy and change["new"] != self.game.cursor:
            with self._changing():
                self.game.go(change["new"])
                self._frame = self._session.frame(whole=True)

    def _mirror(self) -> None:
        super()._mirror()
        self.cursor = self.game.cursor

    def __repr__(self) -> str:
        return self.game.describe(self._text_language)

    def _pictured(self) -> Game | None:
        return self.game if self._has_picture else None
