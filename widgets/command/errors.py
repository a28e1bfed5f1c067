"""The command's own text, and the error that speaks it."""

from pathlib import Path

from rulesengine.core import Catalog, PasoError
from rulesengine.core.text import CORE_TEXT

COMMAND_TEXT = Catalog(Path(__file__).with_name("text"), CORE_TEXT)


class CommandError(PasoError):
    catalog = COMMAND_TEXT
