"""Saying which house rules are in force, and where they are not."""

from collections.abc import Collection
from typing import Any

from markupsafe import Markup

from rulesengine.core import Box
from widgets.ui.markup import el
from widgets.ui.words import Words


def changes_listed(box: Box[Any], names: Collection[str], words: Words) -> Markup:
    """Each of these figures, with its value and its usual one."""
    return words.each(lambda lang: box.changes_text(lang, names))


def house_rules_note(box: Box[Any], words: Words) -> Markup | None:
    if not box.changed_figures:
        return None
    tag = el("span", words("house-rules"), class_="origin house")
    changes = changes_listed(box, box.changed_figures, words)
    return el("p", tag, " ", changes, class_="small house-note", data_house_rules=True)


def usual_rule_note(box: Box[Any], names: Collection[str], words: Words) -> Markup | None:
    """Over something that these figures of a table's `box` would break."""
    if not names:
        return None
    said, changes = words("house-not-shown", count=len(names)), changes_listed(box, names, words)
    marks = {"class_": "small house-note usual", "data_usual_rule": " ".join(names)}
    if len(names) == 1:
        return el("p", said, " ", changes, **marks)
    return el("details", el("summary", said), el("p", changes), **marks)  # a phone has no room
