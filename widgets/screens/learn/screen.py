"""The Learn screen: the lessons, path by path."""

from functools import partial
from itertools import groupby

from rulesengine.teaching.lessons import FIRST_PATH, Lesson, find_lesson, lessons_of
from widgets.screens.course.home import HomeScreen
from widgets.screens.learn.lesson import LessonState
from widgets.screens.learn.stages import Watching
from widgets.screens.learn.summary import SummaryScreen, SummaryState, begin_first_game
from widgets.ui import Child, Markup, Words, action, button, classes, el, icon, joined
from widgets.ui.actions import Request
from widgets.ui.links import Link

_PATHS_END = (("summary", "list", "summary"), ("play", "auto", "first-game"))


class LearnScreen(HomeScreen):
    name = "learn"

    def follow(self, link: Link) -> None:
        stage = link.given.get("stage", "").lower()
        if id_ := link.given.get("lesson"):
            self._open(find_lesson(self.course, id_).id)
            self.nav.dispatch(Request("stage", stage))
        elif stage == SummaryScreen.name and not self.view.is_plain:
            self.nav.push(SummaryScreen(self.nav, self.view, SummaryState(link.seed)))

    def begin(self) -> None:
        """A newcomer goes straight into the first lesson, and anyone else stays at the list."""
        lessons = lessons_of(self.course).values()
        if not any(map(self._is_done, lessons)):
            self._open(next(iter(lessons)).id)

    @action("lesson")
    def _open(self, id_: str) -> None:
        if id_ in lessons_of(self.course):
            self.nav.push(Watching(self.nav, self.view, LessonState(id_)))

    @action("summary")
    def _sum_up(self) -> None:
        self.nav.push(SummaryScreen(self.nav, self.view, SummaryState()))

    @action("play")
    def _play(self) -> None:
        begin_first_game(self.nav)

    def _is_done(self, lesson: Lesson) -> bool:
        return lesson.name in self.nav.progress_store.progress.lessons

    def contents(self, words: Words) -> Child:
        lessons = list(lessons_of(self.course).values())
        to_do = next((lesson for lesson in lessons if not self._is_done(lesson)), None)
        label = words("begin-course" if to_do is lessons[0] else "continue-course")
        onward = (
            button("lesson", icon("learn"), label, value=to_do.id, class_="primary big")
            if to_do
            else None
        )
        paths = groupby(lessons, lambda lesson: lesson.path)
        return joined(
            el("p", words("home-learn.about"), class_="lead prose"),
            el("div", onward, class_="actions"),
            (self._path(path, list(its_lessons), words) for path, its_lessons in paths),
        )

    def _path(self, path: str, lessons: list[Lesson], words: Words) -> Markup:
        cards = (
            button(
                "lesson",
                el("span", icon("right") if done else n, class_="number"),
                el("span", words.each(lesson.say)),
                el("span", words.plain("finished"), class_="unseen") if done else None,
                value=lesson.id,
                class_=classes(done=done) or None,
            )
            for n, lesson in enumerate(lessons, 1)
            for done in [self._is_done(lesson)]
        )
        ends = (
            button(name, el("span", icon(drawing), class_="number"), el("span", words(label)))
            for name, drawing, label in (_PATHS_END if path == FIRST_PATH else ())
        )
        tally = words.first("tally", done=sum(map(self._is_done, lessons)), all=len(lessons))
        return el(
            "section",
            el("h2", words.each(partial(lessons[0].say, part="path")), el("small", tally)),
            el("div", cards, ends, class_=classes("lessons", first=path == FIRST_PATH)),
        )
