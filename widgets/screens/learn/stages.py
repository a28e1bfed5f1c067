"""The three stages of a lesson: watch, do and predict."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from functools import partial
from random import Random

from rulesengine.core import Choice
from rulesengine.core.settings import seed_or_new
from rulesengine.teaching.exercises import make_exercise
from rulesengine.teaching.scenario import LEARNER, Run
from rulesengine.teaching.topics import topics
from widgets.screens.course.board import control, open_scene, verdict
from widgets.screens.course.exercising import ExerciseState, exercising
from widgets.screens.learn.lesson import LessonScreen
from widgets.screens.play.choosing import Choosing
from widgets.screens.play.controls import cards_button
from widgets.screens.play.moves import ChoosingState
from widgets.ui import Child, Markup, Words, action, classes, el, icon, joined
from widgets.ui.facts import quoted, reworded
from widgets.ui.game_view import Scene, entry_on_show
from widgets.ui.rules import rule_chips
from widgets.ui.still import Still


class Watching(LessonScreen):
    name = "watch"

    def _begin(self) -> None:
        run, self._moments = self.lesson.play_beats()
        self.shown_game = run.game
        self._go(self.state.beat)

    @property
    def finished(self) -> bool:
        return self.state.beat == len(self._moments) - 1

    def _step(self) -> None:
        self._go(self.state.beat + 1)

    @action("back", fresh=True)
    def _back(self) -> None:
        self._go(max(0, self.state.beat - 1))

    def _go(self, beat: int) -> None:
        self.state.beat = beat
        self.shown_game.go(self._moments[beat].cursor)

    def still(self, lang: str) -> Still:
        return self._captioned(lang, self.lesson.sentences(lang, self.state.beat))

    def scene(self) -> Scene:
        moment = self._moments[self.state.beat]
        return open_scene(self.shown_game, moment.point, moment.moved)

    def talk(self, words: Words) -> Child:
        moment, entry = self._moments[self.state.beat], self.shown_game.entry
        told = entry if moment.moved and not moment.refusal else None
        said = moment.refusal or (told and told.message)
        rules = [each.rule for each in (moment.refusal, told) if each]
        rules += self.lesson.shows * self.finished
        box, beat = self.shown_game.box, self.lesson.beats[self.state.beat]
        caption = words.each(lambda lang: self.lesson.caption(lang, self.state.beat))
        return el(
            "div",
            el("p", words.of(said), class_=classes("prose", "told", refusal=moment.refusal))
            if said
            else None,
            reworded(box, caption, beat.facts, words, "what") if caption else None,
            quoted(box, beat.quotes, words, classes("quote", what=not caption)),
            rule_chips(box, words, *rules) if rules else None,
            data_explanation=True,
            data_rule=next(iter(rules), None),
        )

    def controls(self, words: Words) -> Child:
        onward = words("now-you" if self.finished and self._own_stages[1:] else "next")
        return joined(
            control("back", words("back"), "back", on=self.state.beat > 0),
            control("next", onward, main=True, once=self.finished),
        )


class Doing(LessonScreen):
    """The board is the real one. A legal move that misses the goal plays out like any other."""

    name = "do"

    def _begin(self) -> None:
        assert self.lesson.task
        self._task = self.lesson.task
        self._run = Run(self.course, replace(self._task.scenario, moves=()))
        self.state.choosing = state = self.state.choosing or ChoosingState(moves=[])
        moved = partial(self._arrive, asking=False)
        self._choosing = Choosing(self.nav, self._run.game, state, moved)
        if not self._choosing.resume(self._take_stock()):
            moved()

    @action("retry", fresh=True)
    def _retry(self) -> None:
        self.state.choosing = None
        self._begin()

    @property
    def _briefing(self) -> bool:
        """The task has a moment to itself, before anything happens or is asked."""
        return not (self.shown_game.cursor or self._choosing.question or self._choosing.aiming)

    def _look_ahead(self) -> Run:
        """A copy of the run, at the next entry worth telling or as far as it can go."""
        ahead = copy(self._run)
        while ahead.step() and ahead.is_quiet(ahead.game.entries[-1]):
            pass
        return ahead

    def _take_stock(self) -> Choice | None:
        """Whether the task is done or has failed. Gives the question, if there still is one."""
        self.shown_game = self._choosing.game = self._run.game
        self._done = self._task.is_done(self._run)
        ahead = self._look_ahead()
        told = ahead.game.cursor > self.shown_game.cursor and not ahead.is_quiet(
            ahead.game.entries[-1]
        )
        self._failed = not (self._done or told or ahead.question or self._task.is_done(ahead))
        return None if self._done else self._run.question

    def _arrive(self, asking: bool) -> None:
        self.state.hinted = False
        self._choosing.arrive(self._take_stock(), asking)

    def _step(self) -> None:
        if self._failed or self._choosing.question or self._choosing.aiming:
            return
        before, self._run = self.shown_game.cursor, self._look_ahead()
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

    def still(self, lang: str) -> Still:
        return self._captioned(lang, self.lesson.say(lang, "task"))

    def scene(self) -> Scene:
        pointing = not self.shown_game.cursor or self.state.hinted
        return replace(self._choosing.scene(), pointed=self._task.point * pointing)

    def dialog(self, words: Words) -> Markup | None:
        return self._choosing.dialog(words)

    def talk(self, words: Words) -> Child:
        entry, ended = entry_on_show(self.shown_game), self._done or self._failed
        prompt = self._choosing.prompt(self._choosing.scene(), words, hints=False)
        told = None
        if entry and not prompt:
            marks = {"data_explanation": True, "data_rule": entry.rule}
            told = el("p", words.of(entry.message), class_="prose told", **marks)
        if ended:
            outcome = "done" if self._done else "failed"
            heading = icon("right" if self._done else "again"), words(f"task-{outcome}")
            return joined(told, verdict(self._done, heading, self._says(outcome, words)))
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
        cards = self.shown_game.any_time(LEARNER)
        return joined(
            control("retry", words("retry"), "again", on=not self._briefing),
            control("hint", words("hint"), "hint") if self.lesson.say("en", "hint") else None,
            control(
                "next", words("begin-task" if self._briefing else "next"), main=True, on=not waits
            ),
            cards_button(words) if cards and cards.candidates else None,
        )


class Foreseeing(LessonScreen):
    """A wrong answer is followed by a new position, until one is right."""

    name = "predict"

    def _begin(self) -> None:
        self._random = Random(seed_or_new(self.seed))
        self._deal(self.state.exercise)

    def _deal(self, kept: ExerciseState | None = None) -> None:
        assert self.lesson.predict
        topic = topics(self.course)[self.lesson.predict]
        source = kept or make_exercise(self.course, topic, self._random.randrange(10**9))
        self._exercising = exercising(self, source, self._record)
        self.shown_game, self.state.exercise = self._exercising.game, self._exercising.state

    @property
    def finished(self) -> bool:
        return bool(self._exercising.right)

    def position(self) -> object:
        return self._exercising, self._exercising.right, self.state.complete  # not the cursor

    def owners(self) -> Iterable[object]:
        return self, self._exercising

    @action("retry", fresh=True)
    def _retry(self) -> None:
        if self._exercising.right is False:
            self._deal()

    def still(self, lang: str) -> Still:
        return self._noted(lang, self._exercising.still(lang))

    def scene(self) -> Scene:
        return replace(self._exercising.scene(), is_question=True)

    def talk(self, words: Words) -> Child:
        return self._exercising.panel(words)

    def wake_in(self) -> int | None:
        return None if self.state.complete else self._exercising.wake_in()

    def controls(self, words: Words) -> Child:
        if self._exercising.right is None:
            return None
        action, label = ("next", "next") if self.finished else ("retry", "another")
        return joined(
            self._exercising.controls(words), control(action, words(label), main=True, once=True)
        )
