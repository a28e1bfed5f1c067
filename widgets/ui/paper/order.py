"""What is to be printed, and what a game may add to the pages that every game has."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from rulesengine.core import Box, Catalog
from rulesengine.core.options import OptionValue
from widgets.ui.markup import Child


@dataclass(frozen=True)
class Order:
    box: Box[Any]
    text: Catalog
    lang: str
    options: Mapping[str, OptionValue]  # every one of the game's
    names: tuple[str, ...]  # empty if the players are not known

    def say(self, key: str, /, **args: Any) -> str:
        return self.text.say(self.lang, key, **args)


@dataclass(frozen=True, kw_only=True)
class Extras:
    legend: Callable[[Order], Child] = lambda order: None  # at the foot of the player aid
    appendix: Callable[[Order], Child] = lambda order: None  # at the end of the booklet
    cut_outs: Callable[[Order], list[Markup]] = lambda order: []  # whole sheets
