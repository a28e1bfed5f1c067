"""nbval runs the notebooks themselves. These tests are about what it cannot see."""

import re

import nbformat
import pytest

from rulesengine.core.registry import REGISTRY
from rulesengine.core.text import LANGUAGES
from scripts.harness import ROOT

NOTEBOOKS = ROOT / "notebooks"
NAMES = sorted({path.name for lang in LANGUAGES for path in (NOTEBOOKS / lang).glob("*.ipynb")})


def cells(lang, name):
    return nbformat.read(NOTEBOOKS / lang / name, as_version=4).cells


@pytest.mark.parametrize("name", NAMES)
def test_the_two_languages_are_in_step(name):
    for spanish, english in zip(cells("es", name), cells("en", name), strict=True):
        assert (spanish.id, spanish.cell_type) == (english.id, english.cell_type)
        if spanish.cell_type == "code":
            assert spanish.source.replace('="es"', '="en"') == english.source
        else:
            marks = r"^#+ \d?|`[^`]+`|\*\*|\n\n"  # headings, code, bold words and paragraphs
            assert re.findall(marks, spanish.source) == re.findall(marks, english.source)
            assert spanish.source != english.source


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("box", REGISTRY.values(), ids=repr)
def test_each_phase_has_prose_a_checked_fact_and_a_stored_picture_of_that_moment(box, lang):
    tour = cells(lang, f"{box.name}.ipynb")
    headings = [cell.source.partition("\n")[0] for cell in tour]
    for number, phase in enumerate(box.phases, 1):
        name = box.text.say(lang, f"phase-{phase}")
        code = tour[headings.index(f"## {number}. {name}") + 1]
        assert "assert " in code.source
        assert code.source.endswith("Stepper(game)")
        stored = code.outputs[0].data
        assert stored["text/plain"].splitlines()[0].endswith(name)
        assert stored["image/svg+xml"].startswith("<svg")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_comparison_is_asserted_and_stores_its_findings_and_its_charts(lang):
    code = [cell for cell in cells(lang, "experiments.ipynb") if "\ncompare(" in cell.source]
    assert len(code) == 5
    for cell in code:
        findings, charts = (output.data for output in cell.outputs)
        assert "assert " in cell.source
        assert "\nB · " in findings["text/plain"]
        assert set(charts) == {"text/plain", "image/png"}  # nbval compares the text alone


@pytest.mark.slow
def test_nbval_fails_a_widget_that_shows_another_fact(pytester):
    notebook = nbformat.read(NOTEBOOKS / "en" / "panic.ipynb", as_version=4)
    notebook.cells = [cell for cell in notebook.cells if cell.id in ("code-0", "code-4")]
    stored = notebook.cells[1].outputs[0].data
    stored["text/plain"] = stored["text/plain"].replace("rolls a 6", "rolls a 5")
    nbformat.write(notebook, pytester.path / "wrong.ipynb")
    result = pytester.runpytest_subprocess("--nbval", "--nbval-current-env")
    result.assert_outcomes(passed=1, failed=1)
