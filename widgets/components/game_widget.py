"""What the widgets that show a `Game` share."""

from typing import Any

from traitlets import observe, validate

from rulesengine import Game
from rulesengine.core.errors import check_type, errors_in
from widgets.components.base import ScreenWidget
from widgets.components.notebook import NOTEBOOK
from widgets.components.traits import AGame, Count, Flag, Word
from widgets.screens.notebook import NotebookSession, game_navigator
from widgets.screens.play.screen import SteppingScreen
from widgets.ui.game_view import entry_on_show
from widgets.ui.navigator import Navigator


class GameWidget(ScreenWidget):
    """A view of a game. Every view of one game moves with it."""

    _arguments = "game, lang, cursor, layout"
    _screen: type[SteppingScreen]
    _has_header = False

    game = AGame(Game, help="the game on show; set it to show another")
    cursor = Count(help="how many entries have happened; set it to go there").tag(sync=True)
    round = Count(read_only=True, help="the round of the latest entry; 0 while setting up")
    phase = Word(read_only=True, help='the phase of the latest entry, or "setup"')
    rule = Word(None, allow_none=True, read_only=True, help="the id of the latest entry's rule")
    over = Flag(read_only=True, help="whether the game has ended")

    def __init__(
        self, game: Game, lang: str | None = None, cursor: int | None = None, **kwargs: Any
    ) -> None:
        check_type(game, Game, "Game")
        with errors_in(game.lang):
            session = NotebookSession(self._navigator(game))
            super().__init__(session, lang, game.lang, game=game, cursor=game.cursor, **kwargs)
        game.watch(self._redraw)
        if cursor is not None:
            game.go(cursor)

    def _navigator(self, game: Game) -> Navigator:
        return game_navigator(game, self._screen, self._has_header)

    @observe("game")
    def _show_another(self, change: Any) -> None:
        if self._ready:
            self._sheets = self._adopt(self._navigator(self.game))
            change["old"].unwatch(self._redraw)
            self.game.watch(self._redraw)
            self._redraw()

    @validate("cursor")
    def _go(self, proposal: Any) -> Any:
        """Here, so that observers only ever hear of where the game has got to."""
        if not self._ready or proposal["value"] == self.game.cursor:
            return proposal["value"]
        with NOTEBOOK.changing():
            self.game.go(proposal["value"])
        return self.game.cursor

    def _pressed(self) -> None:
        for other in list(NOTEBOOK.widgets):
            if other is not self and isinstance(other, GameWidget) and other.game is self.game:
                other._redraw()

    def _mirror(self) -> None:
        super()._mirror()
        game = self.game
        entry = entry_on_show(game)
        now = entry or game.state
        values = {"round": now.round, "phase": now.phase, "rule": entry and entry.rule}
        with self.hold_trait_notifications():  # so that an observer of one finds the others right
            for name, value in (values | {"over": game.over, "cursor": game.cursor}).items():
                self.set_trait(name, value)
