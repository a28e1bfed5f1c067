"""A game: how one is begun, kept and copied."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from os import PathLike
from typing import TYPE_CHECKING, Any, ClassVar, Self

from rulesengine.core import Action, Box, PasoError, Settings, shown
from rulesengine.core.changes import clone
from rulesengine.core.errors import check_type, errors_in
from rulesengine.core.options import OptionValue
from rulesengine.core.referee import Referee
from rulesengine.core.registry import REGISTRY, by_name, find_box
from rulesengine.core.settings import USUAL_BOT, Bots, Players, chosen_language
from rulesengine.core.soundness import Soundness
from rulesengine.core.state import S
from rulesengine.core.timeline import Timeline
from rulesengine.files.components import box_with
from rulesengine.files.formats import Source
from rulesengine.files.saves import read_save, write_game, write_head
from rulesengine.files.writing import write_atomically
from rulesengine.game.moving import Moving
from rulesengine.game.tutor import FIRST_SEAT_IS_YOURS, Tutor

if TYPE_CHECKING:
    from rulesengine.teaching.advice import Forecast, Hint

_NOT_PICKLED = ("box", "_referee", "_watchers")


class Game(Moving[S]):
    """One game, which moves an entry at a time, forwards or back.

    `players` is a number or a list of names. `bots` is the bot for every seat, by name or as a
    function, or a list with None where a person sits. `components` is a file of your own pieces.
    A `followed` game is played at a real table, and waits for every roll and draw. Any other
    keyword is an option of the game: `mode="easy"`, or a house rule such as `steps=5`. `lang`
    is "es", "en" or "both".

    `Game.situation` begins at a position of your own, and `Game.example` where a rule applies.
    """

    painter: ClassVar[Callable[["Game"], str | None] | None] = None  # `widgets` sets it
    _tutor: ClassVar[Tutor]  # `rulesengine` sets it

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
        self.lang = chosen_language(lang)
        with errors_in(self.lang):
            box = box_with(game, components)
            check_type(followed, bool, "bool")
            bots = None if followed and bots == USUAL_BOT else bots
            settings = replace(Settings.check(box, players, seed, bots, options), followed=followed)
        self._begin(settings)

    @classmethod
    def situation(
        cls,
        game: str | Box[S],
        phase: str | None = None,
        players: Sequence[Mapping[str, Any] | str] | int | None = None,
        *,
        dice: Sequence[int] = (),
        draws: Sequence[str] | str = (),
        seed: int | None = 1,
        bots: Bots = FIRST_SEAT_IS_YOURS,
        lang: str | None = None,
        components: Source | None = None,
        **fields: Any,
    ) -> "Game[S]":
        """A game at a position of your own, in which `phase` comes next.

        `players` has a dict for each seat; those that are left out are filled. Seat 0 is a person
        unless `bots` says otherwise. `dice` and `draws` are the first rolls and the first draws,
        whoever makes them, and the seed supplies the rest. Any other keyword is an option or a
        field. What the position already causes happens first.

        Panic: marker, pile; a player's name, hand, head, left-arm, right-arm, left-leg, right-leg,
        motors_off, swapped, resting. Zombies!!!: tiles, pile, zombies, dogs, infected, counters,
        deck, walked; a player's name, square, lives, bullets, hand, items, stride, vehicle.

        >>> ana = {"lives": 1, "bullets": 0}
        >>> game = Game.situation("zombies", players=[ana], zombies=[(0, 0)], dice=[2])
        >>> game.end().ask.options
        [('lose-life',)]
        >>> game = Game.situation("panic", "dice", [{"left-leg": 3, "swapped": 1}], dice=[4])
        >>> game.next().next().entry.rule
        'panic.amputation'
        """
        lang = chosen_language(lang)
        fields = {"players": players, "dice": dice, "draws": draws} | fields
        fields |= {} if phase is None else {"phase": phase}
        with errors_in(lang):
            made = cls._tutor.situation(box_with(game, components), fields, seed, bots)
        made.lang, made._warns_of_draws = lang, True
        return made

    @classmethod
    def example(cls, rule_id: str, lang: str | None = None, **house_rules: int) -> "Game":
        """A game whose current entry applies a rule. It can be stepped back, and played on.

        It is a moment from a lesson, with a person in seat 0. `look_up` finds a rule's id.
        If none of the rule's scenes works under the `house_rules`, it warns and has the usual ones.

        >>> game = Game.example("panic.amputation", lang="en")
        >>> game.entry.rule, game.back().entry.rule
        ('panic.amputation', 'panic.roll')
        """
        lang = chosen_language(lang)
        with errors_in(lang):
            made = cls._tutor.example(rule_id, house_rules, lang)
        made.lang = lang
        return made

    def from_position(self, state: S) -> Self:
        """A new game with these settings, from a position. What that causes happens first."""
        kind = type(self._timeline.state)
        with errors_in(self.lang):
            if type(state) is not kind:
                raise PasoError("error-type", value=shown(state), wanted=kind.__name__)
            start = clone(state)
            if self.box.house_rules:  # the position may come from a game with others
                start.house_rules = self.box.house_rules  # type: ignore[attr-defined]
            if flaw := Soundness(self.settings, self.settings.ruleset()).flaw_in(start):
                raise PasoError("error-position", part=flaw)
        if start.agenda:
            self.box.queue_consequences(start)
        return self._twin(Timeline(start))

    # Help with the choice that waits. Without one, each raises a PasoError.

    def hint(self, lang: str | None = None) -> "Hint":
        """What the careful bot would do at the waiting choice, knowing only what that seat knows.

        It prints as advice with its reason, and `answer` takes its `action`.

        >>> game = Game.situation("panic", players=[{"hand": "red red blue blue clock"}]).end()
        >>> game.hint("en")
        For Ana: Swap a clock. ...
        >>> game.answer(game.hint().action).entry.answers
        (('swap', 'clock'),)
        """
        lang = self._language(lang)
        with errors_in(lang):
            return self._tutor.hint(self, lang)

    def odds(self, action: Action | None = None, lang: str | None = None) -> "Forecast":
        """The odds at the waiting choice, or those of one `action`, as that seat can know them.

        It prints as words. It is a list with a case for each way to go on, and a case has its
        `action` and its `exact` fractions by name. It is empty for a choice that has no odds.

        >>> game = Game.situation("zombies", players=[{"lives": 1, "bullets": 0}])
        >>> game.odds(lang="en")
        If you fought a zombie now
          Winning the fight: 1 in 2
        ...
        >>> game.odds()[0].exact["win"]
        Fraction(1, 2)
        """
        lang = self._language(lang)
        with errors_in(lang):
            return self._tutor.odds(self, action, lang)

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
        lang = chosen_language(lang)
        with errors_in(lang):
            games = REGISTRY if game is None else {find_box(game).name: find_box(game)}
            return load_among(games, source, lang)

    def __copy__(self) -> Self:
        return self._twin(copy(self._timeline))

    def __deepcopy__(self, memo: object) -> Self:
        return self.__copy__()

    def __getstate__(self) -> dict[str, Any]:
        """For pickle. Watchers stay behind, and the rules are put together again on arrival."""
        kept = {name: each for name, each in vars(self).items() if name not in _NOT_PICKLED}
        named: Any = None if self.box.name in REGISTRY else by_name(self.box, in_main=True)
        return kept | {"settings": replace(self.settings, box=named or self.box)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._begin(self.settings, self._timeline)

    def _twin(self, timeline: Timeline[S]) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _timeline=timeline, _watchers=[], _warns_of_draws=False)
        return twin

    def _repr_svg_(self) -> str | None:
        return Game.painter(self) if Game.painter else None


def game_of(settings: Settings, lang: str | None, timeline: Timeline[Any] | None = None) -> Game:
    game = object.__new__(Game)
    game.lang = lang
    game._begin(settings, timeline)
    return game


def box_of(game: object) -> Box[Any]:
    """That of a name, a `Box` or a `Game`."""
    return game.box if isinstance(game, Game) else find_box(game)


def load_among(games: Mapping[str, Box[Any]], source: Source, lang: str | None = None) -> Game:
    """A save of any of these games."""
    settings, timeline = read_save(source, games)
    opened = game_of(settings, lang, timeline)
    opened._warns_of_draws = bool(settings.draws)
    return opened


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
