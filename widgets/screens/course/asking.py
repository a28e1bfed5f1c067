"""A screen that asks one exercise at a time."""

from collections.abc import Iterable
from dataclasses import replace

from rulesengine.teaching.course import Course, course_with_parts
from widgets.games import view_for
from widgets.screens.course.board import StudyScreen
from widgets.screens.course.exercising import Exercising
from widgets.screens.course.exporting import storage_notice
from widgets.ui import Child, Markup, Regions, Words, el, joined
from widgets.ui.game_view import GameView
from widgets.ui.still import Still


class AskingScreen(StudyScreen):
    current: Exercising

    @property
    def course(self) -> Course:
        return course_with_parts(self._view.box)

    @property
    def view(self) -> GameView:
        """Its words quote the figures that the exercise is played by."""
        return view_for(self.current.game.box) if hasattr(self, "current") else self._view

    def heading(self, words: Words) -> tuple[Child, Child]:
        """Its title, and any score."""
        return words(f"kind-{self.current.exercise.kind}"), None

    def onward(self, words: Words) -> Child:
        """The control that leaves this exercise."""
        raise NotImplementedError

    def still(self, lang: str) -> Still:
        return self.current.still(lang)

    def position(self) -> object:
        return self.current, self.current.position()

    def owners(self) -> Iterable[object]:
        return *self.current.owners(), self

    def wake_in(self) -> int | None:
        return self.current.wake_in()

    def dialog(self, words: Words) -> Markup | None:
        return self.current.dialog(words)

    def draw(self, words: Words) -> Regions:
        current, (title, score) = self.current, self.heading(words)
        heading = el("header", el("h2", title), el("small", score) if score else None)
        unsaved = None if current.right is None else storage_notice(self.nav.progress_store, words)
        talk = el("div", heading, current.panel(words), unsaved, class_="teacher")
        controls = joined(current.controls(words), self.onward(words))
        return self._layout(replace(current.scene(), is_question=True), words, talk, controls)
