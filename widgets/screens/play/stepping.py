"""Stepping through a game. In a notebook, all the views of one game share this.

A person's choice is a moment of its own, between two entries: Next leads from the first entry to
the question, so that nobody has to read what a bot did and think about their own move at once.
"""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from rulesengine import Game
from rulesengine.core import Choice
from rulesengine.core.rules import Fact
from widgets.games import view_for
from widgets.screens.play.choosing import Choosing
from widgets.screens.play.coach import Coach
from widgets.screens.play.following import Following
from widgets.screens.play.log import Log
from widgets.screens.play.moves import ChoosingState
from widgets.screens.play.novelty import Novelty
from widgets.ui import Navigator, Regions, Words, action
from widgets.ui.files import Download
from widgets.ui.game_view import Scene, entry_on_show, persons_ask

_SPEEDS = (1, 2, 4)
_PAUSE_MS, _MS_PER_LETTER = 800, 16


@dataclass
class PlayState:
    choosing: ChoosingState = field(default_factory=ChoosingState)
    auto: bool = False
    speed: int = _SPEEDS[0]
    log_open: bool = False  # on a narrow screen, the log takes the board's place
    coach: Coach | None = None


class DrawnBoard(NamedTuple):
    scene: Scene
    words: Words
    regions: Regions


class Stepping:
    """A step need not be `fresh`: five presses of Next are five steps, on whichever frames."""

    def __init__(
        self,
        nav: Navigator,
        game: Game,
        state: PlayState,
        arrived: Callable[["Stepping"], None] = lambda stepping: None,
    ) -> None:
        self.game, self.state, self.view, self._arrived = game, state, view_for(game.box), arrived
        self.log, self.novelty = Log(game), Novelty(game)
        self.drawn_ahead: DrawnBoard | None = None  # the next step's
        self.straight_on = False  # from a person's move to their next question, with no Next
        kind = Following if game.settings.followed else Choosing
        self.choosing = kind(nav, game, state.choosing, lambda: self._arrive(self.straight_on))
        self.upcoming = persons_ask(game)
        if not self.choosing.resume(self.upcoming):
            self._arrive(self.choosing.now.asking)
        game.watch(self._game_moved)

    def _game_moved(self) -> None:
        self.upcoming = persons_ask(self.game)  # this runs rules, so only once a move
        self.state.auto &= not self.game.over
        self._arrive()

    def _arrive(self, asking: bool = True) -> None:
        self.choosing.arrive(self.upcoming, asking)
        if self.state.coach and self.choosing.question:
            self.state.coach.note(self.choosing.question, self.game.cursor)
        self._arrived(self)

    def show_the_entry(self) -> None:
        self._arrive(asking=False)

    def board(self, scene: Scene, words: Words) -> DrawnBoard:
        ahead = self.drawn_ahead
        if ahead and (ahead.scene, ahead.words) == (scene, words):
            return ahead
        return DrawnBoard(scene, words, self.view.board(scene, words))

    @action("download")
    def _save(self) -> None:
        self.choosing.nav.store.download(Download.of(self.game))

    @property
    def waits(self) -> bool:
        """Whether nothing can happen until a person chooses."""
        return self.choosing.ask is not None and self.game.cursor == len(self.game.entries)

    @property
    def can_skip(self) -> bool:
        """Not past a question, unless it comes in a bot's turn and suggests its own answer."""
        if self.game.over or self.choosing.aiming:
            return False
        if not self.waits:
            return True
        bots_turn = self.game.state.active not in self.game.settings.people
        return bots_turn and isinstance(self.upcoming, Choice) and bool(self.upcoming.suggestion)

    @action("next")
    def _next(self) -> None:
        if self.choosing.aiming:
            return
        if self.choosing.ask is None and self.upcoming:
            self._arrive()
        elif not self.waits:
            self.game.next()
            self._arrive(asking=False)

    @action("back")
    def _back(self) -> None:
        self.state.auto = False
        if self.choosing.ask:
            self._arrive(asking=False)
        else:
            self.game.back()

    @action("next-phase")
    def _next_phase(self) -> None:
        if self._coach_stops(Game.next_phase):
            return
        before = self.game.state
        after = self.game.next_phase().state
        self._arrive(asking=(before.round, before.phase) == (after.round, after.phase))

    @action("my-turn")
    def _skip_to_my_turn(self) -> None:
        """Nothing of a person's own turn is skipped: there, it is one step."""
        game, people = self.game, self.game.settings.people
        if not (game.box.has_turns and people and self.can_skip):
            return
        before = game.cursor, self.choosing.ask
        self._next()
        if game.state.active in people or (
            self.news and before != (game.cursor, self.choosing.ask)
        ):
            return
        if not self._coach_stops(lambda ahead: ahead.next_turn(*people)):
            self._arrive(asking=game.next_turn(*people).state.active not in people)

    @action("end")
    def _end(self) -> None:
        if not self._coach_stops(Game.end):
            self.game.end()
            self._arrive()

    def _coach_stops(self, leap: Callable[[Game], Game]) -> bool:
        coach = self.state.coach
        stops = coach is not None and coach.stop_short(self.game, leap(copy(self.game)))
        if stops:
            self._arrive(asking=False)
        return stops

    @property
    def news(self) -> list[Fact]:
        """What the coach has to say now."""
        coach = None if self.choosing.aiming else self.state.coach
        return coach.news(self.game, self.choosing.question) if coach else []

    @action("coach-off")
    def _dismiss_coach(self) -> None:
        self.state.coach = None

    @action("go", "start")
    def _go(self, cursor: int = 0) -> None:
        if cursor >= 0:
            self.state.auto = False
            self.game.go(min(cursor, len(self.game.entries)))
            self._arrive(asking=False)

    @action("auto")
    def _toggle_auto(self) -> None:
        self.state.auto = not (self.state.auto or self.game.over)
        if self.state.auto:
            self._next()

    @action("wake", fresh=True)
    def _wake(self) -> None:
        if self.state.auto and not self.choosing.busy:
            self._next()

    @action("speed")
    def _change_speed(self) -> None:
        self.state.speed = _SPEEDS[(_SPEEDS.index(self.state.speed) + 1) % len(_SPEEDS)]

    @action("log")
    def _toggle_log(self) -> None:
        self.state.log_open = not self.state.log_open

    def wake_in(self) -> int | None:
        """Auto-play leaves time to read, and waits for a person's choice."""
        if not self.state.auto or self.waits or self.choosing.busy:
            return None
        entry = entry_on_show(self.game)
        text = self.game.explain(entry, "en")
        if entry and self.novelty.is_familiar():
            text = self.game.box.text.say_all("en", filter(None, [entry.message, entry.reason]))
        text += "".join(self.game.box.fact_text("en", fact) for fact in self.news)
        return (_PAUSE_MS + _MS_PER_LETTER * len(text)) // self.state.speed
