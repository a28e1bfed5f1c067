"""A teacher's own lesson, from a file or a dict. It is a course's table, with its words inline."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from itertools import filterfalse
from os import PathLike
from pathlib import Path
from typing import Any

from rulesengine.core import Action
from rulesengine.core.settings import LARGEST_NUMBER, read_number
from rulesengine.files.fields import Field, FileError
from rulesengine.files.formats import Format, name_of, parse_toml, path_of
from rulesengine.files.values import plain
from rulesengine.files.wording import Wording, read_wording
from rulesengine.teaching.course import TEACHING_TEXT, Course, Data, frozen
from rulesengine.teaching.topics import topics

LESSON = Format("lesson", 200_000, parse_toml, needs_header=False)
MOST_LESSONS = 100

Source = str | PathLike[str] | Mapping[str, Any]

_MOST_BEATS, _MOST_MOVES, _MOST_TURNS, _DEEPEST = 50, 100, 20, 10
_TITLE, _CAPTION = 80, 600  # characters
_SCENARIO = ("position", "dice", "draws", "moves", "through", "turns", "carry_on", "seed")
_PART = re.compile(r"[(\[]? ?(-?\d{1,9}) ?, ?(-?\d{1,9}) ?[)\]]?|(\S+)")
_SAID_OF_A_TASK = ("task", "hint", "done", "failed")


def lesson_files(folder: str | PathLike[str]) -> list[Path]:
    """In the order of their names. Hidden files, which some systems leave about, are skipped."""
    try:
        found = sorted(path_of(folder).iterdir(), key=lambda each: each.name.lower())
    except (OSError, ValueError):
        found = []
    files = [each for each in found if each.suffix.lower() == ".toml" and each.name[0] != "."]
    if not 0 < len(files) <= MOST_LESSONS:
        error = Field(None).wrong("lesson-folder", TEACHING_TEXT, most=MOST_LESSONS)
        error.file = name_of(folder)
        raise error
    return files


@contextmanager
def opened(source: Source) -> Iterator[Field]:
    """Errors raised inside get the file's name."""
    if isinstance(source, Mapping):
        yield Field(_as_in_a_file(source))
    else:
        with LESSON.reading(source) as top:
            yield top


def _as_in_a_file(value: Any, depth: int = 0) -> Any:
    if depth > _DEEPEST:
        raise FileError("file-depth", most=_DEEPEST)
    if isinstance(value, Mapping):
        return {str(key): _as_in_a_file(each, depth + 1) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_as_in_a_file(each, depth + 1) for each in value]
    return value


def game_named(source: Source, games: Collection[str]) -> str | None:
    with opened(source) as top:
        game = dict(top.pairs()).get("game")
        return game and game.word(games)


def read_lesson(course: Course, top: Field) -> Data:
    """Its table as `Lesson.of` takes it."""
    optional = (*LESSON.header, "game", "path", "rules", "do", "predict")
    fields = top.table(("title", "watch"), optional)
    if "game" in fields:
        fields["game"].word([course.box.name])
    words = {"": read_wording(fields["title"], _TITLE)}
    if "path" in fields:
        words["path"] = read_wording(fields["path"], _TITLE)
    data: dict[str, Any] = {"words": words, "path": "own " + words.get("path", {}).get("en", "")}
    data["watch"] = _watch(course, fields["watch"], words)
    if "do" in fields:
        data["do"] = _task(course, fields["do"], words)
    if "predict" in fields:
        data["predict"] = fields["predict"].word(topics(course))
    if "rules" in fields:
        data["rules"] = _ids(fields["rules"], course.box.rules)
    return data


def lesson_id(source: Source) -> str:
    """Made of its file's name, or of a dict's title. Progress and links know it by this."""
    if isinstance(source, Mapping):
        name = read_wording(dict(Field(_as_in_a_file(source)).pairs())["title"], _TITLE)["en"]
    else:
        name = Path(source).stem
    letters = filterfalse(unicodedata.combining, unicodedata.normalize("NFKD", name))
    return "-".join(["own", *re.findall(r"[^\W_]+", "".join(letters).casefold())])[:_TITLE]


def _watch(course: Course, field: Field, words: dict[str, Wording]) -> Data:
    fields, beats = field.table(("beats",), _SCENARIO), []
    for number, each in enumerate(fields["beats"].items(1, _MOST_BEATS), 1):
        given = each.table((), ("say", "to", "tries", "point", "quotes"))
        if given.keys() <= {"point"}:
            raise each.wrong("lesson-empty-beat", TEACHING_TEXT)
        if "say" in given:
            words[f"beat-{number}"] = read_wording(given["say"], _CAPTION)
        beats.append(
            {
                "to": _word(given["to"]) if "to" in given else None,
                "tries": _action(given["tries"]) if "tries" in given else None,
                "point": _pieces(given.get("point")),
                "quotes": _ids(given.get("quotes"), course.box.facts),
            }
        )
    return {**_scenario(course, fields), "beats": tuple(beats)}


def _task(course: Course, field: Field, words: dict[str, Wording]) -> Data:
    optional = (*_SCENARIO, *_SAID_OF_A_TASK, "goal", "applies", "wrong", "point")
    fields = field.table(("task", "moves"), optional)
    if fields.keys().isdisjoint(("goal", "applies")):
        raise field.wrong("file-key-missing", name="goal")
    words |= {key: read_wording(fields[key], _CAPTION) for key in _SAID_OF_A_TASK if key in fields}
    return {
        **_scenario(course, fields),
        "goal": _goal(fields["goal"]) if "goal" in fields else {},
        "applies": _ids(fields.get("applies"), course.box.rules),
        "wrong": _actions(fields["wrong"]) if "wrong" in fields else (),
        "point": _pieces(fields.get("point")),
    }


def _scenario(course: Course, fields: dict[str, Field]) -> dict[str, Any]:
    """Its position, dice and draws are those of `Game.situation`, and are checked as it does."""
    position = _table(fields["position"]) if "position" in fields else {}
    named = {key.strip().lower() for key in position}
    usual = {key: value for key, value in course.usual_fields.items() if key not in named}
    dice = [each.number(1, 6) for each in _listed(fields.get("dice"))]
    draws = map(_word, _listed(fields.get("draws")))
    scenario: dict[str, Any] = {"position": usual | position, "outcomes": (*dice, *draws)}
    readers: dict[str, Callable[[Field], object]] = {
        "moves": _actions,
        "through": lambda field: field.word(course.box.phases),
        "turns": lambda field: field.number(1, _MOST_TURNS),
        "carry_on": Field.flag,
        "seed": lambda field: field.number(0, LARGEST_NUMBER),
    }
    return scenario | {key: read(fields[key]) for key, read in readers.items() if key in fields}


def _table(field: Field) -> dict[str, Any]:
    return {key: frozen(each.value) for key, each in field.pairs()}


def _goal(field: Field) -> dict[str, Any]:
    table = _table(field).items()
    return {key: read_number(to) if isinstance(to, str) else to for key, to in table}


def _listed(field: Field | None) -> list[Field]:
    """One thing needs no list."""
    if field is None:
        return []
    return field.items(0, _MOST_MOVES) if isinstance(field.value, list) else [field]


def _word(field: Field) -> str:
    return " ".join(field.text().lower().split())


def _pieces(field: Field | None) -> tuple[str, ...]:
    return tuple(map(_word, _listed(field)))


def _ids(field: Field | None, known: Collection[str]) -> tuple[str, ...]:
    """The game's name may be left off."""
    short = {id_.partition(".")[2] or id_: id_ for id_ in known}
    words = ((_word(each), each) for each in _listed(field))
    return tuple(word if word in known else short[each.word(short)] for word, each in words)


def _actions(field: Field) -> tuple[Action, ...]:
    return tuple(map(_action, field.items(0, _MOST_MOVES)))


def _action(field: Field) -> Action:
    """A list, or its words in one string: "swap red blue", or with a square "go (2, 0)"."""
    if isinstance(field.value, str) and (parts := _PART.findall(_word(field))):
        return tuple(read_number(word) if word else (int(x), int(y)) for x, y, word in parts)
    return tuple(
        _word(each) if isinstance(each.value, str) else plain(*each) for each in field.items(1, 20)
    )
