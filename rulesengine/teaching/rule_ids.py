"""A rule's id as a person types it."""

from collections.abc import Collection
from difflib import SequenceMatcher
from heapq import nlargest
from typing import Any

from rulesengine.core import REGISTRY, Box, PasoError, shown
from rulesengine.core.text import LANGUAGES
from rulesengine.files.fields import folded

_NEAREST = 3
_LONGEST = 99  # characters that are compared


class UnknownRule(PasoError):
    """It offers the nearest rules by their titles, so `valid` has a text for each language."""

    def _line(self, lang: str) -> str:
        details = self.details | {"valid": self.details["valid"][lang]}
        return self.catalog.say(lang, self.key, **details)


def find_rule(
    rule_id: object,
    box: Box[Any] | None = None,
    among: Collection[str] | None = None,
    error: str = "error-rule",
) -> str:
    """Of any game or, with or without the game's name, of that one."""
    typed = folded(rule_id)[:_LONGEST] if isinstance(rule_id, str) else ""
    game, _, name = typed.rpartition(".")
    boxes = [box] if box else [REGISTRY[game]] if game in REGISTRY else REGISTRY.values()
    box_of = {id_: each for each in boxes for id_ in each.rules if among is None or id_ in among}
    whole = f"{box.name}.{name}" if box and not game else typed
    if whole in box_of:
        return whole

    def title(id_: str, lang: str) -> str:
        return box_of[id_].rule_text(lang, id_, "title")

    def likeness(id_: str) -> float:
        names = (id_.partition(".")[2], *(folded(title(id_, lang)) for lang in LANGUAGES))
        return max((name in each) + SequenceMatcher(None, name, each).ratio() for each in names)

    nearest = nlargest(_NEAREST, box_of, likeness)
    valid = {
        lang: ", ".join(f"{title(each, lang)} ({each})" for each in nearest) for lang in LANGUAGES
    }
    raise UnknownRule(error, value=shown(rule_id), valid=valid)
