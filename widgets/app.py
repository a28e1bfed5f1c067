"""The whole app, and a lesson or some exercises by themselves."""

from collections.abc import Callable

from markupsafe import Markup

from rulesengine import Game, PasoError
from rulesengine.core.settings import check_language
from widgets.art import Art
from widgets.course.classroom import Classroom
from widgets.course.homes import Home
from widgets.course.learn import LearnPage
from widgets.course.lesson import LessonPage
from widgets.course.practise import ExercisesPage, PractisePage
from widgets.games import ARTS
from widgets.markup import button
from widgets.reference.page import RulesPage
from widgets.screens.keeper import Keeper
from widgets.screens.links import parameters, read_link
from widgets.screens.notices import confirmation
from widgets.screens.page import Request
from widgets.screens.play import PlayPage
from widgets.screens.session import LANGUAGE_CHOICES
from widgets.screens.start import StartPage
from widgets.screens.tabs import Tabs
from widgets.words import Words


class StudyPage(Tabs):
    """A lesson or exercises, with the game's rules, and a tab for any free game that follows."""

    def __init__(
        self, tab: str, art: Art, make: Callable[[Classroom], LessonPage | ExercisesPage]
    ) -> None:
        self.keeper = Keeper()
        self.study = make(
            Classroom(art, self.keeper, lambda game: self._show("play", PlayPage(game)))
        )
        super().__init__(tab, self.study)


class AppPage(Tabs):
    keeper: Keeper

    def __init__(self) -> None:
        self.keeper = Keeper()
        self._starts = {name: StartPage(art) for name, art in ARTS.items()}
        rooms = {
            name: Classroom(art, self.keeper, self._offer_to_play_on, self._go)
            for name, art in ARTS.items()
        }
        self._learns = {name: LearnPage(room) for name, room in rooms.items()}
        self._practises = {name: PractisePage(room) for name, room in rooms.items()}
        self._play: PlayPage | None = None
        self._unconfirmed: Game | None = None  # it would replace a game that is under way
        self._link_followed = False
        first = next(iter(ARTS))
        super().__init__("play", self._starts[first])
        self._offer(first)

    @property
    def _start(self) -> StartPage:
        return self._starts[self.art.box.name]

    def act(self, request: Request) -> None:
        action, shown = request.action, self._shown
        choosing = shown is self._start or (isinstance(shown, Home) and not shown.inside)
        begins = action in ("watch", "play") and (shown is self._start or self._tab == "learn")
        waiting, self._unconfirmed = self._unconfirmed, None
        try:
            if waiting and action == "replace-game":
                self._play_on(waiting)
            elif action == "home":
                self._show("play", self._start)
            elif action == "game" and choosing and request.value in ARTS:
                self._offer(request.value, self._tab)
            elif action == "resume" and self._play:
                self._offer(self._play.art.box.name)
                self._show("play", self._play)
            elif action == "learn" and shown is self._start:
                self._learns[self.art.box.name].begin()
                self._show("learn")
            elif begins:
                self._begin(watching=action == "watch")
            elif action == "again" and self.game and self.game.over:
                self._begin(watching=all(self.game.settings.bots))
            else:
                super().act(request)
        except PasoError as error:
            if not (begins or action == "again" or shown is self._start):
                raise
            self._start.error = error
            self._show("play", self._start)

    def _offer(self, game: str, tab: str = "play") -> None:
        self.art = ARTS[game]
        self._start.can_resume = self._play is not None
        self._pages = {
            "learn": self._learns[game],
            "play": self._start,
            "practise": self._practises[game],
            "rules": RulesPage(self.art),
        }
        self._show(tab)

    def _begin(self, watching: bool) -> None:
        self._play_on(self._start.new_game(watching))

    def _offer_to_play_on(self, game: Game) -> None:
        if self._play and self._play.game.cursor and not self._play.game.over:
            self._unconfirmed = game
        else:
            self._play_on(game)

    def dialog(self, words: Words) -> Markup | None:
        if self._unconfirmed:
            return confirmation(words, "replace-game", "keep-game")
        return super().dialog(words)

    def wake_in(self) -> int | None:
        return None if self._unconfirmed else super().wake_in()

    def _play_on(self, game: Game) -> None:
        self._play = PlayPage(game, can_restart=True)
        self._start.can_resume, self._start.error = True, None
        self._show("play", self._play)

    def _go(self, screen: str, topic: str | None) -> None:
        if isinstance(page := self._pages[screen], Home):
            page.open(topic)
        self._show(screen)

    def follow_link(self, query: str) -> str | None:
        if self._link_followed:  # a second view must not restart the game
            return None
        self._link_followed = True
        pairs, lang = parameters(query), None
        given = dict(pairs)
        try:
            lang = check_language(given["lang"], LANGUAGE_CHOICES) if "lang" in given else None
            link = read_link(pairs)
            self._offer(link.settings.box.name)
            self._start.adopt(link)
            screen = None if link.doubt else link.screen
            if screen in ("watch", "play"):
                self._begin(watching=screen == "watch")
            elif screen:
                self._go(screen, link.topic)
        except PasoError as error:
            self._start.error = error
        return lang

    def _brand(self, words: Words) -> Markup:
        label = words.plain("home")
        return button("home", super()._brand(words), class_="plain", title=label, aria_label=label)
