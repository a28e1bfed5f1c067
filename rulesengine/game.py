"""A game: its timeline, its cursor, and every way to move it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from os import PathLike
from typing import Any, ClassVar, Generic, NamedTuple, Self
from weakref import WeakMethod

from rulesengine.core import Action, Ask, Box, Choice, Entry, PasoError, Settings, Task, shown
from rulesengine.core.changes import clone
from rulesengine.core.errors import check_type, errors_in
from rulesengine.core.options import OptionValue
from rulesengine.core.referee import Referee
from rulesengine.core.registry import REGISTRY, find_box
from rulesengine.core.settings import USUAL_BOT, Bots, Players, check_language, whole_number
from rulesengine.core.soundness import Soundness
from rulesengine.core.state import S
from rulesengine.core.text import legible, system_language
from rulesengine.core.timeline import Timeline
from rulesengine.files.components import box_with
from rulesengine.files.formats import Source
from rulesengine.files.saves import read_save, write_game, write_head
from rulesengine.files.writing import write_atomically


class View(NamedTuple):
    """A game as one seat may know it."""

    state: Any
    entries: list[Entry]
    options: list[Action]


class Game(Generic[S]):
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

    def _begin(self, settings: Settings, timeline: Timeline[S]) -> None:
        self.settings = settings
        self.box: Box[S] = settings.box
        self._referee = Referee(settings)
        self._timeline = timeline
        self._watchers: list[WeakMethod[Callable[[], None]]] = []

    # Where the game stands

    @property
    def cursor(self) -> int:
        """How many entries have happened: 0 before the first."""
        return self._timeline.cursor

    @property
    def entries(self) -> Sequence[Entry]:
        """Every entry so far, those ahead of the cursor included."""
        return self._timeline.entries

    @property
    def entry(self) -> Entry | None:
        """What has just happened."""
        return self.entries[self.cursor - 1] if self.cursor else None

    @property
    def state(self) -> S:
        """A copy of the position. Edit it and pass it to `from_position` to play on from there."""
        return clone(self._timeline.state)

    @property
    def previous_state(self) -> S:
        """The position before the current entry."""
        return self._timeline.state_at(max(self.cursor - 1, 0))

    @property
    def over(self) -> bool:
        return not self._timeline.state.agenda

    @property
    def endings(self) -> dict[str, str]:
        """How the game has ended so far for each player, by name."""
        state = self._timeline.state
        return {state.names[seat]: ending for seat, ending in sorted(state.endings.items())}

    @property
    def ask(self) -> Ask | None:
        """The roll, draw or choice that comes next, whoever is to answer it."""
        return self.ask_after()

    def ask_after(self, *answers: object) -> Ask | None:
        """What the next entry still needs once it has these answers. None if they are enough."""
        with errors_in(self.lang):
            return self._referee.next_ask(self._timeline.state, answers)

    def any_time(self, seat: int, *, early: bool = False) -> Choice | None:
        """What a seat may `interrupt` with right now. None in a game that has no such actions."""
        self._check_seat(seat)
        if self.box.any_time is None or self.over:
            return None
        return self._choice_in(self.box.any_time(seat), early)

    @property
    def corrections(self) -> Choice | None:
        """What `correct` can put right just now. None unless the game is followed."""
        task = self.box.correction if self.settings.followed and not self.over else None
        return self._choice_in(task) if task else None

    def _choice_in(self, task: Task, early: bool = False) -> Choice | None:
        ask = self._referee.next_ask(self._interrupted(early), (), task)
        return ask if isinstance(ask, Choice) else None

    def _interrupted(self, early: bool = False) -> S:
        """The position that an interruption finds. A set position is taken as it was set."""
        state = self._timeline.state
        return self._referee.in_the_waiting_phase(state) if self.cursor and not early else state

    def view(self, player: int | None) -> View:
        """The state, log and options as a seat (or, for None, an onlooker) may know them."""
        if player is not None:
            self._check_seat(player)
        state, ask = self.box.conceal(self.state, player), self.ask
        entries = [entry.seen_from(player) for entry in self.entries[: self.cursor]]
        options = ask.options if isinstance(ask, Choice) and ask.seat == player else []
        return View(state, entries, options)

    def explain(self, entry: Entry | None = None, lang: str | None = None) -> str:
        """What happened in an entry and why; by default, the current one."""
        with errors_in(self.lang):
            lang = check_language(lang or self.lang or system_language())
            check_type(entry, Entry | None, "Entry")
        entry = entry or self.entry
        key, args = (entry.message.key, entry.message.args) if entry else ("opening", {})
        sentences = [self.box.text.say(lang, part, **args) for part in (key, f"{key}.why")]
        if entry and entry.reason:
            sentences.append(self.box.text.say(lang, entry.reason.key, **entry.reason.args))
        return " ".join(filter(None, sentences))

    # Moving it. Each move stops early at the end, or where a person must choose.

    def next(self) -> Self:
        return self.go(self.cursor + 1)

    def back(self) -> Self:
        return self.go(max(self.cursor - 1, 0))

    def go(self, cursor: int) -> Self:
        """Move the cursor, playing on if it lies past the last entry."""
        with self._moving():
            whole_number("cursor", cursor, 0)
            self._timeline.seek(min(cursor, len(self.entries)))
            while self.cursor < cursor and self._step():
                pass
        return self

    def next_phase(self) -> Self:
        """Go to the first entry of the next phase."""
        here = (self._timeline.state.round, self._timeline.state.phase)
        return self._play_until(lambda entry: (entry.round, entry.phase) != here)

    def next_turn(self, *seats: int) -> Self:
        """Go to the first entry of the next turn, or of the next that is one of these seats'.

        A person who is asked something on the way, in a bot's turn, takes its suggestion if it
        has one. Where nobody has a turn of their own, it goes to the next round.
        """
        for seat in seats:
            self._check_seat(seat)
        now = (self._timeline.state.round, self._timeline.state.active)
        wanted = (None, *(seats or range(len(self.settings.names))))
        return self._play_until(
            lambda entry: entry.active in wanted and (entry.round, entry.active) != now,
            self._take_suggestion,
        )

    def until(self, target: str) -> Self:
        """Go on to the next entry that belongs to a phase, or that applies a rule (by its id)."""
        if not isinstance(target, str) or target not in (*self.box.phases, *self.box.rules):
            valid = ", ".join(self.box.phases)
            with errors_in(self.lang):
                raise PasoError("error-target", value=shown(target), valid=valid)
        return self._play_until(lambda entry: entry.phase == target or entry.cites(target))

    def end(self) -> Self:
        return self._play_until(lambda entry: False)

    def answer(self, answer: object, *further: object) -> Self:
        """Answer what is asked: one of `ask.options`, be it an action or a roll.

        `further` answers are for an entry that takes several, such as a draw of three tokens.
        In the past, a different answer starts a new line of play and drops the old one.
        """
        with self._moving():
            self._step([answer, *further])
        return self

    def interrupt(self, seat: int, action: Action, *further: object, early: bool = False) -> Self:
        """Act out of turn, in a game that allows it. What was waiting is then asked afresh.

        `further` answers are for what the action sets off, such as a die that is rolled again.
        It happens in the phase of the question that waits or, if `early`, in the current entry's.
        """
        with self._moving():
            self._check_seat(seat)
            if self.box.any_time is None or self.over:
                raise PasoError("error-not-asked", value=shown(action))
            self._step([action, *further], self.box.any_time(seat), start=self._interrupted(early))
        return self

    def correct(self, action: Action) -> Self:
        """Make a followed game match the real table. It is an entry like any other."""
        with self._moving():
            if self.corrections is None or self.box.correction is None:
                raise PasoError("error-no-corrections")
            self._step([action], self.box.correction, start=self._interrupted())
        return self

    def undo(self) -> Self:
        """Go back one entry and forget it, with any that came after."""
        with self._moving():
            self._timeline.seek(max(self.cursor - 1, 0))
            self._timeline.forget()
        return self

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

    def watch(self, method: Callable[[], None]) -> None:
        """Call a bound method after every move, for as long as its object lives."""
        self._watchers.append(WeakMethod(method))

    def _check_seat(self, seat: int) -> None:
        with errors_in(self.lang):
            whole_number("seat", seat, 0, len(self.settings.names) - 1)

    def _step(self, answers: Sequence[object] = (), *first: Task, start: S | None = None) -> bool:
        """Run the rules for one entry, if they can go on."""
        result = self._referee.run(self._timeline.state, answers, *first, start=start)
        if result:
            self._timeline.record(*result)
        return result is not None

    def _take_suggestion(self) -> bool:
        ask = self.ask
        if isinstance(ask, Choice) and self._timeline.state.active not in self.settings.people:
            return ask.suggestion is not None and self._step([ask.suggestion])
        return False

    def _play_until(
        self, reached: Callable[[Entry], bool], unblock: Callable[[], bool] = lambda: False
    ) -> Self:
        with self._moving():
            known = range(self.cursor + 1, len(self.entries) + 1)
            found = next((at for at in known if reached(self.entries[at - 1])), None)
            self._timeline.seek(found or len(self.entries))
            while not found and (self._step() or unblock()) and not reached(self.entries[-1]):
                pass
        return self

    @contextmanager
    def _moving(self) -> Iterator[None]:
        cursor = self.cursor
        try:
            with errors_in(self.lang):
                yield
        finally:
            if self.cursor != cursor:
                self._watchers = [watcher for watcher in self._watchers if watcher()]
                for method in filter(None, [watcher() for watcher in self._watchers]):
                    method()

    # Showing it

    def __repr__(self) -> str:
        return legible(self.describe(self.lang or system_language()))

    def describe(self, lang: str) -> str:
        """Which game this is, where it stands and what has just happened."""
        lang, state, say = check_language(lang), self._timeline.state, self.box.text.say
        phase = say(lang, f"phase-{state.phase}")
        place = say(lang, "game-place", title=self.box.title(lang), round=state.round, phase=phase)
        entry = self.entry and self.entry.seen_from(self.settings.usual_viewer)
        return f"{place}\n{self.explain(entry, lang)}"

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
