"""The Rules screen."""

from widgets.reference.page import RulesPage
from widgets.reference.plain import PlainRulesPage
from widgets.ui.game_view import Art
from widgets.ui.screen import Page


def rules_page(art: Art) -> Page:
    return RulesPage(art) if art.taught else PlainRulesPage(art)
