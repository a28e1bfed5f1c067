"""The book. nbval compares what its cells show; these tests are about what nbval cannot see."""

import ast
import re
from contextlib import chdir
from copy import copy
from functools import cache
from typing import NamedTuple

import nbformat
import pytest

from rulesengine.core.registry import REGISTRY
from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.questions.moves import Challenge
from scripts.harness import ROOT
from widgets import Question, Stepper
from widgets.hosting.notebooks.book import BOOK, book_files
from widgets.hosting.notebooks.document import is_hidden
from widgets.hosting.notebooks.shelf import linked_from

LINK = re.compile(r"\]\(([^)]+)\)")


@cache
def cells(name, lang="en"):
    return nbformat.read(BOOK / lang / name, as_version=4).cells


CONTENTS = LINK.findall(cells("index.ipynb")[2].source)
CHAPTERS = [name for name in CONTENTS if name.startswith(tuple(REGISTRY))]
NAMES = ["index.ipynb", *CONTENTS]


def code(name, lang="en"):
    return [cell for cell in cells(name, lang) if cell.cell_type == "code"]


class Ran(NamedTuple):
    names: dict
    shown: list


def run(name):
    ran = Ran({}, [])
    with chdir(BOOK / "en"):
        for cell in code(name):
            *statements, last = ast.parse(cell.source).body
            is_shown = isinstance(last, ast.Expr)
            exec(ast.unparse([*statements, *([] if is_shown else [last])]), ran.names)
            if is_shown:
                ran.shown.append(eval(ast.unparse(last), ran.names))
    if "language" in ran.names:
        ran.names["language"].close()
    return ran


@cache
def widgets_of(name):
    return run(name).shown


def test_the_start_page_leads_to_every_notebook_and_no_link_is_dead():
    dead = []
    for lang in LANGUAGES:
        shelf = linked_from(BOOK / lang / "index.ipynb", dead.append)
        assert shelf.documents.keys() == book_files(examples=False).keys()
    assert dead == []
    assert [sum(name.startswith(game) for name in CHAPTERS) for game in REGISTRY] == [4, 6]


def test_each_ends_with_a_link_to_the_next():
    for name, following in zip(NAMES, [*CONTENTS, NAMES[0]], strict=True):
        assert LINK.findall(cells(name)[-1].source)[-1] == following


def without_words(source):
    """A string with a space in it and a capital, or a language's name, is the reader's."""
    source = re.sub(r'"[¿¡]?[A-Z][^"\n]* [^"\n]*"', '"words"', source)
    return re.sub(r'\bes=|"es"', lambda match: match[0].replace("es", "en"), source)


@pytest.mark.parametrize("name", NAMES)
def test_the_two_languages_are_in_step(name):
    for spanish, english in zip(cells(name, "es"), cells(name), strict=True):
        for part in ("id", "cell_type", "metadata"):
            assert spanish[part] == english[part]
        if spanish.cell_type == "code":
            assert without_words(spanish.source) == without_words(english.source)
        else:
            # Headings, code, bold words, paragraphs, and links that stay in the language
            marks = r"^#+ |`[^`]+`|\*\*|\n\n|\]\((?!\.\./e[ns]/)[^)]+\)"
            assert re.findall(marks, spanish.source) == re.findall(marks, english.source)
            assert spanish.source != english.source


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", NAMES)
def test_a_notebook_is_small_and_reads_with_no_kernel(name, lang):
    assert (BOOK / lang / name).stat().st_size < 500_000
    for cell in code(name, lang):
        assert not re.search(r"\bassert\b", cell.source)
        assert all(
            each.output_type != "error" and each.get("name") != "stderr" for each in cell.outputs
        )
        if re.search(r"^(Stepper|Question|Quiz|Lesson)\(", cell.source, re.MULTILINE):
            assert "<img " in cell.outputs[0].data["text/html"]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", NAMES)
def test_a_page_speaks_of_no_menu_and_of_no_code_that_it_hides(name, lang):
    prose = "\n".join(
        cell.source
        for cell in cells(name, lang)
        if cell.cell_type == "markdown" and not is_hidden(cell)
    )
    assert not re.search(r"Run >|\bmen[uú]\b|\bcell\b|\bcelda\b|Enter\b|Intro\b", prose)
    shows_code = {"show-code" in cell.metadata.get("tags", ()) for cell in code(name, lang)}
    assert shows_code == {"`" in prose}


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapters_cells_are_short_and_it_ends_with_a_quiz(name, lang):
    assert max(len(cell.source.splitlines()) for cell in code(name, lang)) <= 4
    assert code(name, lang)[-1].source.splitlines()[-1].startswith("Quiz(")


def test_there_are_40_things_to_answer_besides_the_quizzes():
    kinds = [[type(each).__name__ for each in widgets_of(name)] for name in CHAPTERS]
    assert sum(each.count("Question") for each in kinds) >= 40
    assert all({"Rules", "Stepper", "Quiz"} <= {*each} for each in kinds)


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_small_board_opens_on_the_sentence_that_it_stores(name):
    for stepper in widgets_of(name):
        if isinstance(stepper, Stepper) and not stepper._has_header:
            assert stepper._session.nav.subject.stepping.choosing.ask is None, repr(stepper)


def entries_reached(widget):
    """A stepper's phase, as far as Next and Back go in it, or a question's right answer."""
    if isinstance(widget, Stepper):
        game, here = copy(widget.game), widget.game.entry
        game.next_phase()
        same = (each for each in game.entries if each.phase == here.phase)
        return [each for each in same if (each.round, each.active) == (here.round, here.active)]
    if isinstance(widget, Question):
        posed = widget._session.nav.subject._posed
        return (posed.solved.game if isinstance(posed, Challenge) else posed.game).entries
    return []


@pytest.mark.parametrize("box", REGISTRY.values(), ids=repr)
def test_every_rule_is_reached_on_a_board(box):
    boards = (each for name in CHAPTERS if name.startswith(box.name) for each in widgets_of(name))
    entries = [entry for board in boards for entry in entries_reached(board)]
    assert [rule for rule in box.rules if not any(each.cites(rule) for each in entries)] == []


@pytest.mark.slow
def test_the_experiments_bear_out_their_prose():
    ran = run("experiments.ipynb").names
    ran["panel"].close()
    alive = {
        name: ran["alive"](each)
        for name, each in ran.items()
        if hasattr(each, "endings") and hasattr(each, "share")
    }
    assert alive["no_blackout"] >= alive["usual"] > 1 / 2
    assert alive["no_jokers"] < 1 / 5
    assert max(alive["fours"], alive["fives"]) < 0.02
    assert alive["no_refill"] < 1 / 10
    assert ran["low"] < alive["kept_once"] < ran["high"]
    town, twelve, tables = ran["town"], ran["twelve"], ran["tables"]
    assert town.rows() == ran["free_gaps"].rows()
    assert (
        tables == sorted(tables, key=ran["alive"]) == sorted(tables, key=lambda t: -t.mean_rounds)
    )
    assert ran["alive"](tables[0]) < 1 / 2 < 9 / 10 < ran["alive"](tables[-1])
    assert town.mean_rounds > max(ran["six"].mean_rounds, twelve.mean_rounds)
    assert alive["twelve"] < alive["town"]
    assert twelve.interval("escaped")[1] > town.interval("escaped")[0]


def test_the_careful_bot_wins_the_race_as_the_engines_chapter_says():
    (race,) = (cell for cell in code("engine.ipynb") if "race = " in cell.source)
    timid, careful = map(int, re.findall(r"(\d+)% \(", race.outputs[0].text))
    assert careful > timid


@pytest.mark.slow
def test_nbval_fails_a_widget_that_shows_another_fact(pytester):
    notebook = nbformat.read(BOOK / "en" / "panic-2-dangers.ipynb", as_version=4)
    first, *others = (cell for cell in notebook.cells if cell.cell_type == "code")
    right, wrong = (
        next(each for each in others if dice in each.source) for dice in ("[5]", "[1, 4]")
    )
    stored = wrong.outputs[0].data
    stored["text/plain"] = stored["text/plain"].replace("rolls a 1", "rolls a 5")
    notebook.cells = [first, right, wrong]
    nbformat.write(notebook, pytester.path / "wrong.ipynb")
    pytester.makeconftest((ROOT / "conftest.py").read_text(encoding="utf-8"))
    result = pytester.runpytest_subprocess("--nbval", "--nbval-current-env")
    result.assert_outcomes(passed=2, failed=1)
