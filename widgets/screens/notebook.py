"""What a notebook's widgets show: one screen, with or without the game's rules beside it."""

from collections.abc import Callable

from rulesengine import Game
from widgets.games import view_for
from widgets.screens.play.screen import PlayScreen
from widgets.screens.rules.plain import PlainRulesScreen
from widgets.screens.rules.screen import RulesScreen
from widgets.ui import Navigator, Screen
from widgets.ui.game_view import GameView
from widgets.ui.navigator import Route
from widgets.ui.session import Session

_ICONS = {"learn": "learn", "play": "auto", "practise": "practise"}


class NotebookNavigator(Navigator):
    def __init__(self, view: GameView, tabbed: bool = True) -> None:
        routes = {tab: Route(None, icon=icon) for tab, icon in _ICONS.items()}
        routes["rules"] = Route(RulesScreen if view.taught else PlainRulesScreen, icon="book")
        super().__init__(view, routes if tabbed else {"play": routes["play"]})

    def play_on(self, game: Game, dealt: bool = False) -> None:
        self.go("play", PlayScreen(self, game))


def game_session(game: Game, screen: Callable[[Navigator, Game], Screen] = PlayScreen) -> Session:
    """Only the whole stepper has a header."""
    nav = NotebookNavigator(view_for(game.box), tabbed=screen is PlayScreen)
    nav.push(screen(nav, game))
    return Session(nav)
