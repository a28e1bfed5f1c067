"""The three stages of a lesson: watch, do and predict."""

from copy import copy
from dataclasses import replace
from random import Random

from markupsafe import Markup

from rulesengine import Game
from rulesengine.teaching.exercises import make_exercise
from rulesengine.teaching.lessons import Lesson
from rulesengine.teaching.scenario import LEARNER, Run
from rulesengine.teaching.topics import topics
from widgets.screens.course.classroom import Classroom, control, still
from widgets.screens.course.exercising import exercising
from widgets.screens.play.choosing import Choosing
from widgets.screens.play.controls import cards_button
from widgets.ui.game_view import Scene, entry_on_show
from widgets.ui.icons import icon
from widgets.ui.markup import Child, classes, el, joined
from widgets.ui.rules import rule_chips
from widgets.ui.screen import Handlers
from widgets.ui.words import Words


class Stage:
    name: str
    game: Game

    def __init__(self, room: Classroom, lesson: Lesson) -> None:
        self.room, self.lesson = room, lesson

    @property
    def finished(self) -> bool:
        """Whether Next leads on to the following stage."""
        raise NotImplementedError

    @property
    def moment(self) -> object:
        """A press that was made before this changed is dropped."""
        return self.game, self.game.cursor, self.finished

    def handlers(self) -> Handlers:
        raise NotImplementedError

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
    name = "watch"

    def __init__(self, room: Classroom, lesson: Lesson) -> None:
        super().__init__(room, lesson)
        run, self._moments = lesson.play_beats()
        self.game, self._beat = run.game, 0
        self._go(0)

    @property
    def finished(self) -> bool:
        return self._beat == len(self._moments) - 1

    def handlers(self) -> Handlers:
        return {
            "next": lambda _: self._go(self._beat + 1),
            "back": lambda _: self._go(max(0, self._beat - 1)),
        }

    def _go(self, beat: int) -> None:
        self._beat = beat
        self.game.go(self._moments[beat].cursor)

    def scene(self) -> Scene:
        moment = self._moments[self._beat]
        return still(self.game, moment.point, moment.moved)

    def talk(self, words: Words) -> Child:
        moment, entry = self._moments[self._beat], self.game.entry
        told = entry if moment.moved and not moment.refusal else None
        said = moment.refusal or (told and told.message)
        rules = [each.rule for each in (moment.refusal, told) if each]
        rules += self.lesson.shows * self.finished
        return el(
            "div",
            el("p", words.of(said), class_=classes("prose", "told", refusal=moment.refusal))
            if said
            else None,
            self._says(f"beat-{self._beat + 1}", words, "what"),
            rule_chips(self.game.box, words, *rules) if rules else None,
            data_explanation=True,
            data_rule=next(iter(rules), None),
        )

    def controls(self, words: Words) -> Child:
        onward = words("now-you" if self.finished else "next")
        return joined(
            control("back", words("back"), "back", on=self._beat > 0),
            control("next", onward, main=True, once=self.finished),
        )


class Doing(Stage):
    """The board is the real one. A legal move that misses the goal plays out like any other."""

    name = "do"
    _hinted: bool

    def __init__(self, room: Classroom, lesson: Lesson) -> None:
        super().__init__(room, lesson)
        self._retry()

    def _retry(self, _: str = "") -> None:
        self._run = Run(self.room.course, replace(self.lesson.task.scenario, moves=()))
        self._arrive(asking=False)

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

    def _arrive(self, asking: bool) -> None:
        self.game, question, self._hinted = self._run.game, self._run.question, False
        self._done = self.lesson.task.is_done(self._run)
        ahead = self._look_ahead()
        told = ahead.game.cursor > self.game.cursor and not ahead.is_quiet(ahead.game.entries[-1])
        self._failed = not (self._done or told or ahead.question or self.lesson.task.is_done(ahead))
        choice = question if asking and not self._done else None
        self._choosing = Choosing(
            self.game, self.room.view, choice, lambda: self._arrive(asking=False)
        )

    def _next(self, _: str = "") -> None:
        if self._failed or self._choosing.question or self._choosing.aiming:
            return
        before, self._run = self.game.cursor, self._look_ahead()
        game = self._run.game
        self._arrive(asking=game.cursor == before or self._run.is_quiet(game.entries[-1]))

    @property
    def finished(self) -> bool:
        return self._done

    def handlers(self) -> Handlers:
        own: Handlers = {"next": self._next, "retry": self._retry, "hint": self._toggle_hint}
        return own if self._done or self._failed else self._choosing.handlers(stale=False) | own

    def _toggle_hint(self, _: str) -> None:
        self._hinted = not self._hinted

    def scene(self) -> Scene:
        pointing = not self.game.cursor or self._hinted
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
        if self._hinted:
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

    name = "predict"

    def __init__(self, room: Classroom, lesson: Lesson, seed: int | None) -> None:
        super().__init__(room, lesson)
        self._random = Random(seed)
        self._deal()

    def _deal(self, _: str = "") -> None:
        course = self.room.course
        exercise = make_exercise(
            course, topics(course)[self.lesson.predict], self._random.randrange(10**9)
        )
        self._exercising = exercising(self.room, exercise)
        self.game = self._exercising.game

    @property
    def finished(self) -> bool:
        return bool(self._exercising.right)

    @property
    def moment(self) -> object:
        return self._exercising, self._exercising.right  # not the cursor, which moves by itself

    def handlers(self) -> Handlers:
        retry: Handlers = {"retry": self._deal} if self._exercising.right is False else {}
        return retry | self._exercising.handlers()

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
