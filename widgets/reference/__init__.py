"""The Rules screen."""

from widgets.art import Art
from widgets.reference.page import RulesPage
from widgets.reference.plain import PlainRulesPage
from widgets.screens.page import Page


def rules_page(art: Art) -> Page:
    return RulesPage(art) if art.taught else PlainRulesPage(art)
