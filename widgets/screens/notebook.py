"""What a notebook's widgets show: one screen, with or without the game's rules beside it."""

from weakref import WeakValueDictionary

from rulesengine import Game
from widgets.games import view_for
from widgets.screens.play.screen import PlayScreen, SteppingScreen
from widgets.screens.play.stepping import PlayState, Stepping
from widgets.screens.rules.screen import RulesScreen
from widgets.ui import Markup, Navigator, Screen, Words, el
from widgets.ui.game_view import GameView
from widgets.ui.navigator import Route
from widgets.ui.session import Session
from widgets.ui.still import folded_answer

_ICONS = {"learn": "learn", "play": "auto", "practise": "practise"}
_SHARED: WeakValueDictionary[int, Stepping] = WeakValueDictionary()  # by its game's id


class NotebookNavigator(Navigator):
    """The widget's own screen goes in `tab`."""

    def __init__(self, view: GameView, tab: str = "play", header: bool = True) -> None:
        routes = {tab: Route(None, icon=icon) for tab, icon in _ICONS.items()}
        routes["rules"] = Route(RulesScreen, icon="book")
        super().__init__(view, routes if header else {tab: Route(None)})
        self.tab = self._own_tab = tab

    @property
    def subject(self) -> Screen:
        return self.stack(self._own_tab)[0]

    def play_on(self, game: Game, dealt: bool = False, coached: bool = False) -> None:
        self.go("play", PlayScreen(self, Stepping(self, game, PlayState())))


class NotebookSession(Session):
    def _footer(self, words: Words) -> Markup | None:
        """For an exported page, where nothing can be answered."""
        screen = self.nav.screen
        if not screen.asks:
            return None
        stills = [screen.still(lang) for lang in words.langs]
        return el("div", folded_answer(stills, screen.view, words), class_="folded")


def game_navigator(game: Game, screen: type[SteppingScreen], header: bool) -> Navigator:
    """Every view of a game shows the same moment: what is picked on one is picked on all."""
    nav = NotebookNavigator(view_for(game.box), header=header)
    stepping = _SHARED.get(id(game)) or Stepping(nav, game, PlayState())
    _SHARED[id(game)], stepping.state.auto = stepping, False
    nav.push(screen(nav, stepping))
    return nav
