"""What every screen can do."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from markupsafe import Markup

from rulesengine import Game, PasoError
from widgets.ui.actions import Handler, find_handler
from widgets.ui.game_view import GameView
from widgets.ui.links import Link, Query
from widgets.ui.markup import Regions
from widgets.ui.still import Still
from widgets.ui.words import Words

if TYPE_CHECKING:
    from widgets.ui.navigator import Navigator


class Screen:
    """All that a person does here goes into its `state`, a dataclass of plain data, or None.

    The browser keeps that, so a screen that is made from the same state must look the same.
    """

    name: ClassVar[str]  # under which its state is kept
    is_dialog: ClassVar[bool] = False  # it has only a `dialog`, over the screen below it
    asks: ClassVar[bool] = False  # its `still` may have an answer
    # On a page of its own, a screen has the window. This is its height in a notebook.
    height: Literal["full", "brief", "auto"] = "full"
    state: Any
    game: Game | None = None

    def __init__(self, nav: "Navigator", view: GameView, state: Any) -> None:
        self.nav, self._view, self.state = nav, view, state

    @property
    def view(self) -> GameView:
        return self._view

    def draw(self, words: Words) -> Regions:
        """The region "page", and those that it has slots for."""
        return {}

    def dialog(self, words: Words) -> Markup | None:
        """A question that covers the page until it is answered."""
        return None

    def still(self, lang: str) -> Still:
        """What is on show, for where no script runs."""
        return Still(f"Paso a paso · {self.view.text.say(lang, 'tagline')}")

    def owners(self) -> Iterable[object]:
        """The objects whose methods handle its actions."""
        return (self,)

    def handler(self, action: str) -> Handler | None:
        return find_handler(self.owners(), action)

    def pressed(self) -> None:
        """An action is about to be handled, so what it said of the last one is out of date."""

    def refuse(self, error: PasoError) -> None:
        """A handler has raised it. That is a fault, unless the screen has a place to say it."""
        raise error

    def position(self) -> object:
        """What a choice refers to. One that was made before this changed is stale."""
        return self.game and (self.game, self.game.cursor, self.game.entry)

    def wake_in(self) -> int | None:
        """After how many milliseconds the browser should send the action "wake"."""
        return None

    def prepare(self, words: Words) -> None:
        """While a person reads, draw what is likely to come next, so that the caches have it."""

    def shown(self) -> None:
        """It has come into view."""

    def hidden(self) -> None:
        """Another screen, or a dialog, has taken its place."""

    def kept_state(self) -> object:
        return self.state

    def link(self) -> Query:
        """The parameters of the address that opens it, besides the game and the language."""
        return {"screen": self.name}

    def follow(self, link: Link) -> None:
        """Open what a link asks for. Only the first screen of a tab is asked."""
