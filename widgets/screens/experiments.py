"""The app's own part of the Experiments screen. The panel is a widget, which goes below it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from rulesengine.core import Box, Settings
from widgets.ui import Regions, Screen, Words, el
from widgets.ui.links import Link, Query, parameters, query_of, read_link


@dataclass
class PanelState:
    """Settings are written as links. Results are not kept: the same seeds give them again."""

    sides: list[str] = field(default_factory=list)  # A and B
    controls: dict[str, int] = field(default_factory=dict)  # the value of each, by its name
    ran: list[str] = field(default_factory=list)
    ran_seed: int = 0
    ran_games: int = 0
    played: list[int] = field(default_factory=list)  # by each side, if the run was stopped
    opened: list[int] = field(default_factory=list)  # a game's side, seed and cursor


def as_link(settings: Settings) -> str:
    return urlencode({"game": settings.box.name, **query_of(settings)})


def from_link(query: str, games: Mapping[str, Box[Any]]) -> Settings:
    return read_link(query, (), games).settings


class ExperimentsScreen(Screen):
    name = "experiments"
    state: PanelState

    def link(self) -> Query:
        return super().link() | dict(parameters("".join(self.state.sides[:1])))

    def follow(self, link: Link) -> None:
        self.state = PanelState([as_link(link.settings)])

    def draw(self, words: Words) -> Regions:
        about = el("p", words("experiments.about"), class_="lead prose")
        return {"page": el("div", el("h1", words("experiments")), about, class_="text")}
