"""The three stages of a lesson: watch, do and predict."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from rulesengine import Game
from rulesengine.core import Choice
from rulesengine.teaching.exercises import make_exercise
from rulesengine.teaching.lessons import Lesson
from rulesengine.teaching.scenario import LEARNER, Run
from rulesengine.teaching.topics import topics
from widgets.screens.course.board import StudyScreen, control, still
from widgets.screens.course.exercising import ExerciseState, exercising
from widgets.screens.play.choosing import Choosing
from widgets.screens.play.controls import cards_button
from widgets.screens.play.moves import ChoosingState
from widgets.ui import Child, Markup, Words, action, classes, el, icon, joined
from widgets.ui.game_view import Scene, entry_on_show
from widgets.ui.rules import rule_chips


@dataclass
class LessonState:
    lesson: str
    stage: str = "watch"
    complete: bool = False
    beat: int = 0
    hinted: bool = False
    choosing: ChoosingState | None = None
    exercise: ExerciseState | None = None


class Stage:
    game: Game

    def __init__(self, screen: StudyScreen, lesson: Lesson, seed: int | None) -> None:
        self.screen, self.lesson, self.seed = screen, lesson, seed
        self.state: LessonState = screen.state
        self._begin()

    def _begin(self) -> None:
        raise NotImplementedError

    @property
    def finished(self) -> bool:
        """Whether Next leads on to the following stage."""
        raise NotImplementedError

    @property
    def moment(self) -> object:
        """A press that was made before this changed is dropped."""
        return self.game, self.game.cursor, self.finished

    def owners(self) -> Iterable[object]:
        return (self,)

    def next(self) -> None:
        """Next has been pressed before it is finished."""

    def scene(self) -> Scene:
        raise NotImplementedError

    def talk(self, words: Words) -> Child:
        raise NotImplementedError

    def controls(self, words: Words) -> Child:
        raise NotImplementedError

    def dialog(self, words: Words) -> Markup | None:
        return None

    def wake_in(self) -> int | None:
        return None

    def _says(self, part: str, words: Words, *style: str) -> Markup:
        return el("p", words(f"{self.lesson.key}.{part}"), class_=classes("prose", *style))


class Watching(Stage):
    def _begin(self) -> None:
        run, self._moments = self.lesson.play_beats()
        self.game = run.game
        self._go(self.state.beat)

    @property
    def finished(self) -> bool:
        return self.state.beat == len(self._moments) - 1

    def next(self) -> None:
        self._go(self.state.beat + 1)

    @action("back", fresh=True)
    def _back(self) -> None:
        self._go(max(0, self.state.beat - 1))

    def _go(self, beat: int) -> None:
        self.state.beat = beat
        self.game.go(self._moments[beat].cursor)

    def scene(self) -> Scene:
        moment = self._moments[self.state.beat]
        return still(self.game, moment.point, moment.moved)

    def talk(self, words: Words) -> Child:
        moment, entry = self._moments[self.state.beat], self.game.entry
        told = entry if moment.moved and not moment.refusal else None
        said = moment.refusal or (told and told.message)
        rules = [each.rule for each in (moment.refusal, told) if each]
        rules += self.lesson.shows * self.finished
        return el(
            "div",
            el("p", words.of(said), class_=classes("prose", "told", refusal=moment.refusal))
            if said
            else None,
            self._says(f"beat-{self.state.beat + 1}", words, "what"),
            rule_chips(self.game.box, words, *rules) if rules else None,
            data_explanation=True,
            data_rule=next(iter(rules), None),
        )

    def controls(self, words: Words) -> Child:
        onward = words("now-you" if self.finished else "next")
        return joined(
            control("back", words("back"), "back", on=self.state.beat > 0),
            control("next", onward, main=True, once=self.finished),
        )


class Doing(Stage):
    """The board is the real one. A legal move that misses the goal plays out like any other."""

    def _begin(self) -> None:
        self._run = Run(self.screen.course, replace(self.lesson.task.scenario, moves=()))
        self.state.choosing = state = self.state.choosing or ChoosingState(moves=[])
        moved = partial(self._arrive, asking=False)
        self._choosing = Choosing(self.screen.nav, self._run.game, state, moved)
        if not self._choosing.resume(self._take_stock()):
            moved()

    @action("retry", fresh=True)
    def _retry(self) -> None:
        self.state.choosing = None
        self._begin()

    @property
    def _briefing(self) -> bool:
        """The task has a moment to itself, before anything happens or is asked."""
        return not (self.game.cursor or self._choosing.question or self._choosing.aiming)

    def _look_ahead(self) -> Run:
        """A copy of the run, at the next entry worth telling or as far as it can go."""
        ahead = copy(self._run)
        while ahead.step() and ahead.is_quiet(ahead.game.entries[-1]):
            pass
        return ahead

    def _take_stock(self) -> Choice | None:
        """Whether the task is done or has failed. Gives the question, if there still is one."""
        self.game = self._choosing.game = self._run.game
        self._done = self.lesson.task.is_done(self._run)
        ahead = self._look_ahead()
        told = ahead.game.cursor > self.game.cursor and not ahead.is_quiet(ahead.game.entries[-1])
        self._failed = not (self._done or told or ahead.question or self.lesson.task.is_done(ahead))
        return None if self._done else self._run.question

    def _arrive(self, asking: bool) -> None:
        self.state.hinted = False
        self._choosing.arrive(self._take_stock(), asking)

    def next(self) -> None:
        if self._failed or self._choosing.question or self._choosing.aiming:
            return
        before, self._run = self.game.cursor, self._look_ahead()
        game = self._run.game
        self._arrive(asking=game.cursor == before or self._run.is_quiet(game.entries[-1]))

    @property
    def finished(self) -> bool:
        return self._done

    def owners(self) -> Iterable[object]:
        return (self,) if self._done or self._failed else (self, self._choosing)

    @action("hint", fresh=True)
    def _toggle_hint(self) -> None:
        self.state.hinted = not self.state.hinted

    def scene(self) -> Scene:
        pointing = not self.game.cursor or self.state.hinted
        return replace(self._choosing.scene(), pointed=self.lesson.task.point * pointing)

    def dialog(self, words: Words) -> Markup | None:
        return self._choosing.dialog(words)

    def talk(self, words: Words) -> Child:
        entry, ended = entry_on_show(self.game), self._done or self._failed
        prompt = self._choosing.prompt(self._choosing.scene(), words, hints=False)
        told = None
        if entry and not prompt:
            told = el(
                "p",
                words.of(entry.message),
                class_="prose told",
                data_explanation=True,
                data_rule=entry.rule,
            )
        if ended:
            heading = el(
                "b",
                icon("right" if self._done else "again"),
                words("task-done" if self._done else "task-failed"),
            )
            verdict = el(
                "div",
                heading,
                self._says("done" if self._done else "failed", words),
                class_=classes("verdict-of", right=self._done),
                data_verdict="right" if self._done else "wrong",
            )
            return joined(told, verdict)
        if self.state.hinted:
            task = self._says("hint", words, "hint")
        elif self._briefing:
            task = self._says("task", words, "task")
        else:
            task = el("details", el("summary", words("your-task")), self._says("task", words))
        return joined(self._choosing.notice(words), task, prompt, told)

    def controls(self, words: Words) -> Child:
        if self._failed:
            return control("retry", words("retry"), "again", main=True)
        if self._done:
            return control("next", words("next"), main=True, once=True)
        waits = self._choosing.question or self._choosing.aiming
        cards = self.game.any_time(LEARNER)
        return joined(
            control("retry", words("retry"), "again", on=not self._briefing),
            control("hint", words("hint"), "hint"),
            control(
                "next", words("begin-task" if self._briefing else "next"), main=True, on=not waits
            ),
            cards_button(words) if cards and cards.candidates else None,
        )


class Foreseeing(Stage):
    """A wrong answer is followed by a new position, until one is right."""

    def _begin(self) -> None:
        self._random = Random(self.seed)
        self._deal(self.state.exercise)

    def _deal(self, kept: ExerciseState | None = None) -> None:
        course = self.screen.course
        topic = topics(course)[self.lesson.predict]
        source = kept or make_exercise(course, topic, self._random.randrange(10**9))
        self._exercising = exercising(self.screen, source, self._record)
        self.game, self.state.exercise = self._exercising.game, self._exercising.state

    def _record(self, right: bool) -> None:
        if right:
            store = self.screen.nav.progress_store
            store.progress.lessons.add(self.lesson.name)
            store.save()

    @property
    def finished(self) -> bool:
        return bool(self._exercising.right)

    @property
    def moment(self) -> object:
        return self._exercising, self._exercising.right  # not the cursor, which moves by itself

    def owners(self) -> Iterable[object]:
        return self, self._exercising

    @action("retry", fresh=True)
    def _retry(self) -> None:
        if self._exercising.right is False:
            self._deal()

    def scene(self) -> Scene:
        return self._exercising.scene()

    def talk(self, words: Words) -> Child:
        return self._exercising.panel(words)

    def wake_in(self) -> int | None:
        return self._exercising.wake_in()

    def controls(self, words: Words) -> Child:
        if self._exercising.right is None:
            return None
        action, label = ("next", "next") if self.finished else ("retry", "another")
        return joined(
            self._exercising.controls(words), control(action, words(label), main=True, once=True)
        )
