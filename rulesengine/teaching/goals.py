"""What has to be true of a game: a lesson's goal, or a teacher's."""

from collections.abc import Mapping
from numbers import Real
from typing import Any

from rulesengine.core import PasoError, shown
from rulesengine.core.errors import check_type
from rulesengine.teaching.course import TEACHING_TEXT, Aspects, Data

_BOUNDS = {"least", "most"}


class QuestionError(PasoError):
    catalog = TEACHING_TEXT


def holds(goal: Data, aspects: Aspects) -> bool:
    return all(meets(aspects[name].args["value"], wanted) for name, wanted in goal.items())


def meets(value: Any, wanted: Any) -> bool:
    if isinstance(wanted, dict):
        return bool(wanted.get("least", value) <= value <= wanted.get("most", value))
    if isinstance(value, tuple) and isinstance(wanted, str | list | tuple):  # a hand, in any order
        items = wanted.split() if isinstance(wanted, str) else wanted
        return sorted(value) == sorted(map(str, items))
    return bool(value == wanted or value == str(wanted))  # a square is spelt as its tuple is


def aspect_named(name: object, aspects: Aspects) -> str:
    """An aspect's words come in any order, its kind may be left out, and seat 0 is understood.

    So "saw 0 left-leg" is also "left-leg", and "lives 1" is also "Luis lives".
    """
    text = str(name).strip().casefold()
    seats = {
        aspect.args["who"].casefold(): key.split()[1]
        for key, aspect in aspects.items()
        if " " in key
    }
    for who in sorted(seats, key=len, reverse=True):
        text = f" {text} ".replace(f" {who} ", f" {seats[who]} ").strip()
    words = {*text.replace("_", "-").split()}
    spellings = {key: key.split() for key in aspects}
    for skipped in (0, 1):  # of the aspect's words
        for key, spelling in spellings.items():
            if {*spelling[skipped:]} in (words, words | {"0"}) and spelling[2 * skipped :]:
                return key
    own = (each for each in spellings.values() if each[1:2] in ([], ["0"]))
    valid = dict.fromkeys(" ".join(each[:1] + each[2:]) for each in own)
    raise QuestionError("error-aspect", value=shown(name), valid=", ".join(valid))


def read_goal(goal: Any, aspects: Aspects) -> Data:
    check_type(goal, Mapping, "dict")
    if not goal:
        raise QuestionError("error-goal-empty")
    read = {aspect_named(name, aspects): wanted for name, wanted in goal.items()}
    for name, wanted in read.items():
        if isinstance(wanted, dict):
            numbers = (aspects[name].args["value"], *wanted.values())
            are_numbers = all(isinstance(each, Real) for each in numbers)
            if not (wanted and wanted.keys() <= _BOUNDS and are_numbers):
                raise QuestionError("error-bounds", value=shown(wanted), name=name)
    return read
