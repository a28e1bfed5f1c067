"""A few lines of a turn, of which one, or none, is played by a misreading."""

from copy import copy
from typing import NamedTuple

from rulesengine.core import Entry, PasoError
from rulesengine.game import Game
from rulesengine.teaching.course import Course, Misreading
from rulesengine.teaching.scenario import Run, Scenario

LINES = 4
_SUSPECTS_TRIED = 4  # in one position, before another is dealt


class Excerpt(NamedTuple):
    game: Game
    lines: list[int]  # the cursor after each
    mistake: Misreading | None


def stage_a_turn(
    course: Course, scenario: Scenario, suspects: list[Misreading], wrong_line: int
) -> Excerpt | None:
    """`wrong_line` counts from 0, and is LINES for none. None if this position will not do."""
    start = Run(course, scenario)
    true = start.under().finish()
    if wrong_line == LINES:
        lines = _lines(true)
        first = scenario.seed % max(1, len(lines) - LINES + 1)
        shown = lines[first : first + LINES]
        return Excerpt(true.game, shown, None) if len(shown) == LINES else None
    cited = true.cited()
    for suspect in [each for each in suspects if each.rule in cited][:_SUSPECTS_TRIED]:
        run = start.under(suspect.layer)
        if not _play_to_the_mistake(run, true.game):
            continue
        mistaken = run.game.cursor
        run = run.under()  # the rest is by the book
        lines = _lines(run.finish())
        first = lines.index(mistaken) - wrong_line if mistaken in lines else -1
        if 0 <= first <= len(lines) - LINES:
            return Excerpt(run.game, lines[first : first + LINES], suspect)
    return None


def _lines(run: Run) -> list[int]:
    return [n for n, entry in enumerate(run.game.entries, 1) if not run.is_quiet(entry)]


def _play_to_the_mistake(run: Run, true: Game) -> bool:
    """Whether the first entry to differ from the true game is one that can be pointed at."""
    while run.perform():
        cursor, entry = run.game.cursor, run.game.entry
        if entry is None or cursor > len(true.entries):
            return False
        right, *later = true.entries[cursor - 1 :]
        if _words(true, entry) != _words(true, right):
            left_one_out = _gist(entry) != _gist(right) and _gist(entry) in map(_gist, later)
            return not left_one_out and _is_illegal(copy(true).go(cursor - 1), entry)
        if entry.changes != right.changes:  # it has gone wrong, and its words do not show it
            return False
    return False


def _gist(entry: Entry) -> tuple[str, int | None]:
    return entry.message.key, entry.seat


def _words(game: Game, entry: Entry) -> str:
    return game.box.text.say("en", entry.message.key, **entry.message.args)


def _is_illegal(true: Game, entry: Entry) -> bool:
    """False if it is only another choice, which the true rules allow as well."""
    try:
        true.answer(*entry.answers) if entry.answers else true.next()
    except PasoError:
        return True
    return true.entry is None or _words(true, true.entry) != _words(true, entry)
