"""Where a game stands: all that can be read of it without moving it."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, NamedTuple

from rulesengine.core import Action, Ask, Box, Choice, Entry, Settings, Task
from rulesengine.core.changes import clone
from rulesengine.core.errors import check_type, errors_in
from rulesengine.core.referee import Referee
from rulesengine.core.settings import chosen_language, whole_number
from rulesengine.core.state import S
from rulesengine.core.text import in_each, legible
from rulesengine.core.timeline import Timeline
from rulesengine.game.results import Row, Rows


class View(NamedTuple):
    """A game as one seat may know it."""

    state: Any
    entries: list[Entry]
    options: list[Action]


class Standing(Generic[S]):
    lang: str | None

    def _begin(self, settings: Settings, timeline: Timeline[S] | None = None) -> None:
        self.settings = settings
        self.box: Box[S] = settings.box
        self._referee = Referee(settings)
        self._timeline = timeline or Timeline(self.box.start(settings.names))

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
            check_type(entry, Entry | None, "Entry")
        return in_each(self._language(lang), partial(self._explain, entry or self.entry))

    def _explain(self, entry: Entry | None, lang: str) -> str:
        key, args = (entry.message.key, entry.message.args) if entry else ("opening", {})
        sentences = [self.box.text.say(lang, part, **args) for part in (key, f"{key}.why")]
        if entry and entry.reason:
            sentences.append(self.box.text.say(lang, entry.reason.key, **entry.reason.args))
        return " ".join(filter(None, sentences))

    def rows(self, lang: str | None = None) -> Rows:
        """A flat dict for each entry up to the cursor, as `pandas.DataFrame` takes them.

        The keys are entry (its cursor), round, phase, turn (whose it is), player (who it is about),
        rule, also (further rules), event, die (the first that it rolled), answers and sentence.
        Like `explain`, it holds every secret.

        >>> row = Game.situation("panic", "dice", dice=[4]).next().rows("en")[0]
        >>> row["player"], row["rule"], row["die"], row["sentence"]
        ('Ana', 'panic.roll', 4, 'Ana rolls a 4. ...')
        """
        lang = self._language(lang)
        return Rows((self._row(cursor, lang) for cursor in range(1, self.cursor + 1)), lang)

    def _row(self, cursor: int, lang: str | None) -> Row:
        entry, names = self.entries[cursor - 1], self.settings.names
        return {
            "entry": cursor,
            "round": entry.round,
            "phase": entry.phase,
            "turn": None if entry.active is None else names[entry.active],
            "player": None if entry.seat is None else names[entry.seat],
            "rule": entry.rule,
            "also": " ".join(entry.also),
            "event": entry.message.key,
            "die": next((each for each in entry.answers if isinstance(each, int)), None),
            "answers": ", ".join(map(str, entry.answers)),
            "sentence": in_each(lang, partial(self._explain, entry), " / "),
        }

    def __repr__(self) -> str:
        return legible(self.describe())

    def describe(self, lang: str | None = None) -> str:
        """Which game this is, where it stands and what has just happened."""
        return in_each(self._language(lang), self._describe)

    def _describe(self, lang: str) -> str:
        state, say = self._timeline.state, self.box.text.say
        phase = say(lang, f"phase-{state.phase}")
        place = say(lang, "game-place", title=self.box.title(lang), round=state.round, phase=phase)
        entry = self.entry and self.entry.seen_from(self.settings.usual_viewer)
        return f"{place}\n{self._explain(entry, lang)}"

    def _language(self, lang: str | None) -> str | None:
        with errors_in(self.lang):
            return chosen_language(lang or self.lang)

    def _check_seat(self, seat: int) -> None:
        with errors_in(self.lang):
            whole_number("seat", seat, 0, len(self.settings.names) - 1)
