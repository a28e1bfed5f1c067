"""A lesson on the screen: its stages in turn, and then where to go from there."""

from collections.abc import Iterable
from copy import copy

from rulesengine import Game
from rulesengine.game import with_settings
from rulesengine.teaching.lessons import FIRST_PATH, Lesson, find_lesson, lessons_of
from rulesengine.teaching.scenario import LEARNER
from widgets.screens.course.board import StudyScreen, control, still
from widgets.screens.course.home import storage_notice
from widgets.screens.learn.stages import Doing, Foreseeing, LessonState, Stage, Watching
from widgets.ui import Markup, Navigator, Regions, Words, action, button, classes, el, icon, joined
from widgets.ui.actions import Request
from widgets.ui.game_view import GameView
from widgets.ui.links import Query
from widgets.ui.rules import rule_chips

_STAGES = {"watch": Watching, "do": Doing, "predict": Foreseeing}


class LessonScreen(StudyScreen):
    name = "lesson"
    state: LessonState

    def __init__(
        self, nav: Navigator, view: GameView, state: LessonState, seed: int | None = None
    ) -> None:
        super().__init__(nav, view, state)
        self.lesson, self._seed = find_lesson(self.course, state.lesson), seed
        self._stage: Stage = _STAGES[state.stage](self, self.lesson, seed)

    @property
    def shown_game(self) -> Game:
        return self._stage.game

    def summary(self, lang: str) -> str:
        keys = "title", self.lesson.key, f"{self.lesson.key}.beat-1"
        return "{} · {}\n{}".format(*(self.course.text.say(lang, key) for key in keys))

    def link(self) -> Query:
        return {"screen": "learn", "lesson": self.lesson.id}

    def position(self) -> object:
        return self._stage, self._stage.moment, self.state.complete

    @property
    def _path(self) -> list[Lesson]:
        return [each for each in lessons_of(self.course).values() if each.path == self.lesson.path]

    @property
    def _following(self) -> Lesson | None:
        lessons = list(lessons_of(self.course).values())
        return next(iter(lessons[lessons.index(self.lesson) + 1 :]), None)

    def owners(self) -> Iterable[object]:
        return (self,) if self.state.complete else (*self._stage.owners(), self)

    @action("next", fresh=True)
    def _next(self) -> None:
        if not self._stage.finished:
            self._stage.next()
        elif later := [*_STAGES][self._stage_number + 1 :]:
            self._go_to_stage(later[0])
        else:
            self.state.complete = True

    @property
    def _stage_number(self) -> int:
        return [*_STAGES].index(self.state.stage) + self.state.complete

    @action("stage", fresh=True)
    def _go_to_stage(self, name: str) -> None:
        if name in _STAGES:
            self.state = LessonState(self.lesson.id, name)
            self._stage = _STAGES[name](self, self.lesson, self._seed)

    @action("skip", fresh=True)
    def _skip(self) -> None:
        if following := self._following:
            state = LessonState(following.id)
            self.nav.replace(LessonScreen(self.nav, self.view, state, self._seed))

    @action("play")
    def _play_a_whole_game(self) -> None:
        if self.nav.is_app:
            self.nav.go("play")
            self.nav.dispatch(Request("play"))

    @action("free-game", fresh=True)
    def _play_on(self) -> None:
        game = copy(self._stage.game)
        if LEARNER in game.state.endings:
            game.go(0)
        start = game.from_position(game.state)  # what a lesson had scripted to follow is dropped
        self.nav.play_on(self.course.make_whole(with_settings(start, outcomes=())))

    def dialog(self, words: Words) -> Markup | None:
        return None if self.state.complete else self._stage.dialog(words)

    def wake_in(self) -> int | None:
        return None if self.state.complete else self._stage.wake_in()

    def draw(self, words: Words) -> Regions:
        stage = self._stage
        if self.state.complete:
            scene, talk = still(stage.game, moved=False), self._farewell(words)
        else:
            scene, talk = stage.scene(), joined(stage.talk(words))
        controls = self._ways_on(words) if self.state.complete else stage.controls(words)
        panel = el(
            "div",
            self._heading(words),
            talk,
            class_="teacher",
            data_lesson=self.lesson.id,
            data_stage="done" if self.state.complete else self.state.stage,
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
            for n, name in enumerate(_STAGES)
        )
        count = el("span", f"{path.index(self.lesson) + 1}/{len(path)}", class_="count")
        return el(
            "header",
            el("h2", count, words(self.lesson.key)),
            el("nav", stages, aria_label=words.plain("stages")),
        )

    def _extras(self, words: Words) -> Markup:
        query = f"?game={self.view.box.name}&screen=learn&lesson={self.lesson.id}"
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
        return self.lesson.path == FIRST_PATH and self.lesson is self._path[-1]

    def _farewell(self, words: Words) -> Markup:
        key = "path-complete" if self._ends_first_path else "lesson-complete"
        verdict = el(
            "div",
            el("b", icon("right"), words(key)),
            el("p", words(f"{key}.about"), class_="prose"),
            class_="verdict-of right",
        )
        rules = () if self._ends_first_path else self.lesson.rules + self.lesson.shows
        return joined(
            verdict,
            rule_chips(self.view.box, words, *rules),
            storage_notice(self.nav.progress_store, words),
        )

    def _ways_on(self, words: Words) -> Markup:
        if self._ends_first_path and self.nav.is_app:
            more = control("skip", words("keep-learning")) if self._following else None
            return joined(more, control("play", words("play"), main=True))
        if self._following:
            return control("skip", words("next-lesson"), main=True)
        return control("free-game", words("free-game"), main=True)
