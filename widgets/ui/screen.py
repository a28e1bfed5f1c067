"""What every page of the app can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from markupsafe import Markup

from rulesengine import Game
from widgets.ui.files import Download, Upload
from widgets.ui.game_view import GameView
from widgets.ui.markup import Regions
from widgets.ui.progress_store import Keeper
from widgets.ui.store import Journal
from widgets.ui.words import Words


class Request(NamedTuple):
    """What someone pressed: an element's `data-action` and `data-value`."""

    action: str
    value: str = ""
    stale: bool = False  # it was made on a frame that showed another position
    file: Upload = Upload()  # one that was picked


Place = dict[str, str]
Handlers = dict[str, Callable[[str], object]]


class Screen(ABC):
    view: GameView
    game: Game | None = None
    keeper: Keeper | None = None  # of the learner's progress, on a page that has any
    journal: Journal | None = None  # on a page that keeps its games in the browser
    tabbed = False  # whether it has a header, and so a height of its own

    def act(self, request: Request) -> None:
        """Carry out a request, or ignore one that is not for this page."""
        return

    @abstractmethod
    def draw(self, words: Words) -> Regions:
        """The part "page", and those that it has slots for."""

    def position(self) -> object:
        """What a choice refers to. One that was made before this changed is stale."""
        return self.game and (self.game, self.game.cursor, self.game.entry)

    def follow_link(self, query: str) -> str | None:
        """Open what a link asks for, if this page reads links. Gives the link's language."""
        return None

    def place(self) -> Place:
        """What `return_to` needs to show the same again, after the browser reloads the page."""
        return {}

    def return_to(self, place: Place) -> None:
        return

    def download(self, what: str, lang: str) -> Download | None:
        return Download.of(self.game) if what == "save" and self.game else None

    def dialog(self, words: Words) -> Markup | None:
        """A question that covers the page until it is answered."""
        return None

    def wake_in(self) -> int | None:
        """After how many milliseconds the browser should send the action "wake"."""
        return None


def is_count(value: str) -> bool:
    return value.isascii() and value.isdigit() and len(value) < 10
