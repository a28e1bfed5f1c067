"""The whole app, and a lesson or some exercises by themselves."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from markupsafe import Markup

from rulesengine import Game, PasoError
from rulesengine.core.registry import REGISTRY, find_box
from rulesengine.core.settings import Settings, check_language
from rulesengine.files.saves import SAVE
from widgets.games import view_of
from widgets.screens.course.classroom import Classroom
from widgets.screens.course.homes import Home
from widgets.screens.experiments import ExperimentsScreen
from widgets.screens.learn.lesson import LessonScreen
from widgets.screens.learn.screen import LearnScreen
from widgets.screens.play.screen import PlayScreen
from widgets.screens.practise.screen import ExercisesScreen, PractiseScreen
from widgets.screens.rules.screen import RulesScreen
from widgets.screens.start.own_parts import OwnParts
from widgets.screens.start.screen import SetupScreen, StartScreen
from widgets.screens.start.underway import Underway
from widgets.screens.table.screen import TableScreen
from widgets.ui.files import Download
from widgets.ui.game_view import GameView
from widgets.ui.links import SCREENS, parameters, read_link
from widgets.ui.markup import button
from widgets.ui.navigator import Tabs
from widgets.ui.notices import confirmation
from widgets.ui.progress_store import Keeper
from widgets.ui.screen import Place, Request, Screen
from widgets.ui.session import LANGUAGE_CHOICES
from widgets.ui.store import Journal
from widgets.ui.words import Words

ARTS = {name: view_of(name) for name in REGISTRY}


class StudyScreen(Tabs):
    """A lesson or exercises, with the game's rules, and a tab for any free game that follows."""

    def __init__(
        self, tab: str, view: GameView, make: Callable[[Classroom], LessonScreen | ExercisesScreen]
    ) -> None:
        self.keeper = Keeper()
        self.study = make(
            Classroom(view, self.keeper, lambda game: self._show("play", PlayScreen(game)))
        )
        super().__init__(tab, self.study)


class AppScreen(Tabs):
    keeper: Keeper
    journal: Journal
    main = "main"

    def __init__(self) -> None:
        self.keeper, self.journal = Keeper(), Journal()
        self._parts = {name: OwnParts(view, self.journal) for name, view in ARTS.items()}
        self._starts = {name: StartScreen(parts) for name, parts in self._parts.items()}
        self._tables = {
            name: TableScreen(parts, self.journal) for name, parts in self._parts.items()
        }
        rooms = {
            name: Classroom(view, self.keeper, self._offer_to_play_on, self._go)
            for name, view in ARTS.items()
        }
        self._learns = {name: LearnScreen(room) for name, room in rooms.items()}
        self._practises = {name: PractiseScreen(room) for name, room in rooms.items()}
        self._play = Underway(self.journal, "play", partial(PlayScreen, can_restart=True))
        self._unconfirmed: Game | None = None  # it would replace a game that is under way
        self._prepare_panel: Callable[[Settings], None] | None = None
        first = next(iter(ARTS))
        super().__init__("play", self._starts[first])
        self._offer(first)

    def offer_experiments(self, prepare_panel: Callable[[Settings], None]) -> None:
        """For a host that can show their panel below the page while `wants_panel` holds."""
        self._prepare_panel = prepare_panel
        self._pages["experiments"] = ExperimentsScreen(self.view)
        for start in self._starts.values():
            start.can_experiment = True

    @property
    def wants_panel(self) -> bool:
        return isinstance(self._shown, ExperimentsScreen)

    @property
    def _start(self) -> StartScreen:
        return self._starts[self.view.box.name]

    def _show(self, tab: str, page: Screen | None = None) -> None:
        page = page or self._pages[tab]
        if isinstance(page, SetupScreen):
            page.refresh()
        if isinstance(page, ExperimentsScreen) and self._prepare_panel:
            self._prepare_panel(page.settings)
        # The rules quote the numbers of the game, or the components, that were last on show.
        if tab in ("play", "table") and self._pages["rules"].view.box is not page.view.box:
            self._pages["rules"] = RulesScreen(page.view)
        super()._show(tab, page)

    def act(self, request: Request) -> None:
        action, shown = request.action, self._shown
        at_home = isinstance(shown, Home | TableScreen) and not shown.inside
        begins = action in ("watch", "play") and (shown is self._start or self._tab == "learn")
        again = action == "again" and shown is self._play.page
        waiting, self._unconfirmed = self._unconfirmed, None
        try:
            if waiting and action == "replace-game":
                self._play_on(waiting)
            elif action == "home":
                self._show("play", self._start)
            elif action == "game" and (at_home or shown is self._start) and request.value in ARTS:
                self._offer(request.value, self._tab)
            elif action == "resume" and self._play.exists:
                self._show_game(self._play.resume())
            elif action == "open" and isinstance(shown, SetupScreen):
                shown.error = None
                self._open(request.file.read(SAVE, Game.load))
            elif action == "learn" and shown is self._start:
                self._learns[self.view.box.name].begin()
                self._show("learn")
            elif begins:
                self._begin(watching=action == "watch")
            elif again and self.game and self.game.over:
                self._begin(watching=all(self.game.settings.bots))
            else:
                super().act(request)
        except PasoError as error:
            if isinstance(shown, SetupScreen) and (at_home or shown is self._start):
                shown.error = error
            elif begins or again:
                self._refuse(error)
            else:
                raise

    def _refuse(self, error: PasoError) -> None:
        self._start.error = error
        self._show("play", self._start)

    def download(self, what: str, lang: str) -> Download | None:
        try:
            if what == "save" and self._shown is self._start and self._play.exists:
                return Download.of(self._play.resume().game)
            return super().download(what, lang)
        except PasoError as error:
            self._refuse(error)
            return None

    def _offer(self, game: str, tab: str = "play") -> None:
        start = self._starts[game]
        start.can_resume = self._play.exists
        self._pages = {
            "learn": self._learns[game],
            "play": start,
            "practise": self._practises[game],
            "rules": RulesScreen(self._parts[game].view),
            "table": self._tables[game],
        }
        if self._prepare_panel:
            self._pages["experiments"] = ExperimentsScreen(ARTS[game])
        self._show(tab)

    def _begin(self, watching: bool) -> None:
        game = self._start.setup.new_game(watching)
        if self._play.is_being_played:
            self._unconfirmed = game
        else:
            self._play_on(game)

    def _open(self, game: Game) -> None:
        if game.settings.followed:
            self._tables[game.box.name].follow(game)
            self._offer(game.box.name, "table")
        else:
            self._offer_to_play_on(game)

    def _offer_to_play_on(self, game: Game) -> None:
        if self._play.would_be_lost:
            self._unconfirmed = game
        else:
            self._play_on(game)

    def _play_on(self, game: Game) -> None:
        self._show_game(self._play.begin(game))

    def _show_game(self, page: PlayScreen) -> None:
        self._offer(page.view.box.name)
        self._start.error = None
        self._show("play", page)

    def dialog(self, words: Words) -> Markup | None:
        if self._unconfirmed:
            return confirmation(words, "replace-game", "keep-game")
        return super().dialog(words)

    def wake_in(self) -> int | None:
        return None if self._unconfirmed else super().wake_in()

    def _go(self, screen: str, topic: str | None) -> None:
        if isinstance(page := self._pages[screen], Home):
            page.open(topic)
        self._show(screen)

    # Arriving, by a link or by reloading the page

    @contextmanager
    def _arriving(self) -> Iterator[None]:
        """Whatever cannot be opened leaves the visitor at the start screen, with the reason."""
        try:
            yield
        except PasoError as error:
            self._refuse(error)

    def _restore_parts(self) -> None:
        for name, parts in self._parts.items():
            try:
                parts.restore()
            except PasoError as error:
                self._starts[name].error = error
        self._offer(self.view.box.name)

    def follow_link(self, query: str) -> str | None:
        self._restore_parts()
        pairs, lang = parameters(query), None
        given = dict(pairs)
        with self._arriving():
            lang = check_language(given["lang"], LANGUAGE_CHOICES) if "lang" in given else None
            link = read_link(pairs, (*SCREENS, "experiments") if self._prepare_panel else SCREENS)
            name = link.settings.box.name
            self._offer(name)
            self._start.setup.adopt(link)
            self._tables[name].setup.adopt(link)
            if link.doubt:
                raise link.doubt
            if link.screen in ("watch", "play"):
                self._play_on(self._start.setup.new_game(watching=link.screen == "watch"))
            elif link.screen == "experiments":
                self._show(link.screen, ExperimentsScreen(ARTS[name], link.settings))
            elif link.screen:
                self._go(link.screen, link.topic)
        return lang

    def place(self) -> Place:
        playing = "yes" if self._pages["play"] is self._play.page else "no"
        here = {"game": self.view.box.name, "tab": self._tab, "playing": playing}
        return self._shown.place() | here

    def return_to(self, place: Place) -> None:
        self._restore_parts()
        with self._arriving():
            self._offer(find_box(place.get("game")).name)
            if place.get("playing") == "yes" and self._play.exists:
                self._show_game(self._play.resume())
            if (tab := place.get("tab", "")) in self._pages:
                self._pages[tab].return_to(place)
                self._show(tab)

    def _brand(self, words: Words) -> Markup:
        label = words.plain("home")
        return button("home", super()._brand(words), class_="plain", title=label, aria_label=label)
