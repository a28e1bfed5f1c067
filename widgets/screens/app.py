"""The whole app: its route table, and what can be done from more than one of its screens."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rulesengine import Game
from rulesengine.core import REGISTRY, Box
from widgets.games import view_for
from widgets.screens.learn.screen import LearnScreen
from widgets.screens.learn.stages import Doing, Foreseeing, Watching
from widgets.screens.learn.summary import SummaryScreen
from widgets.screens.play.coach import Coach
from widgets.screens.play.kept import FollowedScreen, KeptScreen, KeptState, slot_for
from widgets.screens.practise.screen import ExercisesScreen, PractiseScreen
from widgets.screens.rules.screen import RulesScreen
from widgets.screens.rules.showing import ShowingScreen
from widgets.screens.start.screen import StartScreen
from widgets.screens.table.guide import GuideScreen
from widgets.screens.table.screen import TableScreen
from widgets.ui import Navigator, action
from widgets.ui.game_view import GameView
from widgets.ui.kept_game import Summary
from widgets.ui.navigator import Route
from widgets.ui.plain_data import as_json, restored
from widgets.ui.router import Router
from widgets.ui.store import OFFERED

ROUTES = {
    "learn": Route(
        LearnScreen,
        (Watching, Doing, Foreseeing, SummaryScreen),
        "learn",
        ("learn",),
        is_offered=lambda view: not view.is_plain or view.box.course,
    ),
    "play": Route(StartScreen, (KeptScreen,), "auto", ("watch", "play"), has_game=True),
    "practise": Route(
        PractiseScreen,
        (ExercisesScreen,),
        "practise",
        ("practise",),
        is_offered=lambda view: not view.is_plain or view.box.misreadings,
    ),
    "rules": Route(RulesScreen, (ShowingScreen,), "book", ("rules",)),
    "table": Route(
        TableScreen,
        (GuideScreen, FollowedScreen),
        "table",
        ("table", "guide", "follow"),
        has_game=True,
        is_offered=lambda view: not view.is_plain,
    ),
}


class AppNavigator(Navigator):
    is_app = True

    @action("home")
    def _go_home(self) -> None:
        self.go("play")

    @action("leave")
    def _leave(self) -> None:
        self.pop()

    @action("game")
    def _switch_game(self, name: str) -> None:
        if name in self.games and len(self.stack()) == 1:
            view = self.view_of(name)
            self.tab_with_game = (
                self.tab_with_game if self.offers(self.tab_with_game, view) else "play"
            )
            self.go(self.tab if self.offers(self.tab, view) else "play", view=view)

    def view_of(self, game: str) -> GameView:
        return view_for(self.games[game])

    @action("learn")
    def _begin_learning(self) -> None:
        if self.offers("learn"):
            self.go("learn")
            assert isinstance(self.screen, LearnScreen)
            self.screen.begin()

    def play_on(self, game: Game, dealt: bool = False, coached: bool = False) -> None:
        latest = self.store.latest(slot_for(game.box.name, game.settings.followed))
        last, offered = latest.summary if latest else Summary(), self.store.keep_game(OFFERED, game)
        if coached:
            offered.summary = replace(offered.summary, left=as_json(KeptState(coach=Coach())))
        if last.begun and not (last.over or (dealt and last.watched)):
            self.confirm(self._accept, offered.id, cancel="keep-game")
        else:
            self._accept(offered.id)

    @action("replace-game", confirmed=True)
    def _accept(self, id_: str) -> None:
        if offered := self.store.find(id_):
            game = offered.open()
            self.store.forget(offered)
            kept = self.store.keep_game(slot_for(game.box.name, game.settings.followed), game)
            kept.summary = replace(kept.summary, left=offered.summary.left)
            self._resume(kept.id)

    @action("resume")
    def _resume(self, id_: str) -> None:
        if kept := self.store.find(id_):
            game, state = kept.open(), KeptState()
            with suppress(TypeError, ValueError):  # it was left by another release
                state = restored(KeptState, json.loads(kept.summary.left))
            tab, kind = (
                ("table", FollowedScreen) if game.settings.followed else ("play", KeptScreen)
            )
            view, state.id = self.view_of(game.box.name), kept.id
            self.go(tab, kind(self, view, state), view=view)


def app_session(games: Mapping[str, Box[Any]] = REGISTRY) -> Router:
    nav = AppNavigator(view_for(games[next(iter(games))]), ROUTES, games)
    return Router(nav, nav.view_of)
