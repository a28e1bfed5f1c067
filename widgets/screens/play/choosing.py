"""Making a game's choices by touch: the question that it asks, and cards played at any time."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from typing import Self

from markupsafe import Markup

from rulesengine import Game
from rulesengine.core.asks import Action, Ask, Choice
from rulesengine.core.messages import Refusal
from rulesengine.core.state import Viewer
from widgets.screens.play.hands import Hands
from widgets.screens.play.hints import Hint, hint_button
from widgets.screens.play.odds import odds_panel, odds_switch
from widgets.screens.play.question import Question, covered_prompt, prompt
from widgets.ui.game_view import GameView, Scene, Touch
from widgets.ui.markup import el, joined
from widgets.ui.notices import confirmation, notice
from widgets.ui.rules import rule_chips
from widgets.ui.screen import Handlers, Place, is_count
from widgets.ui.words import Words

Move = Callable[[Game], object]


class Choosing:
    """All that has been touched in one moment of a game. The next moment starts with a new one."""

    def __init__(
        self, game: Game, view: GameView, ask: Ask | None, moved: Callable[[], None]
    ) -> None:
        self._game, self._view, self._moved = game, view, moved
        self.ask = ask
        self.question = Question(ask) if isinstance(ask, Choice) else None
        self._looking: Viewer = game.settings.usual_viewer  # who may see a secret question
        self._hands: Hands | None = None
        self._refusal: Refusal | None = None
        self.shows_odds = False
        self._hint: Hint | None = None
        self._unconfirmed: Move | None = None  # it would start a new line of play

    def at(self, ask: Ask | None) -> Self:
        """The one for another moment of the game."""
        other = type(self)(self._game, self._view, ask, self._moved)
        other.shows_odds = self.shows_odds
        return other

    def place(self) -> Place:
        return {"odds": "on" if self.shows_odds else ""}

    def return_to(self, place: Place) -> None:
        self.shows_odds = bool(place.get("odds"))

    @property
    def busy(self) -> bool:
        """Whether someone is in the middle of something that auto-play must not cut short."""
        return bool(self._hands or self._unconfirmed)

    @property
    def aiming(self) -> bool:
        return self._hands is not None and self._hands.aiming

    def handlers(self, stale: bool) -> Handlers:
        anywhere: Handlers = {
            "cards": self._open_hand,
            "close-cards": self._close_hand,
            "keep-line": self._keep_line,
            "odds": self._switch_odds,
        }
        # These mean something only in the position in which they were made.
        here: Handlers = {
            "touch": self._touch,
            "choose": self._press,
            "hint": self._give_hint,
            "reveal": self._reveal,
            "new-line": self._start_new_line,
        }
        return anywhere if stale else anywhere | here

    # Secrets

    @property
    def _covered(self) -> Choice | None:
        choice = self.question.choice if self.question else None
        return choice if choice and choice.cover and self._looking != choice.seat else None

    def _reveal(self, _: str) -> None:
        if self._hands:
            self._hands.reveal()
        elif choice := self._covered:
            self._looking = choice.seat

    def _open_hand(self, seat: str) -> None:
        settings = self._game.settings
        if self._view.hand is None or seat not in ("", *map(str, range(len(settings.names)))):
            return
        likely = (self.question.choice.seat if self.question else None, self._game.state.active)
        seats = settings.people or range(len(settings.names))
        usual = next((each for each in likely if each is not None and each in seats), seats[0])
        self._hands = Hands(self._game, self._view, int(seat) if seat else usual)
        self._refusal = None
        if self._hands.seat == self._looking:
            self._hands.reveal()
        else:
            self._looking = settings.usual_viewer

    def _close_hand(self, _: str) -> None:
        self._hands = self._refusal = None

    # Answering

    @property
    def _on_the_board(self) -> Question | None:
        if self._hands and self.aiming:
            return self._hands.question
        return None if self._covered else self.question

    def _touch(self, piece: str) -> None:
        scene = self._hands.scene() if self._hands else self.scene()
        question = self._hands.question if self._hands else self._on_the_board
        rule = self._view.piece_rule(scene, piece)
        if rule and question:
            self._take(question, self._view.touch(scene, question.choice, piece))
        elif rule and not self._covered:
            self._refusal = Refusal(rule, "touch-over" if self._game.over else "touch-nothing")

    def _press(self, index: str) -> None:
        if (question := self._on_the_board) and is_count(index):
            buttons = self._view.guide(self.scene(), question.choice).buttons
            if int(index) < len(buttons):
                self._take(question, buttons[int(index)].touch)

    def _give_hint(self, _: str) -> None:
        if self._view.taught and (question := self.question) and question is self._on_the_board:
            self._hint, self._refusal = Hint.of(self._game, question.choice), None
            question.picked = self._view.preview(question.choice, self._hint.action)[0]

    def _switch_odds(self, _: str) -> None:
        self.shows_odds = not self.shows_odds

    def _take(self, question: Question, touch: Touch) -> None:
        self._hint = None  # it speaks of what was on show
        result = question.take(touch)
        self._refusal = result if isinstance(result, Refusal) else None
        if isinstance(result, tuple):
            self._answer(question, result)

    def _answer(self, question: Question, action: Action) -> None:
        if question is self.question:
            self._make(lambda game: game.answer(action))
        else:
            self._make(lambda game: game.interrupt(question.choice.seat, action))

    def _make(self, move: Move) -> None:
        game = self._game
        if game.cursor < len(game.entries):
            move(trial := copy(game))
            if trial.entry != game.entries[game.cursor]:
                self._unconfirmed = move
                return
        move(game)
        self._moved()

    def _start_new_line(self, _: str) -> None:
        if self._unconfirmed:
            self._unconfirmed(self._game)
            self._moved()

    def _keep_line(self, _: str) -> None:
        self._unconfirmed = self._hands = None
        if self.question:
            self.question.picked = ()

    # Drawing

    def scene(self) -> Scene:
        """The board is for the whole table, so it never shows a hand that was asked for."""
        question, viewer = self._on_the_board, self._game.settings.usual_viewer
        if question is None:
            return Scene.of(self._game, viewer)
        scene = Scene.of(self._game, viewer, question.choice, question.picked)
        if self._hint and question is self.question:
            return replace(scene, pointed=self._view.preview(question.choice, self._hint.action)[1])
        return scene

    def prompt(self, scene: Scene, words: Words, hints: bool = True) -> Markup:
        game = self._game
        if scene.choice is None and self._covered:
            return covered_prompt(game, self._covered, words)
        replaying = game.cursor < len(game.entries) and not self.aiming
        if self.aiming or not (hints and self._view.taught and scene.choice):
            return prompt(game, self._view, scene, words, replaying)
        hint = self._hint.draw(words) if self._hint else None
        odds = self._view.odds.get(scene.choice.prompt.key)
        chips = joined(hint_button(words), odds_switch(self.shows_odds, words) if odds else None)
        figures = odds_panel(odds(scene, scene.choice), words) if odds and self.shows_odds else None
        return prompt(game, self._view, scene, words, replaying, hint, chips, figures)

    def dialog(self, words: Words) -> Markup | None:
        if self._unconfirmed:
            dropped = len(self._game.entries) - self._game.cursor
            return confirmation(words, "new-line", "keep-line", count=dropped)
        if self._hands and not self.aiming:
            return self._hands.dialog(words, self._why_not(words, chips=False))
        return None

    def notice(self, words: Words) -> Markup:
        in_dialog = self._hands and not self.aiming
        return Markup() if in_dialog else self._why_not(words, chips=True)

    def _why_not(self, words: Words, chips: bool) -> Markup:
        if not (refusal := self._refusal):
            return Markup()
        return notice(
            el("p", words.of(refusal), class_="prose"),
            rule_chips(self._game.box, words, refusal.rule) if chips else None,
            data_refusal=refusal.rule,
            data_follow=True,
        )
