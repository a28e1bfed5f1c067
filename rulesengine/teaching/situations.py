"""A game at a set position, with its first rolls and draws: a lesson's, or a teacher's own."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cache
from inspect import signature
from itertools import count
from numbers import Number
from typing import Any

from rulesengine.core import FACES, Box, Chance, Settings
from rulesengine.core.asks import Outcome
from rulesengine.core.autopilot import missed_draws
from rulesengine.core.options import OptionValue, check_option, read_option
from rulesengine.core.settings import USUAL_BOT, check_names, usual_name
from rulesengine.files.fields import folded
from rulesengine.game import Game, game_of
from rulesengine.game.tutor import FIRST_SEAT_IS_YOURS
from rulesengine.teaching.course import Course, Data, find_course
from rulesengine.teaching.given import Given

_SHARED = ("players", "dice", "draws", "options")
_ENTRIES_REHEARSED = 500


def situation(box: Box[Any], fields: Data, seed: object, bots: object) -> Game:
    """A teacher's own. Unlike a lesson's, it is a whole game, and every draw has to come up."""
    course = find_course(box)
    given = _read(course, fields)
    dice, draws = (given.pop(name, Given(name, ())).items() for name in ("dice", "draws"))
    faces = [each.number(FACES[0], FACES[-1]) for each in dice]
    names = [folded(each.value) if isinstance(each.value, str) else "" for each in draws]
    usual = {name: Given(name, value) for name, value in course.usual_fields.items()}
    game = _set_up(course, box, usual | given, (*faces, *names), seed, bots)
    check_draws(course, game, draws)
    return game


def check_draws(course: Course, game: Game, draws: list[Given] | None = None) -> None:
    """Refuse a scripted draw that cannot come up."""
    names = list(game.settings.draws)
    draws = Given("draws", names).items() if draws is None else draws
    if not course.is_plain:  # whose pieces are unknown until they are drawn
        drawable = dict(course.drawable(game))
        available = [name for name, copies in drawable.items() if copies]
        Given("draws", names).take([each.word(available) for each in draws], drawable)
    _rehearse(copy(game), draws)


def set_up(course: Course, position: Data, outcomes: Sequence[Outcome], seed: int) -> Game:
    """A lesson's or an exercise's."""
    given = _read(course, position)
    return _set_up(course, course.box, given, outcomes, seed, FIRST_SEAT_IS_YOURS)


def _read(course: Course, fields: Data) -> dict[str, Given]:
    given = Given("Game.situation", fields).table(_field_names(course))
    return {name: Given(name, each.value) for name, each in given.items()}


@cache
def _field_names(course: Course) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*_arranged(course), *_SHARED, *course.box.options]))


@cache
def _arranged(course: Course) -> list[str]:
    return list(course.position_fields) or list(signature(course.arrange).parameters)[1:]


def _set_up(
    course: Course,
    box: Box[Any],
    given: dict[str, Given],
    outcomes: Sequence[Outcome],
    seed: object,
    bots: object,
) -> Game:
    players = _players(box, given.get("players", Given("players", ())))
    bots = [None] if bots is FIRST_SEAT_IS_YOURS else Given("bots", bots).plain
    listed = len(bots) if isinstance(bots, list | tuple) else 0
    seats = max(box.players[0], len(players), listed)
    if isinstance(bots, list | tuple):
        bots = [*bots, *[USUAL_BOT] * (seats - len(bots))]
    settings = Settings.check(box, _names(players, seats), seed, bots, _options(box, given))
    game = game_of(replace(settings, outcomes=tuple(outcomes)), lang=None)
    fields = {name: each.value for name, each in given.items()} | {"players": players}
    arranged = {name: fields[name] for name in _arranged(course) if name in fields}
    return course.arrange(game, **arranged)


def _players(box: Box[Any], given: Given) -> list[Any]:
    """As for `Game`, a number or names will do. So will the first player's dict alone."""
    if isinstance(given.plain, Number):
        return [{} for _ in check_names(box, given.plain)]
    listed = [given] if isinstance(given.value, Mapping) else given.items()
    players: list[Any] = [{} if each.value is None else each.value for each in listed]
    return [{"name": each} if isinstance(each, str) else each for each in players]


def _names(players: list[Any], seats: int) -> list[Any]:
    """A seat with none gets its usual name, or a spare one if that is taken."""
    chosen = {
        seat: value
        for seat, fields in enumerate(players)
        if isinstance(fields, Mapping)
        for key, value in fields.items()
        if isinstance(key, str) and folded(key) == "name" and value is not None
    }
    taken = {name.strip().casefold() for name in chosen.values() if isinstance(name, str)}
    spare = (name for name in map(usual_name, count(seats)) if name.casefold() not in taken)
    usual = (next(spare) if name.casefold() in taken else name for name in map(usual_name, count()))
    return [chosen.get(seat, name) for seat, name in zip(range(seats), usual, strict=False)]


def _options(box: Box[Any], given: dict[str, Given]) -> dict[str, OptionValue]:
    """Lessons keep them in a table of their own, and Python gives them as keywords."""
    typed = given["options"].table(box.options) if "options" in given else {}
    typed |= {name: each for name, each in given.items() if name in box.options}
    return {
        name: read_option(box.options, name, each.value)[1]
        if isinstance(each.value, str)
        else check_option(box.options, name, each.plain)
        for name, each in typed.items()
    }


def _rehearse(game: Game, draws: list[Given]) -> None:
    """Until a person chooses, what will be drawn is known: refuse a draw that cannot come up."""
    while game.cursor < _ENTRIES_REHEARSED:
        before, state = copy(game), game.state
        if state.chances - state.dice >= len(draws) or game.next().cursor == before.cursor:
            return
        entry = game.entries[-1]
        for nth, wanted in missed_draws(game.settings, state, entry):
            chance = before.ask_after(*entry.answers[:nth])
            assert isinstance(chance, Chance)
            valid = ", ".join(map(str, chance.options))
            raise draws[wanted].wrong("given-draw", rule=chance.rule, valid=valid)
