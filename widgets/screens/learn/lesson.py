"""A lesson on the screen: its stages in turn, and then where to go from there."""

from copy import copy

from markupsafe import Markup

from rulesengine import Game
from rulesengine.game import with_settings
from rulesengine.teaching.lessons import FIRST_PATH, Lesson, lessons_of
from rulesengine.teaching.scenario import LEARNER
from widgets.screens.course.classroom import Classroom, control, still
from widgets.screens.course.keeping import storage_notice
from widgets.screens.learn.stages import Doing, Foreseeing, Stage, Watching
from widgets.ui.icons import icon
from widgets.ui.markup import Regions, button, classes, el, joined
from widgets.ui.rules import rule_chips
from widgets.ui.screen import Handlers, Place, Request, Screen
from widgets.ui.words import Words

_STAGES = ("watch", "do", "predict")


class LessonScreen(Screen):
    def __init__(self, room: Classroom, lesson: Lesson, seed: int | None = None) -> None:
        self.view, self._room, self._seed = room.view, room, seed
        self._open(lesson)

    def _open(self, lesson: Lesson) -> None:
        self.lesson, self._complete = lesson, False
        self._stage: Stage = Watching(self._room, lesson)

    @property
    def shown_game(self) -> Game:
        return self._stage.game

    def summary(self, lang: str) -> str:
        keys = "title", self.lesson.key, f"{self.lesson.key}.beat-1"
        return "{} · {}\n{}".format(*(self._room.course.text.say(lang, key) for key in keys))

    def place(self) -> Place:
        return {"topic": self.lesson.id, "stage": self._stage.name}

    def return_to(self, place: Place) -> None:
        self._go_to_stage(place.get("stage", ""))

    def position(self) -> object:
        return self._stage, self._stage.moment, self._complete

    @property
    def _path(self) -> list[Lesson]:
        return [
            each for each in lessons_of(self._room.course).values() if each.path == self.lesson.path
        ]

    @property
    def _following(self) -> Lesson | None:
        lessons = list(lessons_of(self._room.course).values())
        return next(iter(lessons[lessons.index(self.lesson) + 1 :]), None)

    def act(self, request: Request) -> None:
        if request.stale:
            return
        handlers: Handlers = {} if self._complete else self._stage.handlers()
        handlers |= {"stage": self._go_to_stage, "free-game": self._play_on, "skip": self._skip}
        if self._stage.finished and not self._complete:
            handlers["next"] = self._next_stage
        if handler := handlers.get(request.action):
            handler(request.value)
        if self._stage.name == _STAGES[-1] and self._stage.finished:
            self._record()

    def _record(self) -> None:
        keeper = self._room.keeper
        if self.lesson.name not in keeper.progress.lessons:
            keeper.progress.lessons.add(self.lesson.name)
            keeper.save()

    def _next_stage(self, _: str) -> None:
        self._complete = self._stage.name == _STAGES[-1]
        if not self._complete:
            self._go_to_stage(_STAGES[_STAGES.index(self._stage.name) + 1])

    def _go_to_stage(self, name: str) -> None:
        room, lesson = self._room, self.lesson
        if name in _STAGES:
            self._complete = False
            if name == "predict":
                self._stage = Foreseeing(room, lesson, self._seed)
            else:
                self._stage = Doing(room, lesson) if name == "do" else Watching(room, lesson)

    def _skip(self, _: str) -> None:
        if following := self._following:
            self._open(following)

    def _play_on(self, _: str) -> None:
        game = copy(self._stage.game)
        if LEARNER in game.state.endings:
            game.go(0)
        start = game.from_position(game.state)  # what a lesson had scripted to follow is dropped
        self._room.play_on(self._room.course.make_whole(with_settings(start, outcomes=())))

    def dialog(self, words: Words) -> Markup | None:
        return None if self._complete else self._stage.dialog(words)

    def wake_in(self) -> int | None:
        return None if self._complete else self._stage.wake_in()

    def draw(self, words: Words) -> Regions:
        stage = self._stage
        if self._complete:
            scene, talk, controls = (
                still(stage.game, moved=False),
                self._farewell(words),
                self._ways_on(words),
            )
        else:
            scene, talk, controls = (
                stage.scene(),
                joined(stage.talk(words)),
                joined(stage.controls(words)),
            )
        panel = el(
            "div",
            self._heading(words),
            talk,
            class_="teacher",
            data_lesson=self.lesson.id,
            data_stage="done" if self._complete else stage.name,
        )
        return self._room.draw(
            scene,
            words,
            joined(panel, self._extras(words)),
            controls,
            can_leave=self._room.go is not None,
        )

    def _heading(self, words: Words) -> Markup:
        path, now = self._path, len(_STAGES) if self._complete else _STAGES.index(self._stage.name)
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
            if self._following and not self._complete
            else None,
            button("free-game", words("free-game"), class_="plain"),
            el("a", icon("link"), words("lesson-link"), href=query) if self._room.go else None,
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
            storage_notice(self._room.keeper, words),
        )

    def _ways_on(self, words: Words) -> Markup:
        if self._ends_first_path and self._room.go:
            return joined(
                control("skip", words("keep-learning")), control("play", words("play"), main=True)
            )
        if self._following:
            return control("skip", words("next-lesson"), main=True)
        return control("free-game", words("free-game"), main=True)
