"""A game that the browser keeps, on the Play or the Table tab, and the links that lead to it."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from rulesengine import Game
from rulesengine.core import Box
from widgets.screens.play.screen import PlayScreen
from widgets.screens.play.stepping import PlayState, Stepping
from widgets.ui import Navigator, action
from widgets.ui.game_view import GameView
from widgets.ui.kept_game import KeptGame, mark_of
from widgets.ui.links import Link, Query, query_of, read_link
from widgets.ui.plain_data import as_json
from widgets.ui.store import Store

_DEALS = 30


def slot_for(game: str, followed: bool) -> str:
    return f"followed-{game}" if followed else "play"


@dataclass
class KeptState(PlayState):
    id: str = ""  # by default, the latest game


class KeptScreen(PlayScreen):
    name, can_restart = "game", True
    state: KeptState

    def __init__(self, nav: Navigator, view: GameView, state: KeptState) -> None:
        slot = slot_for(view.box.name, self.can_leave)
        kept = nav.store.find(state.id) if state.id else nav.store.latest(slot)
        if kept is None:
            raise LookupError("the game is no longer kept")
        self.kept = kept
        super().__init__(nav, Stepping(nav, kept.open(), state))

    def kept_state(self) -> KeptState:
        return replace(self.state, id=self.kept.id)  # it changes if two tabs play on in one game

    def shown(self) -> None:
        self.nav.store.take_up(self.kept)

    def hidden(self) -> None:
        super().hidden()
        self.kept.summary = replace(self.kept.summary, left=as_json(self.state))
        self.nav.store.note(self.kept)

    def link(self) -> Query:
        return self._link

    @cached_property
    def _link(self) -> Query:
        """Elsewhere it deals the same cards and dice. `kept` stands for all that it cannot say."""
        settings, mark = self.game.settings, mark_of(self.game)
        screen = "follow" if settings.followed else "play" if settings.people else "watch"
        query = {"screen": screen, "seed": str(settings.seed), **query_of(settings)}
        link = read_link(urlencode({"game": self.game.box.name, **query}), [screen], self.nav.games)
        says_all = mark == mark_of(linked_game(link, self.game.box, settings.seed))
        return query if says_all else query | {"kept": mark}

    @action("again")
    def _again(self) -> None:
        if self.game.over:
            same = self.game.settings
            self.nav.play_on(deal(same.box, same.names, same.bots, same.options, None), dealt=True)


class FollowedScreen(KeptScreen):
    name, can_restart, can_leave = "follow", False, True


def deal(
    box: Box[Any],
    names: Sequence[str],
    bots: Sequence[str | None],
    options: Mapping[str, Any],
    seed: int | None,
) -> Game:
    """A big table can win before a person's first choice. If it would, deal again."""
    for _ in range(_DEALS):
        game = Game(box, names, seed, bots=bots, **options)
        if all(bots) or seed is not None or not copy(game).end().over:
            break
    return game


def linked_game(link: Link, box: Box[Any], seed: int | None) -> Game:
    """The game that a link means: the same as the command with those arguments."""
    settings, screen = link.settings, link.screen
    names, options = settings.names, dict[str, Any](settings.options)
    if screen == "follow":
        return Game(box, names, seed, followed=True, **options)
    bots = [
        None if screen == "play" and not seat else settings.bots[0] for seat in range(len(names))
    ]
    return deal(box, names, bots, options, seed)


def kept_by_link(store: Store, link: Link, box: Box[Any]) -> KeptGame | None:
    """A link with no seed finds only a game that is not over."""
    seed = None if link.seed is None else str(link.seed)
    for kept in store.games:
        about = kept.summary
        if about.game == box.name and (about.seed == seed if seed else not about.over):
            game = linked_game(link, box, int(about.seed))
            if about.mark == (link.given.get("kept") or mark_of(game)):
                return kept
    return None
