"""A teacher's own question: pick what happens, or make the move on the board."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy

from rulesengine.core import Entry, Message, Refusal
from rulesengine.teaching.exercises import Exercise
from rulesengine.teaching.questions.moves import Challenge
from rulesengine.teaching.questions.wording import worth_telling
from rulesengine.teaching.scenario import LEARNER, Run
from widgets.screens.course.asking import AskingScreen
from widgets.screens.course.board import StudyScreen, control
from widgets.screens.course.exercising import ExerciseState, PlayingOut, exercising
from widgets.screens.play.choosing import Choosing
from widgets.screens.play.controls import cards_button
from widgets.screens.play.moves import ChoosingState
from widgets.ui import Child, Markup, Navigator, Words, action, el, joined
from widgets.ui.game_view import GameView, Scene

_LATEST = 3  # entries, that are told before a choice


class QuestionScreen(AskingScreen):
    height = "brief"

    def __init__(
        self, nav: Navigator, posed: Exercise | Challenge, view: GameView | None = None
    ) -> None:
        super().__init__(nav, view or nav.view, None)
        self._posed, self._solved = posed, False
        self._ask()

    @action("retry", fresh=True)
    def _ask(self) -> None:
        if isinstance(self._posed, Challenge):
            self.current = Moving(self, self._posed, self._note)
        else:
            self.current = exercising(self, self._posed, self._note)

    def _note(self, right: bool) -> None:
        self._solved |= right

    @property
    def score(self) -> int:
        return int(self._solved)

    @property
    def done(self) -> bool:
        return self._solved

    def onward(self, words: Words) -> Child:
        right, begun = (
            self.current.right,
            self.current.game.cursor > self.current.exercise.game.cursor,
        )
        if right is None and not begun:
            return None
        return control("retry", words("retry"), "again", main=right is False, once=True)


class Moving(PlayingOut):
    """The board is the real one. A move that the rules refuse is a wrong answer."""

    is_on_the_board = True

    def __init__(
        self, screen: StudyScreen, challenge: Challenge, marked: Callable[[bool], None]
    ) -> None:
        exercise = challenge.exercise
        super().__init__(screen, exercise, ExerciseState("", 0, exercise.game.cursor), marked)
        self._challenge, self._run = challenge, challenge.new_run()
        self._right: bool | None = None
        self._refusal: Refusal | None = None
        self._choosing = Choosing(screen.nav, self._run.game, ChoosingState(), self._moved)
        self._choosing.refused = self._refused
        self._choosing.arrive(self._run.question, asking=True)

    @property
    def right(self) -> bool | None:
        return self._right

    def _moved(self) -> None:
        cursor, self._right = self._run.game.cursor, self._challenge.judge.play_on(self._run)
        self.game, self._choosing.game = copy(self._run.game), self._run.game
        self._go(self.game.cursor if self._right is None else cursor)
        self._choosing.arrive(self._run.question if self._right is None else None, asking=True)
        if self._right is not None:
            self._mark(0)

    def _refused(self, refusal: Refusal) -> None:
        self._right, self._refusal = False, refusal
        self._choosing.arrive(None, asking=True)
        self._mark(0, broken=[refusal.rule])

    def _told(self, run: Run) -> list[Entry]:
        since = self.exercise.game.cursor
        return [each.seen_from(LEARNER) for each in worth_telling(run, since)]

    def _solution(self) -> Sequence[Message]:
        return [each.message for each in self._told(self._challenge.solved)]

    def _said(self) -> Sequence[Message]:
        return [self._refusal] if self._refusal else [e.message for e in self._told(self._run)]

    def owners(self) -> Iterable[object]:
        return (self._choosing,) if self.right is None else (self,)

    def position(self) -> object:
        return self.right, self._run.game.cursor

    def scene(self) -> Scene:
        if self.right is None:
            return self._choosing.scene()
        return Scene.of(self.game, LEARNER)

    def dialog(self, words: Words) -> Markup | None:
        return self._choosing.dialog(words)

    def _situation(self) -> Sequence[Message]:
        start = self._challenge.start
        assert start.question
        return [*_latest(start), start.question.prompt]

    def body(self, words: Words) -> Child:
        if self.right is None:
            latest, choosing = _latest(self._run), self._choosing
            told = el("p", words.all(latest), class_="prose told") if latest else None
            return joined(choosing.notice(words), told, choosing.prompt(self.scene(), words, False))
        if self._refusal:
            return self._verdict(words, words.of(self._refusal), rules=[self._refusal.rule])
        rules = [*dict.fromkeys(each.rule for each in self._told(self._run))][-_LATEST:]
        return self._verdict(words, words.all(self._said()), rules=rules)

    def controls(self, words: Words) -> Markup:
        if self.right is not None:
            return Markup() if self._refusal else super().controls(words)
        cards = self._run.game.any_time(LEARNER)
        return cards_button(words) if cards and cards.candidates else Markup()


def _latest(run: Run) -> list[Message]:
    return [each.message_for(LEARNER) for each in worth_telling(run)[-_LATEST:]]
