"""A game: how one is begun, kept and copied."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from os import PathLike
from typing import Any, ClassVar, Self

from rulesengine.core import Action as Action
from rulesengine.core import Ask as Ask
from rulesengine.core import Box, PasoError, Settings, shown
from rulesengine.core import Choice as Choice
from rulesengine.core import Entry as Entry
from rulesengine.core import Task as Task
from rulesengine.core.changes import clone
from rulesengine.core.errors import check_type, errors_in
from rulesengine.core.options import OptionValue
from rulesengine.core.referee import Referee
from rulesengine.core.registry import REGISTRY, find_box
from rulesengine.core.settings import USUAL_BOT, Bots, Players, check_language
from rulesengine.core.settings import whole_number as whole_number
from rulesengine.core.soundness import Soundness
from rulesengine.core.state import S
from rulesengine.core.text import legible as legible
from rulesengine.core.text import system_language as system_language
from rulesengine.core.timeline import Timeline
from rulesengine.files.components import box_with
from rulesengine.files.formats import Source
from rulesengine.files.saves import read_save, write_game, write_head
from rulesengine.files.writing import write_atomically
from rulesengine.game.moving import Moving


class Game(Moving[S]):
    """One game, which moves an entry at a time, forwards or back.

    `players` is a number or a list of names. `bots` is the bot for every seat, by name or as a
    function, or a list with None where a person sits. `components` is a file of your own pieces.
    A `followed` game is played at a real table, and waits for every roll and draw. Any other
    keyword is an option of the game: `mode="easy"`.
    """

    painter: ClassVar[Callable[["Game"], str | None] | None] = None  # `widgets` sets it

    def __init__(
        self,
        game: str | Box[S],
        players: Players = None,
        seed: int | None = None,
        *,
        bots: Bots = USUAL_BOT,
        lang: str | None = None,
        components: Source | None = None,
        followed: bool = False,
        **options: OptionValue,
    ) -> None:
        self.lang = None if lang is None else check_language(lang)
        with errors_in(self.lang):
            box = box_with(game, components)
            check_type(followed, bool, "bool")
            bots = None if followed and bots == USUAL_BOT else bots
            settings = replace(Settings.check(box, players, seed, bots, options), followed=followed)
        self._begin(settings, Timeline(box.start(settings.names)))

    def from_position(self, state: S) -> Self:
        """A new game with these settings, which starts from a position."""
        kind = type(self._timeline.state)
        with errors_in(self.lang):
            if type(state) is not kind:
                raise PasoError("error-type", value=shown(state), wanted=kind.__name__)
            if flaw := Soundness(self.settings, self.settings.ruleset()).flaw_in(state):
                raise PasoError("error-position", part=flaw)
        return self._twin(Timeline(clone(state)))

    # Keeping it

    def save(self, path: str | PathLike[str]) -> None:
        """Write the whole game as JSON, secrets and all. An older file is replaced in one go."""
        with errors_in(self.lang):
            write_atomically(path, saved(self))

    @classmethod
    def load(
        cls, source: Source, lang: str | None = None, *, game: Box[S] | None = None
    ) -> "Game[S]":
        """Open a saved game, from its path or its bytes. For one of your own, give its `game`."""
        lang = None if lang is None else check_language(lang)
        with errors_in(lang):
            games = REGISTRY if game is None else {find_box(game).name: find_box(game)}
            return game_of(*read_save(source, games), lang)

    def __copy__(self) -> Self:
        return self._twin(copy(self._timeline))

    def __deepcopy__(self, memo: object) -> Self:
        return self.__copy__()

    def _twin(self, timeline: Timeline[S]) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _timeline=timeline, _watchers=[])
        return twin

    def _repr_svg_(self) -> str | None:
        return Game.painter(self) if Game.painter else None


def game_of(settings: Settings, timeline: Timeline[Any], lang: str | None) -> Game:
    game = object.__new__(Game)
    game.lang = lang
    game._begin(settings, timeline)
    return game


def saved(game: Game) -> str:
    """The text of its save."""
    return write_game(game.settings, game._timeline)


def saved_head(game: Game) -> str:
    return write_head(game.settings, game._timeline.state_at(0))


def with_settings(game: Game[S], **changes: Any) -> Game[S]:
    """A copy that plays on under other `Settings`. What has happened so far stays as it is."""
    twin = copy(game)
    twin.settings = replace(game.settings, **changes)
    twin._referee = Referee(twin.settings)
    return twin
