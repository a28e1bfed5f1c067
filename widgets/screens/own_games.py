"""The games of an app, with a teacher's own games and lessons among them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from os import PathLike
from typing import Any

from rulesengine import Game
from rulesengine.core import REGISTRY, Box, PasoError, shown
from rulesengine.files.games import load_game
from rulesengine.game import box_of
from rulesengine.teaching.course import TEACHING_TEXT, find_course, with_lessons
from rulesengine.teaching.lesson_checks import at
from rulesengine.teaching.lesson_files import Source, game_named, lesson_files
from rulesengine.teaching.lessons import Lesson, lessons_of
from rulesengine.teaching.scenario import Run
from widgets.games import view_for
from widgets.screens.course.board import open_scene
from widgets.ui import Regions, Words

GameGiven = str | PathLike[str] | Box[Any] | Game


def games_given(
    games: Sequence[GameGiven] | GameGiven | None, course: str | PathLike[str] | None = None
) -> Mapping[str, Box[Any]]:
    """By name. A lesson of the `course` that names no game is for the first."""
    if games is None and course is None:
        return REGISTRY  # which loads each when it is needed
    listed: Any = list(REGISTRY) if games is None else games
    boxes: dict[str, Box[Any]] = {}
    for each in listed if isinstance(listed, list | tuple) else [listed]:
        is_file = isinstance(each, PathLike) or str(each).lower().endswith(".py")
        box = (load_game(each) if is_file else box_of(each)).by_the_book
        if not re.fullmatch("[a-z0-9_-]+", box.name):  # links and the browser's records hold it
            raise PasoError("error-game-name", value=shown(box.name))
        if box.name in boxes or (box.name in REGISTRY and not REGISTRY.has_rules_of(box)):
            raise PasoError("error-game-twice", value=shown(box.name))
        boxes[box.name] = box
    if not boxes:
        raise PasoError("error-game", value=shown(games), valid=", ".join(REGISTRY))
    files = [] if course is None else lesson_files(course)
    whose = {file: game_named(file, {*boxes, *REGISTRY}) or next(iter(boxes)) for file in files}
    return {
        name: taught(box, *(file for file in files if whose[file] == name))
        for name, box in boxes.items()
    }


def taught(box: Box[Any], *sources: Source) -> Box[Any]:
    """With these lessons too. All that are not ours are checked, down to what they point at."""
    box = with_lessons(box, *sources)
    lessons = lessons_of(find_course(box)).values() if box.course else ()
    for lesson in (each for each in lessons if each.is_own):
        for keys, game, piece in _pointed(lesson):
            if not _is_on_the_board(game, piece):
                error = at(*keys, value=piece).wrong("lesson-no-piece", TEACHING_TEXT)
                error.file = lesson.file
                raise error
    return box


def _pointed(lesson: Lesson) -> Iterator[tuple[tuple[str | int, ...], Game, str]]:
    run, moments = lesson.play_beats()
    for number, moment in enumerate(moments):
        game = run.game.go(moment.cursor)
        yield from ((("watch", "beats", number, "point"), game, each) for each in moment.point)
    if lesson.task:
        game = Run(lesson.course, lesson.task.scenario).game
        yield from ((("do", "point"), game, each) for each in lesson.task.point)


def _is_on_the_board(game: Game, piece: str) -> bool:
    """A drawing knows its own pieces: pointing at one of them changes it."""
    view = view_for(game.box)
    words = Words(view.text, ("en",))

    def pointing(*pieces: str) -> Regions | None:
        with suppress(ValueError, LookupError, TypeError):
            return view.board(open_scene(game, pieces, moved=False), words)
        return None

    # Pointing at "saw 0 nothing" still lights up that seat.
    return pointing(piece) not in (None, pointing(), pointing(f"{piece}-nothing"))
