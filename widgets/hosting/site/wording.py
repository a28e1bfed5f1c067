"""The static edition's own text, and the error that speaks it."""

from pathlib import Path

from rulesengine.core import Catalog, PasoError
from widgets.ui.words import SCREEN_TEXT

SITE_TEXT = Catalog(Path(__file__).with_name("text"), SCREEN_TEXT)


class SiteError(PasoError):
    catalog = SITE_TEXT
