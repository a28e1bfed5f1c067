"""The command's own text, and the error that speaks it."""

from pathlib import Path

from rulesengine import PasoError
from rulesengine.core.text import CORE_TEXT, Catalog

COMMAND_TEXT = Catalog(Path(__file__).with_name("text"), CORE_TEXT)


class CommandError(PasoError):
    catalog = COMMAND_TEXT
