"""A game on the screen: stepping through it, and making its choices by touch.

A person's choice is a moment of its own, between two entries: Next leads from the first entry to
the question, so that nobody has to read what a bot did and think about their own move at once.
"""

from markupsafe import Markup

from rulesengine import Game
from rulesengine.core.asks import Action
from rulesengine.core.messages import Refusal
from widgets.art import Scene, persons_choice
from widgets.games import art_of
from widgets.markup import Parts, button, classes, el, slot
from widgets.screens import panels
from widgets.screens.icons import icon
from widgets.screens.log import log
from widgets.screens.notices import new_line_warning, notice
from widgets.screens.page import Handlers, Page, Request, is_count
from widgets.screens.rules import rule_chips
from widgets.words import Words

_SPEEDS = (1, 2, 4)
_PAUSE_MS, _MS_PER_LETTER = 800, 16


class PlayPage(Page):
    game: Game

    def __init__(self, game: Game, can_restart: bool = False) -> None:
        self.game, self.art = game, art_of(game.box.name)
        self._can_restart = can_restart
        self._auto, self._speed = False, _SPEEDS[0]
        self._log_open = False  # on a narrow screen, the log takes the board's place
        self._game_moved()
        game.watch(self._game_moved)

    def _game_moved(self) -> None:
        self._upcoming = persons_choice(self.game)  # this runs rules, so only once a move
        self._arrive()

    def _arrive(self, asking: bool = True) -> None:
        """Start afresh in a position: at its question, if it has one, or else at its entry."""
        self._choice = self._upcoming if asking else None
        self._picked: tuple[str, ...] = ()
        self._refusal: Refusal | None = None
        self._unconfirmed: Action | None = None  # it would start a new line of play

    def act(self, request: Request) -> None:
        # Five presses of Next are five steps, whichever frame each was made on.
        moves: Handlers = {
            "start": lambda _: self._go("0"),
            "back": self._back,
            "next": self._next,
            "next-phase": self._next_phase,
            "end": self._end,
            "go": self._go,
            "auto": self._toggle_auto,
            "speed": self._change_speed,
            "log": self._toggle_log,
            "keep-line": lambda _: self._arrive(),
        }
        # These mean something only in the position in which they were made.
        choices: Handlers = {
            "touch": self._touch,
            "choose": self._choose,
            "new-line": self._start_new_line,
            "wake": self._wake,
        }
        if handler := (moves if request.stale else moves | choices).get(request.action):
            handler(request.value)
        self._auto &= not self.game.over

    # Stepping

    @property
    def _waits(self) -> bool:
        """Whether nothing can happen until a person chooses."""
        return self._choice is not None and self.game.cursor == len(self.game.entries)

    def _next(self, _: str = "") -> None:
        if self._choice is None and self._upcoming:
            self._arrive()
        elif not self._waits:
            self.game.next()
            self._arrive(asking=False)

    def _back(self, _: str) -> None:
        self._auto = False
        if self._choice:
            self._arrive(asking=False)
        else:
            self.game.back()

    def _next_phase(self, _: str) -> None:
        before = self.game.state
        after = self.game.next_phase().state
        self._arrive(asking=(before.round, before.phase) == (after.round, after.phase))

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
        if self._auto:
            self._next()

    def _change_speed(self, _: str) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]

    def _toggle_log(self, _: str) -> None:
        self._log_open = not self._log_open

    def wake_in(self) -> int | None:
        """Auto-play leaves time to read, and waits for a person's choice."""
        if not self._auto or self._waits or self._unconfirmed:
            return None
        return (_PAUSE_MS + _MS_PER_LETTER * len(self.game.explain(lang="en"))) // self._speed

    # Choosing

    def _touch(self, piece: str) -> None:
        rule = self.art.piece_rule(piece, self.game.settings.options)
        if rule is None:
            return
        if self._choice is None:
            self._refusal = Refusal(rule, "touch-over" if self.game.over else "touch-nothing")
            return
        action, picked = self.art.touch(self._scene(), self._choice, piece)
        self._refusal = self._choice.why_not(action)
        if self._refusal:
            return
        if picked is None:
            self._answer(self._choice.tidy(action))
        else:
            self._picked = picked

    def _choose(self, index: str) -> None:
        if self._choice is None or not is_count(index):
            return
        buttons = self.art.buttons(self._scene(), self._choice)
        if int(index) < len(buttons):
            _, action = buttons[int(index)]
            self._answer(self._choice.tidy(action))

    def _answer(self, action: Action) -> None:
        game = self.game
        if self._waits:
            game.answer(action)
        elif game.entries[game.cursor].answers[0] == action:
            game.next()
        else:
            self._unconfirmed = action
            return
        self._arrive(asking=False)

    def _start_new_line(self, _: str) -> None:
        if self._unconfirmed is not None:
            self.game.answer(self._unconfirmed)
            self._arrive(asking=False)

    # Drawing

    def _scene(self) -> Scene:
        return Scene.of(self.game, self._choice, self._picked)

    def dialog(self, words: Words) -> Markup | None:
        if self._unconfirmed is None:
            return None
        return new_line_warning(words, len(self.game.entries) - self.game.cursor)

    def draw(self, words: Words) -> Parts:
        game, scene = self.game, self._scene()
        log_button = button(
            "log", icon("log"), aria_label=words.plain("log"), aria_pressed=self._log_open
        )
        page = el(
            "div",
            el("div", slot("strip", class_="strip"), log_button, class_="top"),
            el("div", slot("talk", aria_live="polite"), slot("notice"), class_="talk scroll"),
            el("div", slot("ending"), slot("board", class_="board"), class_="stage scroll"),
            slot("controls", class_="controls"),
            slot("log", class_="log"),
            class_=classes("play", with_log=self._log_open, over=game.over),
            data_key="play",
        )
        now = scene.choice or scene.state  # a choice may already belong to the next phase
        speed = self._speed if self._auto else None
        return {
            "page": page,
            "strip": panels.phase_strip(game.box.phases, now.round, now.phase, words),
            "notice": self._notice(words),
            "talk": panels.prompt(game, self.art, scene, words) or panels.explanation(game, words),
            "ending": panels.ending(game, self.art, words, self._can_restart),
            "controls": panels.controls(game.cursor == 0, self._waits, game.over, speed, words),
            **self.art.board(scene, words),
            **log(game, words),
        }

    def _notice(self, words: Words) -> Markup:
        if not (refusal := self._refusal):
            return Markup()
        return notice(
            el("p", words(refusal.key, **refusal.args), class_="prose"),
            rule_chips(self.game.box, words, refusal.rule),
            data_refusal=refusal.rule,
            data_follow=True,
        )
