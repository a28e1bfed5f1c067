"""`pasoapaso site --notebooks`: JupyterLite under a sub-path, with every outside host blocked."""

import shutil

from playwright.sync_api import expect

from scripts.lab import command, errors, run_cell, wait_for_the_kernel
from tests.browser.driver import CALM, Widget
from tests.browser.test_site import NOTE_PROGRESS
from tests.test_publishing import START, code, prose, write
from tests.test_site import UsualHost, build, contents, hosting  # noqa: F401 (build is a fixture)

CELL = "jupyterapp.shell.currentWidget.model.cells.get({}).sharedModel"


def open_chapter(page, title):
    page.get_by_role("link", name=title).click()
    expect(page.get_by_role("heading", level=1, name=title)).to_be_visible()
    wait_for_the_kernel(page)


def test_a_chapter_is_read_run_and_edited_by_a_reader_who_comes_from_the_app(
    build,  # noqa: F811
    visit,
    tmp_path,
):
    site = build(tmp_path / "club" / "paso", "--notebooks")
    assert sum(map(len, contents(site).values())) < 60_000_000
    assert len(list(site.rglob("*.wasm"))) == 1
    with hosting(tmp_path, kind=UsualHost) as host:
        page = visit(host.address + "club/paso/?lang=es", 1400, 1000, strict=False, **CALM)
        page.wait_for_function("navigator.serviceWorker.controller")
        page.get_by_role("link", name="Leer el libro").click()
        open_chapter(page, "Las luchas y la persecución")
        expect(page.locator(".jp-OutputArea img:visible").first).to_be_visible()  # it is trusted

        command(page, "notebook:run-all-cells")
        assert errors(page) == []
        page.evaluate(f"{CELL.format(5)}.source = {CELL.format(5)}.source.replace('[5]', '[6]')")
        run_cell(page, 5)
        expect(page.get_by_text("Ana lucha contra el zombi y saca un 6")).to_be_visible()
        page.locator("[data-action=next]:visible").first.click()
        expect(page.get_by_text("con un total de 6")).to_be_visible()

        command(page, "docmanager:open", path="es/experiments.ipynb")
        wait_for_the_kernel(page)
        run_cell(page, 2)
        (error,) = errors(page)
        assert "Python" in error
        assert "simulate" in error
        page.close()


def test_a_teachers_folder_opens_with_progress_and_a_later_build_drops_what_has_gone(
    build,  # noqa: F811
    visit,
    tmp_path,
):
    mine = tmp_path / "mine"
    stepper = 'import helper\nStepper(Game("panic", seed=helper.SEED, lang="en").go(7))'
    write(mine / "mi año.ipynb", prose("# Mine"), code(START), code(stepper))
    (mine / "helper.py").write_text("SEED = 90", encoding="utf-8")
    (mine / "old").mkdir()
    (mine / "old" / "marks.csv").touch()
    site = build(mine / "public", "--notebooks", mine)
    shutil.rmtree(mine / "old")
    build(site, "--notebooks", mine)
    assert {each.name for each in (site / "notebooks/files").iterdir()} == {
        "mi año.ipynb",
        "helper.py",
    }
    with hosting(site, kind=UsualHost) as host:
        page, progress = visit("about:blank", strict=False, **CALM), []
        page.expose_function("note", progress.append)
        page.add_init_script(
            NOTE_PROGRESS.replace("progress.push(bar.value)", "note(bar.position)")
        )
        page.goto(host.address + "notebooks/")
        expect(page.get_by_role("heading", name="Mine")).to_be_visible()
        assert 0 < progress[len(progress) // 2] < progress[-1] == 1
        wait_for_the_kernel(page)
        command(page, "notebook:run-all-cells")
        assert Widget(page).press("next").said == "Round 1 begins."
        page.close()
