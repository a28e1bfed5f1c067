"""The Rules screen."""

from widgets.screens.rules.plain import PlainRulesScreen
from widgets.screens.rules.screen import RulesScreen
from widgets.ui.game_view import GameView
from widgets.ui.screen import Screen


def rules_page(view: GameView) -> Screen:
    return RulesScreen(view) if view.taught else PlainRulesScreen(view)
