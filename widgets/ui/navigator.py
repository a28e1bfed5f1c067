"""Which screen is on show. Each tab of each game has a stack of them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from rulesengine import Box, Game, PasoError
from rulesengine.core import REGISTRY
from widgets.ui.actions import Handler, Request, action, action_of, find_handler
from widgets.ui.dialogs import Confirm, ConfirmState, RuleDialog, RuleState
from widgets.ui.game_view import GameView
from widgets.ui.plain_data import hints_of
from widgets.ui.progress_store import ProgressStore
from widgets.ui.screen import Screen
from widgets.ui.store import Store


class Route(NamedTuple):
    """A tab."""

    home: type[Screen] | None  # the bottom of its stack. Without one, it waits for a first screen
    inner: tuple[type[Screen], ...] = ()  # those that can go on top
    icon: str | None = None  # without one, it has no button in the header
    links: tuple[str, ...] = ()  # the values of a link's `screen` that lead to it
    has_game: bool = False  # the rules then quote that game's components and house rules
    is_offered: Callable[[GameView], object] = lambda view: (
        True
    )  # whether a game has anything for it


class Chose(NamedTuple):
    """A person has made a move."""

    game: Game


class Answered(NamedTuple):
    """A person has answered a question. The words are in the language that they saw."""

    question: str
    answer: str
    right: bool
    rules: tuple[str, ...]


class Navigator:
    is_app = False  # the app has a start screen and an address, and keeps its games

    def __init__(
        self, view: GameView, routes: Mapping[str, Route], games: Mapping[str, Box[Any]] = REGISTRY
    ) -> None:
        self.view, self.routes, self.games = view, dict(routes), games
        self.tab = self.tab_with_game = "play"
        self.stacks: dict[tuple[str, str], list[Screen]] = {}  # by game and tab
        self.store = Store(games)
        self.progress_store = ProgressStore(self.store)
        self.lang = "en"  # of two, the first
        self.book = ""  # its address, with "{lang}" in it, if the page says that it is served
        self.report: Callable[[Chose | Answered], None] = lambda event: None  # to a notebook

    def stack(self, tab: str | None = None) -> list[Screen]:
        """That of a tab of the game on show."""
        tab = tab or self.tab
        stack = self.stacks.setdefault((self.view.box.name, tab), [])
        if not stack and tab in self.routes and (home := self.routes[tab].home):
            stack.append(home(self, self.view, hints_of(home)["state"]()))
        return stack

    def offers(self, tab: str, view: GameView | None = None) -> bool:
        return tab in self.routes and bool(self.routes[tab].is_offered(view or self.view))

    @property
    def top(self) -> Screen:
        return self.stack()[-1]

    @property
    def screen(self) -> Screen:
        """The one on show, under any dialog."""
        return next(each for each in reversed(self.stack()) if not each.is_dialog)

    @property
    def subject(self) -> Screen:
        """The one that stands for the whole, where there is no kernel."""
        return self.screen

    def view_in_play(self, ours: GameView) -> GameView:
        """With the components and house rules of the game, or the settings, last on show."""
        stack = self.stacks.get((ours.box.name, self.tab_with_game)) or self.stack(
            self.tab_with_game
        )
        views = (each.view for each in reversed(stack) if not each.is_dialog)
        return next((view for view in views if view.box.name == ours.box.name), ours)

    def under_house_rules(self, box: Box[Any]) -> Box[Any]:
        """A game with the house rules that were last on show."""
        in_play = self.view_in_play(self.view).box
        return box.by_the_book.with_house_rules(in_play.changed_figures)

    # Moving

    def push(self, screen: Screen) -> None:
        self.stack().append(screen)

    def pop(self) -> None:
        if len(self.stack()) > 1:
            self.stack().pop()

    def replace(self, screen: Screen) -> None:
        self.stack()[-1] = screen

    def close_dialogs(self) -> None:
        self.stack()[:] = [each for each in self.stack() if not each.is_dialog]

    def show(self, tab: str, view: GameView | None = None) -> None:
        """A tab as it was left, of this game or another."""
        self.close_dialogs()
        self.tab, self.view = tab, view or self.view
        if self.routes[tab].has_game:
            self.tab_with_game = tab

    def go(self, tab: str, *screens: Screen, view: GameView | None = None) -> None:
        """A tab's first screen, with these on top."""
        self.show(tab, view)
        self.stack()[bool(self.routes[tab].home) :] = screens

    def confirm(
        self, on_yes: Callable[..., None], value: str = "", *, cancel: str, **args: Any
    ) -> None:
        """Ask before calling a handler. The question is the message with its action's name."""
        self.push(Confirm(self, self.view, ConfirmState(action_of(on_yes), value, cancel, args)))

    def play_on(self, game: Game, dealt: bool = False, coached: bool = False) -> None:
        """Show a game from a file or a lesson, or one that has just been `dealt`."""
        raise NotImplementedError

    @action("tab-")
    def _show_tab(self, tab: str) -> None:
        if self.offers(tab) and self.stack(tab):
            self.show(tab)

    @action("rule")
    def _open_rule(self, rule: str) -> None:
        if rule in self.screen.view.box.rules:
            self.push(RuleDialog(self, self.view, RuleState(rule)))

    # Presses

    def handler(self, action: str) -> Handler | None:
        return self.top.handler(action) or find_handler([self], action)

    def dispatch(self, request: Request) -> None:
        """A press that was meant for a screen that has since gone finds no handler."""
        if handler := self.handler(request.action):
            self.top.pressed()
            with self.moving():
                handler(request)

    @contextmanager
    def moving(self) -> Iterator[None]:
        """Tell the screens of an error, and of being hidden or shown."""
        before = self.top
        try:
            yield
        except PasoError as error:
            self.screen.refuse(error)
        finally:
            if self.top is not before:
                before.hidden()
                self.top.shown()
