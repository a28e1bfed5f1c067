"""A lesson on the screen: its stages in turn, and then where to go from there."""

from copy import copy
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar
from urllib.parse import urlencode

from rulesengine.core import Box
from rulesengine.game import Game, with_settings
from rulesengine.teaching.lessons import (
    Lesson,
    find_lesson,
    lessons_of,
    short_path,
    unshown_figures,
)
from rulesengine.teaching.scenario import LEARNER
from widgets.games import view_for
from widgets.screens.course.board import StudyScreen, control, open_scene
from widgets.screens.course.exercising import ExerciseState
from widgets.screens.course.exporting import storage_notice
from widgets.screens.learn.summary import SummaryScreen, SummaryState, begin_first_game
from widgets.screens.play.moves import ChoosingState
from widgets.ui import (
    Child,
    Markup,
    Navigator,
    Regions,
    Words,
    action,
    button,
    classes,
    el,
    icon,
    joined,
)
from widgets.ui.game_view import GameView, Scene
from widgets.ui.house_rules import usual_rule_note
from widgets.ui.links import Query
from widgets.ui.rules import rule_chips
from widgets.ui.still import Still


@dataclass
class LessonState:
    lesson: str
    complete: bool = False
    beat: int = 0
    hinted: bool = False
    choosing: ChoosingState | None = None
    exercise: ExerciseState | None = None


class LessonScreen(StudyScreen):
    """What the stages share. Each is a subclass, and they come in the order of their classes."""

    stages: ClassVar[dict[str, type["LessonScreen"]]] = {}
    state: LessonState
    shown_game: Game

    def __init_subclass__(cls) -> None:
        cls.stages[cls.name] = cls

    def __init__(
        self, nav: Navigator, view: GameView, state: LessonState, seed: int | None = None
    ) -> None:
        super().__init__(nav, view_for(view.box.by_the_book), state)
        self.lesson, self.seed = find_lesson(self.course, state.lesson), seed
        self._begin()

    def _begin(self) -> None:
        raise NotImplementedError

    @property
    def finished(self) -> bool:
        """Whether Next leads on to the following stage."""
        raise NotImplementedError

    def _step(self) -> None:
        """Next has been pressed before the stage is finished."""

    def scene(self) -> Scene:
        raise NotImplementedError

    def talk(self, words: Words) -> Child:
        raise NotImplementedError

    def controls(self, words: Words) -> Child:
        raise NotImplementedError

    def _says(self, key: str, words: Words, *style: str) -> Markup:
        return el(
            "p", words.each(partial(self.lesson.say, part=key)), class_=classes("prose", *style)
        )

    @property
    def score(self) -> int:
        return int(self.done)

    def _captioned(self, lang: str, caption: str) -> Still:
        title = f"{self.view.box.title(lang)} · {self.lesson.say(lang)}"
        return self._noted(lang, Still(title, [caption], scene=self.scene()))

    def _noted(self, lang: str, still: Still) -> Still:
        box, unshown = self._house_rules
        note = [box.usual_rule_text(lang, unshown)] if unshown else []
        return still._replace(lines=[*still.lines, *note])

    @property
    def _house_rules(self) -> tuple[Box[Any], tuple[str, ...]]:
        """The table's, and those of them that would have changed this lesson."""
        box = self.nav.under_house_rules(self.course.box)
        return box, unshown_figures(self.lesson, box)

    def link(self) -> Query:
        stage = {} if self.name == "watch" else {"stage": self.name}
        return {"screen": "learn", "lesson": self.lesson.id, **stage}

    def position(self) -> object:
        return self.shown_game, self.shown_game.cursor, self.finished

    @property
    def _path(self) -> list[Lesson]:
        return [each for each in lessons_of(self.course).values() if each.path == self.lesson.path]

    @property
    def _following(self) -> Lesson | None:
        """From the end of the short path, a finished lesson leads back to any that was skipped."""
        if self.state.complete and [self.lesson] == short_path(self.course)[-1:] and self._left:
            return self._left[0]
        lessons = list(lessons_of(self.course).values())
        return next(iter(lessons[lessons.index(self.lesson) + 1 :]), None)

    @property
    def _left(self) -> list[Lesson]:
        """What is still to do of the short path."""
        done = self.nav.progress_store.progress.lessons
        return [lesson for lesson in short_path(self.course) if lesson.name not in done]

    @action("next", fresh=True)
    def _next(self) -> None:
        if not self.finished:
            self._step()
        elif later := self._own_stages[self._stage_number + 1 :]:
            self._go_to_stage(later[0])
        else:
            self.state.complete = True
            self._record(right=True)

    def _record(self, right: bool) -> None:
        store = self.nav.progress_store
        if right and self.lesson.name not in store.progress.lessons:
            store.progress.lessons.add(self.lesson.name)
            store.save()

    @property
    def done(self) -> bool:
        is_last = self.name == self._own_stages[-1]
        return self.state.complete or (is_last and self.name != "watch" and self.finished)

    @property
    def _own_stages(self) -> list[str]:
        """A teacher's lesson may lack the later ones."""
        has = {"do": self.lesson.task, "predict": self.lesson.predict}
        return [name for name in self.stages if has.get(name, True)]

    @property
    def _stage_number(self) -> int:
        return self._own_stages.index(self.name) + self.state.complete

    @action("stage", fresh=True)
    def _go_to_stage(self, name: str) -> None:
        if name in self._own_stages:
            stage = self.stages[name]
            self.nav.replace(stage(self.nav, self.view, LessonState(self.lesson.id), self.seed))

    @action("skip", fresh=True)
    def _skip(self) -> None:
        if following := self._following:
            first = self.stages["watch"]
            self.nav.replace(first(self.nav, self.view, LessonState(following.id), self.seed))

    @action("play")
    def _play_a_whole_game(self) -> None:
        if self.nav.is_app:
            begin_first_game(self.nav)

    @action("summary")
    def _sum_up(self) -> None:
        if self.nav.is_app:
            self.nav.replace(SummaryScreen(self.nav, self.view, SummaryState()))

    @action("free-game", fresh=True)
    def _play_on(self) -> None:
        game = copy(self.shown_game)
        if LEARNER in game.state.endings:
            game.go(0)
        start = game.from_position(game.state)  # what a lesson had scripted to follow is dropped
        self.nav.play_on(self.course.make_whole(with_settings(start, outcomes=())))

    def draw(self, words: Words) -> Regions:
        if self.state.complete:
            scene, talk = open_scene(self.shown_game, moved=False), self._farewell(words)
        else:
            scene, talk = self.scene(), joined(self.talk(words))
        controls = self._ways_on(words) if self.state.complete else self.controls(words)
        panel = el(
            "div",
            self._heading(words),
            usual_rule_note(*self._house_rules, words),
            talk,
            class_="teacher",
            data_lesson=self.lesson.id,
            data_stage="done" if self.state.complete else self.name,
        )
        return self._layout(scene, words, joined(panel, self._extras(words)), controls)

    def _heading(self, words: Words) -> Markup:
        path, now = self._path, self._stage_number
        stages = (
            button(
                "stage",
                words.first(f"stage-{name}"),
                value=name,
                class_=classes(done=n < now) or None,
                aria_current="step" if n == now else None,
            )
            for n, name in enumerate(self._own_stages)
        )
        count = el("span", f"{path.index(self.lesson) + 1}/{len(path)}", class_="count")
        return el(
            "header",
            el("h2", count, words.each(self.lesson.say)),
            el("nav", stages, aria_label=words.plain("stages")),
        )

    def _extras(self, words: Words) -> Markup:
        query = "?" + urlencode(
            {"game": self.view.box.name, "screen": "learn", "lesson": self.lesson.id}
        )
        return el(
            "div",
            button("skip", words("skip"), class_="plain", data_once=True)
            if self._following and not self.state.complete
            else None,
            button("free-game", words("free-game"), class_="plain"),
            el("a", icon("link"), words("lesson-link"), href=query) if self.nav.is_app else None,
            class_="extras",
        )

    @property
    def _ends_first_path(self) -> bool:
        return self.lesson in short_path(self.course) and not self._left

    def _farewell(self, words: Words) -> Markup:
        key = "path-complete" if self._ends_first_path else "lesson-complete"
        about = el("p", words(f"{key}.about"), class_="prose")
        done = el("div", el("b", icon("right"), words(key)), about, class_="verdict-of right")
        rules = () if self._ends_first_path else self.lesson.rules + self.lesson.shows
        return joined(
            done,
            rule_chips(self.view.box, words, *rules),
            storage_notice(self.nav.progress_store, words),
        )

    def _ways_on(self, words: Words) -> Markup:
        if self._ends_first_path and self.nav.is_app:
            summary = control("summary", words("summary.see"), main=True, once=True)
            return joined(control("play", words("play")), summary)
        if self._following:
            return control("skip", words("next-lesson"), main=True)
        return control("free-game", words("free-game"), main=True)
