"""A game on the screen, and stepping through it.

A person's choice is a moment of its own, between two entries: Next leads from the first entry to
the question, so that nobody has to read what a bot did and think about their own move at once.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rulesengine import Game
from rulesengine.core import Choice
from widgets.games import view_for
from widgets.screens.play import panels
from widgets.screens.play.choosing import Choosing
from widgets.screens.play.controls import Controls, controls, following_controls
from widgets.screens.play.following import Following
from widgets.screens.play.log import Log
from widgets.screens.play.moves import ChoosingState
from widgets.screens.play.novelty import Novelty
from widgets.ui import (
    Markup,
    Navigator,
    Regions,
    Screen,
    Words,
    action,
    button,
    classes,
    el,
    icon,
    slot,
)
from widgets.ui.files import Download
from widgets.ui.game_view import entry_on_show, persons_ask

_SPEEDS = (1, 2, 4)
_PAUSE_MS, _MS_PER_LETTER = 800, 16


@dataclass
class PlayState:
    choosing: ChoosingState = field(default_factory=ChoosingState)
    auto: bool = False
    speed: int = _SPEEDS[0]
    log_open: bool = False  # on a narrow screen, the log takes the board's place


class PlayScreen(Screen):
    """Stepping need not be `fresh`: five presses of Next are five steps, on whichever frames."""

    state: PlayState
    game: Game
    can_restart = can_leave = False

    def __init__(self, nav: Navigator, game: Game, state: PlayState | None = None) -> None:
        super().__init__(nav, view_for(game.box), state or PlayState())
        self.game, self._log, self._novelty = game, Log(game), Novelty(game)
        kind = Following if game.settings.followed else Choosing
        self._choosing = kind(nav, game, self.state.choosing, lambda: self._arrive(asking=False))
        self._upcoming = persons_ask(game)
        if not self._choosing.resume(self._upcoming):
            self._arrive(self._choosing.now.asking)
        game.watch(self._game_moved)

    def _game_moved(self) -> None:
        self._upcoming = persons_ask(self.game)  # this runs rules, so only once a move
        self.state.auto &= not self.game.over
        self._arrive()

    def _arrive(self, asking: bool = True) -> None:
        self._choosing.arrive(self._upcoming, asking)

    def owners(self) -> Iterable[object]:
        return self, self._choosing

    def hidden(self) -> None:
        self._choosing.cover()

    @action("download")
    def _save(self) -> None:
        self.nav.store.download(Download.of(self.game))

    # Stepping

    @property
    def _waits(self) -> bool:
        """Whether nothing can happen until a person chooses."""
        return self._choosing.ask is not None and self.game.cursor == len(self.game.entries)

    @property
    def _can_skip(self) -> bool:
        """Not past a question, unless it comes in a bot's turn and suggests its own answer."""
        if self.game.over or self._choosing.aiming:
            return False
        if not self._waits:
            return True
        bots_turn = self.game.state.active not in self.game.settings.people
        return bots_turn and isinstance(self._upcoming, Choice) and bool(self._upcoming.suggestion)

    @action("next")
    def _next(self) -> None:
        if self._choosing.aiming:
            return
        if self._choosing.ask is None and self._upcoming:
            self._arrive()
        elif not self._waits:
            self.game.next()
            self._arrive(asking=False)

    @action("back")
    def _back(self) -> None:
        self.state.auto = False
        if self._choosing.ask:
            self._arrive(asking=False)
        else:
            self.game.back()

    @action("next-phase")
    def _next_phase(self) -> None:
        before = self.game.state
        after = self.game.next_phase().state
        self._arrive(asking=(before.round, before.phase) == (after.round, after.phase))

    @action("my-turn")
    def _skip_to_my_turn(self) -> None:
        """Nothing of a person's own turn is skipped: there, it is one step."""
        game, people = self.game, self.game.settings.people
        if not (game.box.has_turns and people and self._can_skip):
            return
        self._next()
        if game.state.active not in people:
            self._arrive(asking=game.next_turn(*people).state.active not in people)

    @action("end")
    def _end(self) -> None:
        self.game.end()
        self._arrive()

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
        if self.state.auto and not self._choosing.busy:
            self._next()

    @action("speed")
    def _change_speed(self) -> None:
        self.state.speed = _SPEEDS[(_SPEEDS.index(self.state.speed) + 1) % len(_SPEEDS)]

    @action("log")
    def _toggle_log(self) -> None:
        self.state.log_open = not self.state.log_open

    def wake_in(self) -> int | None:
        """Auto-play leaves time to read, and waits for a person's choice."""
        if not self.state.auto or self._waits or self._choosing.busy:
            return None
        entry = entry_on_show(self.game)
        text = self.game.explain(entry, "en")
        if entry and self._novelty.is_familiar():
            text = self.game.box.text.say_all("en", filter(None, [entry.message, entry.reason]))
        return (_PAUSE_MS + _MS_PER_LETTER * len(text)) // self.state.speed

    # Drawing

    def dialog(self, words: Words) -> Markup | None:
        return self._choosing.dialog(words)

    def draw(self, words: Words) -> Regions:
        game, scene, notice = self.game, self._choosing.scene(), self._choosing.notice(words)
        followed = game.settings.followed
        has_own_turn = game.box.has_turns and game.settings.people and not followed
        now = Controls(
            at_start=game.cursor == 0,
            waits=self._waits or self._choosing.aiming,
            over=game.over,
            speed=self.state.speed if self.state.auto else None,
            can_skip=self._can_skip if has_own_turn else None,
            has_cards=self.view.hand is not None and not followed,
            has_corrections=game.box.correction is not None,
        )
        brief = self._novelty.is_familiar()
        said = self._choosing.prompt(scene, words) or panels.explanation(game, words, brief)
        talk = classes("talk", "scroll", refused=notice, asking=notice and self._choosing.ask)
        return {
            "page": self._layout(now, talk, words),
            "strip": panels.phase_strip(scene, words, self._choosing.ask),
            "notice": notice,
            "talk": panels.passed_phases(game, self.view, scene, words) + said,
            "ending": panels.ending(game, self.view, words, self.can_restart),
            "controls": self._controls(now, words),
            **self.view.board(scene, words),
            **self._log.draw(words),
        }

    def _controls(self, now: Controls, words: Words) -> Markup:
        if not self.game.settings.followed:
            return controls(now, words)
        can_undo = 0 < self.game.cursor == len(self.game.entries)
        return following_controls(now, can_undo, self.can_leave, words)

    def _layout(self, now: Controls, talk: str, words: Words) -> Markup:
        log_button = button(
            "log", icon("log"), aria_label=words.plain("log"), aria_pressed=self.state.log_open
        )
        style = classes(
            "play",
            with_log=self.state.log_open,
            with_cards=now.has_cards,
            with_turns=now.can_skip is not None,
            on_auto=now.speed,
            over=now.over,
            followed=self.game.settings.followed,
        )
        return el(
            "div",
            el("div", slot("strip", class_="strip"), log_button, class_="top"),
            el("div", slot("talk", aria_live="polite"), slot("notice"), class_=talk),
            panels.stage(words, slot("ending")),
            slot("controls", class_="controls"),
            slot("log", class_="log"),
            class_=style,
            data_key="play",
        )
