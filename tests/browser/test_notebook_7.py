"""The widgets in Notebook 7, which is no dependency of ours, so it gets its own environment."""

import sys

from scripts.harness import ROOT, server, write_notebook
from scripts.lab import TOKEN, command, variables, wait_for_the_kernel
from tests.browser.driver import CALM, Widget
from tests.browser.environments import PINS, Environment
from tests.browser.room import ROOM, check_room


def test_every_widget_has_room_and_answers(visit, tmp_path):
    environment = Environment(tmp_path / "python", sys.version_info[:2])
    environment.install("-c", PINS, "-b", PINS, "-e", ROOT, "notebook")
    write_notebook(tmp_path / "room.ipynb", *ROOM)
    env = environment.variables(tmp_path) | variables(tmp_path / "settings")
    start = [environment.programs / "jupyter-notebook", "--allow-root"]
    with server(start, cwd=tmp_path, env=env) as address:
        page = visit(f"{address}notebooks/room.ipynb?token={TOKEN}", 1400, 1000, False, **CALM)
        wait_for_the_kernel(page)
        command(page, "notebook:run-all-cells")
        check_room(page)
        controls, log = Widget(page, 4), Widget(page, 5)
        log.doing(lambda: controls.press("next"))
