"""Each piece by itself, for the glossary and the look-up."""

from typing import Any

from markupsafe import Markup

from rulesengine.core.box import Box
from widgets.words import Words


def exhibit(box: Box[Any], name: str, words: Words) -> Markup | None:
    return None
