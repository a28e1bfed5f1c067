"""A game on the screen, and stepping through it.

A person's choice is a moment of its own, between two entries: Next leads from the first entry to
the question, so that nobody has to read what a bot did and think about their own move at once.
"""

from markupsafe import Markup

from rulesengine import Game
from rulesengine.core.asks import Choice
from widgets.games import view_for
from widgets.screens.play import panels
from widgets.screens.play.choosing import Choosing
from widgets.screens.play.controls import Controls, controls, following_controls
from widgets.screens.play.following import Following
from widgets.screens.play.log import Log
from widgets.screens.play.novelty import Novelty
from widgets.ui.game_view import entry_on_show, persons_ask
from widgets.ui.icons import icon
from widgets.ui.markup import Regions, button, classes, el, slot
from widgets.ui.screen import Handlers, Place, Request, Screen, is_count
from widgets.ui.words import Words

_SPEEDS = (1, 2, 4)
_PAUSE_MS, _MS_PER_LETTER = 800, 16


class PlayScreen(Screen):
    game: Game

    def __init__(self, game: Game, can_restart: bool = False, can_leave: bool = False) -> None:
        self.game, self.view = game, view_for(game.box)
        self._can_restart, self._can_leave = can_restart, can_leave
        self._auto, self._speed = False, _SPEEDS[0]
        self._log, self._novelty = Log(game), Novelty(game)
        self._log_open = False  # on a narrow screen, the log takes the board's place
        kind = Following if game.settings.followed else Choosing
        self._choosing = kind(game, self.view, None, lambda: self._arrive(asking=False))
        self._game_moved()
        game.watch(self._game_moved)

    def _game_moved(self) -> None:
        self._upcoming = persons_ask(self.game)  # this runs rules, so only once a move
        self._arrive()

    def _arrive(self, asking: bool = True) -> None:
        """Start afresh in a position: at its question, if it has one, or else at its entry."""
        self._choosing = self._choosing.at(self._upcoming if asking else None)

    def place(self) -> Place:
        return self._choosing.place() | {"moment": "question" if self._choosing.ask else "entry"}

    def return_to(self, place: Place) -> None:
        self._arrive(asking=place.get("moment") != "entry")
        self._choosing.return_to(place)

    def act(self, request: Request) -> None:
        # Five presses of Next are five steps, whichever frame each was made on.
        handlers: Handlers = {
            "start": lambda _: self._go("0"),
            "back": self._back,
            "next": self._next,
            "next-phase": self._next_phase,
            "my-turn": self._skip_to_my_turn,
            "end": self._end,
            "go": self._go,
            "auto": self._toggle_auto,
            "speed": self._change_speed,
            "log": self._toggle_log,
            **({} if request.stale else {"wake": self._wake}),
            **self._choosing.handlers(request.stale),
        }
        if handler := handlers.get(request.action):
            handler(request.value)
        self._auto &= not self.game.over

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

    def _next(self, _: str = "") -> None:
        if self._choosing.aiming:
            return
        if self._choosing.ask is None and self._upcoming:
            self._arrive()
        elif not self._waits:
            self.game.next()
            self._arrive(asking=False)

    def _back(self, _: str) -> None:
        self._auto = False
        if self._choosing.ask:
            self._arrive(asking=False)
        else:
            self.game.back()

    def _next_phase(self, _: str) -> None:
        before = self.game.state
        after = self.game.next_phase().state
        self._arrive(asking=(before.round, before.phase) == (after.round, after.phase))

    def _skip_to_my_turn(self, _: str) -> None:
        """Nothing of a person's own turn is skipped: there, it is one step."""
        game, people = self.game, self.game.settings.people
        if not (game.box.has_turns and people and self._can_skip):
            return
        self._next()
        if game.state.active not in people:
            self._arrive(asking=game.next_turn(*people).state.active not in people)

    def _end(self, _: str) -> None:
        self.game.end()
        self._arrive()

    def _go(self, cursor: str) -> None:
        if is_count(cursor):
            self._auto = False
            self.game.go(min(int(cursor), len(self.game.entries)))
            self._arrive(asking=False)

    def _toggle_auto(self, _: str) -> None:
        self._auto = not self._auto
        if self._auto:
            self._next()

    def _wake(self, _: str) -> None:
        if self._auto and not self._choosing.busy:
            self._next()

    def _change_speed(self, _: str) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]

    def _toggle_log(self, _: str) -> None:
        self._log_open = not self._log_open

    def wake_in(self) -> int | None:
        """Auto-play leaves time to read, and waits for a person's choice."""
        if not self._auto or self._waits or self._choosing.busy:
            return None
        entry = entry_on_show(self.game)
        text = self.game.explain(entry, "en")
        if entry and self._novelty.is_familiar():
            text = self.game.box.text.say_all("en", filter(None, [entry.message, entry.reason]))
        return (_PAUSE_MS + _MS_PER_LETTER * len(text)) // self._speed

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
            speed=self._speed if self._auto else None,
            can_skip=self._can_skip if has_own_turn else None,
            has_cards=self.view.hand is not None and not followed,
        )
        brief = self._novelty.is_familiar()
        talk = classes("talk", "scroll", refused=notice, asking=notice and self._choosing.ask)
        return {
            "page": self._layout(now, talk, words),
            "strip": panels.phase_strip(scene, words, self._choosing.ask),
            "notice": notice,
            "talk": self._choosing.prompt(scene, words) or panels.explanation(game, words, brief),
            "ending": panels.ending(game, self.view, words, self._can_restart),
            "controls": self._controls(now, words),
            **self.view.board(scene, words),
            **self._log.draw(words),
        }

    def _controls(self, now: Controls, words: Words) -> Markup:
        if not self.game.settings.followed:
            return controls(now, words)
        can_undo = 0 < self.game.cursor == len(self.game.entries)
        return following_controls(now, can_undo, self._can_leave, words)

    def _layout(self, now: Controls, talk: str, words: Words) -> Markup:
        log_button = button(
            "log", icon("log"), aria_label=words.plain("log"), aria_pressed=self._log_open
        )
        style = classes(
            "play",
            with_log=self._log_open,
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
