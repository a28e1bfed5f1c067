"""Making a game's choices by touch: the question that it asks, and cards played at any time."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace

from rulesengine import Game
from rulesengine.core import Action, Ask, Choice, Refusal
from rulesengine.core.state import Viewer
from rulesengine.teaching.advice import Hint
from widgets.games import view_for
from widgets.screens.play.hands import hand_dialog
from widgets.screens.play.hints import hint_button, hint_panel
from widgets.screens.play.moves import ChoosingState, Move, Touched, make, replay
from widgets.screens.play.odds import odds_panel, odds_switch
from widgets.screens.play.question import covered_prompt, prompt
from widgets.ui import Markup, Navigator, Words, action, el, joined
from widgets.ui.game_view import Scene, Touch
from widgets.ui.navigator import Chose
from widgets.ui.notices import notice
from widgets.ui.rules import rule_chips


class Choosing:
    """`moved` is called after each move, and has to call `arrive`."""

    def __init__(
        self, nav: Navigator, game: Game, state: ChoosingState, moved: Callable[[], None]
    ) -> None:
        self.nav, self.game, self.state, self._moved = nav, game, state, moved
        self._view = view_for(game.box)
        self.refused: Callable[[Refusal], None] = lambda refusal: None  # of a whole answer
        if state.moves is not None and state.now.at:
            replay(game, state.moves, *state.now.at)

    @property
    def now(self) -> Touched:
        return self.state.now

    @property
    def _at(self) -> tuple[int, int]:
        return self.game.cursor, len(self.game.entries)

    def arrive(self, upcoming: Ask | None, asking: bool) -> None:
        """Start afresh in a position: at what a person is asked next, or else at its entry."""
        if self.now.unconfirmed:
            self.nav.close_dialogs()
        self.state.now = Touched(self._at, asking)
        self._take_up(upcoming)

    def resume(self, upcoming: Ask | None) -> bool:
        """Carry on with the moment in the state, unless it is another position's."""
        self._take_up(upcoming)
        return self.now.at == self._at

    def _take_up(self, upcoming: Ask | None) -> None:
        self._upcoming, self.ask = upcoming, upcoming if self.now.asking else None
        self._hint: Hint | None = None
        self.cover()

    @property
    def question(self) -> Choice | None:
        return self.ask if isinstance(self.ask, Choice) else None

    @property
    def busy(self) -> bool:
        """Whether someone is in the middle of something that auto-play must not cut short."""
        return self.now.hand is not None

    @property
    def aiming(self) -> bool:
        """Whether a card is on its way to a target, so that the board must be in view."""
        return bool(self.now.aim) and self._viewer == self.now.hand

    # Secrets. Who is looking is no part of the state, so that a reload covers them too.

    def cover(self) -> None:
        self._viewer: Viewer = self.game.settings.usual_viewer
        self._any_time: Choice | None = None

    @property
    def _covered(self) -> Choice | None:
        choice = self.question
        return choice if choice and choice.cover and self._viewer != choice.seat else None

    @property
    def _cards(self) -> Choice | None:
        """What can be done with the open hand, if its owner is looking."""
        if self.now.hand is None or self.now.hand != self._viewer:
            return None
        self._any_time = self._any_time or self.game.any_time(self.now.hand, early=not self.ask)
        return self._any_time

    @action("reveal", fresh=True)
    def _reveal(self) -> None:
        """A bot's hand is not for a rival to ask for."""
        seat = self._covered.seat if self.now.hand is None and self._covered else self.now.hand
        if seat in self.game.settings.people:
            self._viewer = seat

    @action("cards")
    def _open_hand(self, seat: int = -1) -> None:
        settings = self.game.settings
        if self.aiming and self._cards and seat != -1:  # a player's panel is then a target
            self._take(self._cards, self._view.touch(self.scene(), self._cards, f"panel {seat}"))
            return
        if seat == -1:
            likely = (self.question.seat if self.question else None, self.game.state.active)
            seats = settings.people or range(len(settings.names))
            seat = next((each for each in likely if each is not None and each in seats), seats[0])
        if self._view.hand and seat in range(len(settings.names)):
            if seat != self._viewer:
                self.cover()
            self.now.hand, self.now.aim, self.now.refusal = seat, (), ()

    @action("close-cards")
    def _close_hand(self) -> None:
        self.now.hand, self.now.aim, self.now.refusal = None, (), ()
        self.cover()

    # Answering

    @property
    def _on_the_board(self) -> Choice | None:
        if self.aiming:
            return self._cards
        return None if self._covered else self.question

    @action("touch", fresh=True)
    def _touch(self, piece: str) -> None:
        in_hand = self.now.hand is not None
        scene = self._hand_scene() if in_hand else self.scene()
        rule = self._view.piece_rule(scene, piece)
        if rule and scene.choice:
            self._take(scene.choice, self._view.touch(scene, scene.choice, piece))
        elif rule and not self._covered:
            self.refuse(Refusal(rule, "touch-over" if self.game.over else "touch-nothing"))

    @action("choose", fresh=True)
    def _press(self, index: int) -> None:
        if choice := self._on_the_board:
            buttons = self._view.guide(self.scene(), choice).buttons
            if index in range(len(buttons)):
                self._take(choice, buttons[index].touch)

    @action("hint", fresh=True)
    def _give_hint(self) -> None:
        if not self._view.is_plain and (choice := self.question) and choice is self._on_the_board:
            self.now.hinted, self.now.refusal = True, ()
            self.now.picked = self._view.preview(choice, self._hint_for(choice).action)[0]

    def _hint_for(self, choice: Choice) -> Hint:
        self._hint = self._hint or Hint.of(self.game, choice)
        return self._hint

    @action("odds")
    def _switch_odds(self) -> None:
        self.state.odds = not self.state.odds
        self.now.hinted &= not self.state.odds  # a phone has room for one of them

    def _take(self, choice: Choice, touch: Touch) -> None:
        now, asked = self.now, choice is self.question
        refusal = None if touch.action is None else choice.why_not(touch.action)
        now.hinted = False  # it speaks of what was on show
        self.refuse(refusal)
        if touch.picked is None:
            if refusal and asked:
                self.refused(refusal)
            elif touch.action is not None and not refusal:
                self._answer(choice, choice.tidy(touch.action))
        elif asked and (touch.sticks or not refusal):
            now.picked = touch.picked
        elif touch.sticks or not refusal:
            if now.aim and not touch.picked:  # everyone has been looking at the board
                self.cover()
            now.aim = touch.picked

    def refuse(self, refusal: Refusal | None) -> None:
        self.now.refusal = (refusal.rule, refusal.key, *refusal.args.items()) if refusal else ()

    def _answer(self, choice: Choice, action: Action) -> None:
        asked = choice is self.question
        self._try(("answer", action) if asked else ("interrupt", choice.seat, action, not self.ask))

    def _try(self, move: Move) -> None:
        cursor, entries = self._at
        if cursor < entries:
            make(trial := copy(self.game), *move)
            if trial.entry != self.game.entries[cursor]:
                self.now.unconfirmed = move
                self.nav.confirm(self._start_new_line, cancel="keep-line", count=entries - cursor)
                return
        self._make(move, is_new=cursor == entries)

    @action("new-line", confirmed=True)
    def _start_new_line(self) -> None:
        if self.now.unconfirmed:
            self._make(self.now.unconfirmed, is_new=True)

    def _make(self, move: Move, is_new: bool) -> None:
        cursor, moves = self.game.cursor, self.state.moves
        if is_new and moves is not None:
            moves[:] = [*(each for each in moves if each[0] < cursor), (cursor, *move)]
        make(self.game, *move)
        self.nav.report(Chose(self.game))
        self._moved()

    # Drawing

    def scene(self) -> Scene:
        """The board is for the whole table, so it never shows a hand that was asked for."""
        choice, viewer = self._on_the_board, self.game.settings.usual_viewer
        if choice is None:
            return Scene.of(self.game, viewer)
        scene = Scene.of(
            self.game, viewer, choice, self.now.aim if self.aiming else self.now.picked
        )
        if self.now.hinted and not self.aiming:
            advised = self._hint_for(choice).action
            return replace(scene, pointed=self._view.preview(choice, advised)[1], hinted=advised)
        return scene

    def _hand_scene(self) -> Scene:
        return Scene.of(self.game, self._viewer, self._cards, self.now.aim if self.aiming else ())

    def prompt(self, scene: Scene, words: Words, hints: bool = True) -> Markup:
        game, view, choice = self.game, self._view, scene.choice
        if choice is None and self._covered:
            return covered_prompt(game, self._covered, words)
        replaying = game.cursor < len(game.entries) and not self.aiming
        if self.aiming or view.is_plain or not (hints and choice):
            return prompt(game, view, scene, words, replaying)
        hint = hint_panel(self._hint_for(choice), words) if self.now.hinted else None
        odds, on = view.odds.get(choice.prompt.key), self.state.odds
        chips = joined(hint_button(words), odds_switch(on, words) if odds else None)
        figures = odds_panel(odds(scene, choice), words) if odds and on else None
        return prompt(game, view, scene, words, replaying, hint, chips, figures)

    def dialog(self, words: Words) -> Markup | None:
        if self.now.hand is None or self.aiming:
            return None
        why_not = self._why_not(words, chips=False) if self._viewer is not None else Markup()
        scene = self._hand_scene()
        return hand_dialog(self._view, scene, self.now.hand, self._viewer, why_not, words)

    def notice(self, words: Words) -> Markup:
        """A refusal may name a card, so it is covered along with its question or its hand."""
        unseen = not self.aiming and (self.now.hand is not None or self._covered)
        return Markup() if unseen else self._why_not(words, chips=True)

    def _why_not(self, words: Words, chips: bool) -> Markup:
        if not self.now.refusal:
            return Markup()
        rule, key, *args = self.now.refusal
        return notice(
            el("p", words(key, **dict(args)), class_="prose"),
            rule_chips(self.game.box, words, rule) if chips else None,
            data_refusal=rule,
            data_follow=True,
        )
