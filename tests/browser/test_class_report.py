"""In JupyterLab: a pupil exports from a quiz, and the teacher reads the class."""

from playwright.sync_api import expect

from scripts.lab import run_cell
from tests.browser.driver import Widget
from tests.browser.test_lab import START, lab, run_notebook  # noqa: F401

NAME = "<i>Ana</i> $x$ y $z$"


def test_a_quiz_is_exported_and_reported_on(run_notebook, tmp_path):  # noqa: F811
    report = f"import os\nClassReport({str(tmp_path)!r}) if os.listdir({str(tmp_path)!r}) else None"
    page = run_notebook(f'{START}Quiz("panic", "clocks", count=1, seed=1)', report)
    quiz = Widget(page).press("answer", "next", "open-export")
    quiz(".pupil input").press_sequentially(NAME)
    with page.expect_download() as download:
        quiz("export").click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    run_cell(page, 1)
    teacher = Widget(page, 1)
    expect(teacher(".chart thead th")).to_have_text([NAME])
    assert teacher.faint_text() == []
    teacher.press("ask", "answer", "leave")
    assert page.evaluate("JSON.parse(localStorage['pasoapaso-progress']).exercises") == 1


def test_a_reset_empties_the_name_that_was_typed(app):
    widget = app("?screen=learn")
    widget.doing(lambda: widget(".pupil input").fill("Ana"))
    expect(widget.press("ask-reset", "reset-progress")(".pupil input")).to_have_value("")
