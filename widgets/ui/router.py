"""The app's session: links, the address bar, Back and Forward, and coming back after a reload."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from rulesengine.core import PasoError
from rulesengine.core.settings import check_language
from rulesengine.files.formats import Format, parse_json
from widgets.ui.actions import action
from widgets.ui.dialogs import Confirm, RuleDialog
from widgets.ui.game_view import GameView
from widgets.ui.header import LANGUAGE_CHOICES
from widgets.ui.links import Query, differences, parameters, read_link
from widgets.ui.navigator import Navigator
from widgets.ui.old_place import from_one_screen
from widgets.ui.plain_data import as_json, hints_of, restored
from widgets.ui.screen import Screen
from widgets.ui.session import Frame, Session
from widgets.ui.words import ScreenError, Words

PLACE = Format("place", 200_000, parse_json, [from_one_screen])
"""Every stack with its screens' states. A browser's tab keeps it for as long as it is open."""

_MOST_VISITED = 30
# A state may come from another release, or speak of a game in which another tab has played on.
_DOES_NOT_FIT = (AssertionError, AttributeError, LookupError, TypeError, ValueError)


class Router(Session):
    def __init__(self, nav: Navigator, view_of: Callable[[str], GameView]) -> None:
        super().__init__(nav)
        self._view_of = view_of
        self._arrived = False
        self._others: list[tuple[str, str]] = []  # parameters of the link that are not ours
        self._visited: dict[Screen, tuple[str, list[Screen]]] = {}  # with its tab and its stack
        self._addressed: Screen | None = None

    @action("hello")
    def _hello(self, greeting: str) -> None:
        """The app's view adds its link: "es-MX,en?game=panic"."""
        self._arrive(greeting, reloaded=False)

    @action("reloaded")
    def _reloaded(self, greeting: str) -> None:
        self._arrive(greeting, reloaded=True)

    def _arrive(self, greeting: str, reloaded: bool) -> None:
        languages, _, query = greeting.partition("?")
        self.greet(languages)
        if self._arrived:  # a second view must not move the first
            return
        self._others, text = parameters(query, ours=False), self.nav.store.text("place")
        returned = False
        with suppress(PasoError, *_DOES_NOT_FIT), PLACE.reading(text.encode()) as top:
            self._return_to(top.value)
            returned = True
        if not (reloaded and returned):
            self._follow(query)
        self._arrived = True

    # Links

    @action("navigate")
    def _navigate(self, query: str) -> None:
        """Back or Forward. A screen that has been on show comes back as it was left."""
        wanted = {name: value for name, value in parameters(query) if name != "lang"}
        for screen, (tab, stack) in reversed(self._visited.items()):
            if _address(screen, tab) == wanted:
                with self.nav.moving():
                    self.nav.go(tab, *stack[1:], view=self._view_of(wanted["game"]))
                break
        else:
            self._follow(urlencode(wanted))
        self._addressed = None

    def _follow(self, query: str) -> None:
        """Whatever cannot be opened leaves the visitor at the start screen, with the reason."""
        nav, lang = self.nav, dict(parameters(query)).get("lang")
        tabs = {name: tab for tab, route in nav.routes.items() for name in route.links}
        with nav.moving():
            try:
                self.set_language(lang and check_language(lang, LANGUAGE_CHOICES))
                link = read_link(
                    query, sorted(tabs, key=lambda name: tabs[name] != "play"), nav.games
                )
                nav.go("play", view=self._view_of(link.settings.box.name))
                for tab, route in nav.routes.items():
                    if route.has_game and nav.offers(tab):
                        nav.stack(tab)[0].follow(link._replace(screen=None))
                if link.doubt:
                    raise link.doubt
                if link.screen and not nav.offers(tabs[link.screen]):
                    raise ScreenError("error-no-such-tab")
                if link.screen:
                    nav.go(tabs[link.screen])
                    nav.screen.follow(link)
            except PasoError:
                nav.go("play")
                raise

    @action("keep-again")
    def _keep_again(self, id_: str) -> None:
        """Another tab has played on in that game. With no id, a record has gone missing."""
        for kept in self.nav.store.games:
            if id_ in ("", kept.id):
                kept.write_afresh(replacing=not id_)

    # The place

    def _browser_commands(self) -> Frame:
        nav, screen = self.nav, self.nav.screen
        if not self._arrived:
            return {"keep": []}
        is_new = self._addressed not in (None, screen)
        self._addressed = screen
        self._visit(nav.tab, [each for each in nav.stack() if not each.is_dialog])
        stacks = {
            f"{game} {tab}": [{"screen": each.name, "state": each.kept_state()} for each in stack]
            for (game, tab), stack in nav.stacks.items()
        }
        place = {"game": nav.view.box.name, "tab": nav.tab, "tab_with_game": nav.tab_with_game}
        place |= {"lang": self.lang, "first": nav.lang}
        nav.store.keep_text("place", as_json(PLACE.header | place | {"stacks": stacks}))
        query = urlencode([*_address(screen, nav.tab).items(), ("lang", self.lang), *self._others])
        return super()._browser_commands() | {"address": {"query": query, "isNew": is_new}}

    def _visit(self, tab: str, stack: list[Screen]) -> None:
        self._visited.pop(stack[-1], None)
        self._visited[stack[-1]] = tab, stack
        if len(self._visited) > _MOST_VISITED:
            del self._visited[next(iter(self._visited))]

    def _return_to(self, place: dict[str, Any]) -> None:
        nav = self.nav
        self.set_language(place["first"])
        self.set_language(place["lang"])
        errors = {key: self._restore(key, each) for key, each in place["stacks"].items()}
        tabs = (place["tab"], place["tab_with_game"])
        nav.tab, nav.tab_with_game = (tab if tab in nav.routes else "play" for tab in tabs)
        nav.view = self._view_of(place["game"])
        nav.screen.shown()
        if isinstance(error := errors.get(f"{place['game']} {nav.tab}"), PasoError):
            nav.go("play")
            nav.screen.refuse(error)
        elif error:
            raise error

    def _restore(self, key: str, screens: list[Any]) -> Exception | None:
        """As much of a stack as can still be shown. Gives what stood in the way of the rest."""
        nav = self.nav
        try:
            game, tab = key.split()
            route, view = nav.routes[tab], self._view_of(game)
            kinds = (route.home, *route.inner, Confirm, RuleDialog)
            nav.tab, nav.view, stack = tab, view, nav.stacks.setdefault((game, tab), [])
            stack.clear()
            for each in screens:
                kind = {kind.name: kind for kind in kinds if kind}[each["screen"]]
                screen = kind(nav, view, restored(hints_of(kind)["state"], each["state"]))
                words = Words(view.text, (nav.lang,))
                screen.draw(words), screen.dialog(words), screen.link()  # they fail now, or never
                stack.append(screen)
                if not screen.is_dialog:
                    self._visit(tab, list(stack))
        except (PasoError, *_DOES_NOT_FIT) as error:
            return error
        return None


def _address(screen: Screen, tab: str) -> Query:
    """Where there is no game to say the house rules, a copied address must still have them."""
    nav, address = screen.nav, {"game": screen.view.box.name, **screen.link()}
    if nav.routes[tab].has_game:
        return address
    return address | differences(nav.view_in_play(screen.view).box.changed_figures, {})
