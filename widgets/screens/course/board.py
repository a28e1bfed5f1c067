"""What a lesson and an exercise share: a board, with what is said of it."""

from dataclasses import replace

from rulesengine import Game
from rulesengine.core.state import OPEN
from rulesengine.teaching.course import Course, find_course
from widgets.screens.course.exporting import ExportDialog
from widgets.screens.play import panels
from widgets.ui import (
    Child,
    Markup,
    Regions,
    Screen,
    Words,
    action,
    button,
    classes,
    el,
    icon,
    joined,
    slot,
)
from widgets.ui.actions import Handler
from widgets.ui.game_view import Scene


class StudyScreen(Screen):
    asks = True

    @property
    def score(self) -> int:
        """How many questions have been answered rightly."""
        raise NotImplementedError

    @property
    def done(self) -> bool:
        """Whether there is nothing left to answer."""
        return False

    @property
    def course(self) -> Course:
        return find_course(self.view.box)

    def handler(self, action: str) -> Handler | None:
        """Where nothing is asked, the pieces and the players' panels are only a picture."""
        return super().handler(action) or (
            (lambda _: None) if action in ("touch", "cards") else None
        )

    @action("open-export")
    def _open_export(self) -> None:
        self.nav.push(ExportDialog(self.nav, self.view, None))

    def _corner(self, words: Words) -> Markup:
        """The app exports from the list that this leads back to. A notebook has no such list."""
        if self.nav.is_app:
            return corner_button("leave", "close", words.plain("back-to-list"))
        return corner_button("open-export", "save", words.plain("progress-hand-in"))

    def _layout(self, scene: Scene, words: Words, talk: Child, controls: Child) -> Regions:
        """A board with what is said of it, laid out as in a game."""
        page = el(
            "div",
            el("div", slot("strip", class_="strip"), self._corner(words), class_="top"),
            el("div", slot("talk", aria_live="polite"), class_="talk scroll"),
            panels.stage(scene.settings, words),
            slot("controls", class_="controls"),
            class_=classes("play", "class", posing=scene.is_question, asks=scene.choice),
            data_key="class",
        )
        return {
            "page": page,
            "strip": panels.phase_strip(scene, words),
            "talk": joined(talk),
            "controls": joined(controls),
            **self.view.board(scene, words),
        }


def corner_button(action: str, drawing: str, label: str) -> Markup:
    return button(action, icon(drawing), class_="leave", label=label)


def verdict(right: bool, heading: Child, *lines: Child, **attributes: object) -> Markup:
    marks = {"class_": classes("verdict-of", right=right), **attributes}
    return el("div", el("b", heading), *lines, data_verdict="right" if right else "wrong", **marks)


def open_scene(game: Game, pointed: tuple[str, ...] = (), moved: bool = True) -> Scene:
    """A moment with every hand open. Unless something has just `moved`, no entry is marked."""
    scene = replace(Scene.of(game, OPEN), pointed=pointed)
    return scene if moved else replace(scene, entry=None, before=scene.state)


def control(
    action: str,
    label: Markup,
    drawing: str | None = None,
    *,
    on: bool = True,
    main: bool = False,
    once: bool = False,
) -> Markup:
    """With `once`, the second half of a double click does not press what takes its place."""
    keys = "ArrowRight" if main else "ArrowLeft" if action == "back" else None
    style = "" if action == "play" else action  # that class lays out a whole game
    return button(
        action,
        icon(drawing) if drawing else None,
        el("span", label, class_="words"),
        class_=classes(style, primary=main, wide=main),
        aria_keyshortcuts=keys,
        aria_disabled=not on,
        data_once=once or action == "skip",
    )
