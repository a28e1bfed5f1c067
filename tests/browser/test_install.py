"""The built wheel, in a new environment and another folder."""

import os
import shutil
import subprocess
import sys
import venv

import pytest

from scripts.harness import ROOT, server
from tests.browser.driver import Widget


@pytest.fixture(scope="module")
def programs(browser, tmp_path_factory):
    """The new environment's folder of programs. The wheel's own dependencies must be enough."""
    folder = tmp_path_factory.mktemp("install")
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    venv.create(folder / "env", with_pip=True)
    programs = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    pins = ROOT / "binder" / "requirements.txt"
    install = [programs / "python", "-m", "pip", "install", "-q", "--no-compile", "-c", pins]
    subprocess.run([*install, *folder.glob("*.whl")], check=True)
    return programs


def test_the_command_draws_the_app_with_no_outside_host_and_no_utf_8(programs, visit, tmp_path):
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    with server([programs / "pasoapaso"], cwd=tmp_path, env=env) as address:
        widget = Widget(visit(address, locale="es-ES")).press("unfold", "watch", "next")
        assert "muñeco" in widget.said
        assert widget(".seat").count() == 3
        widget.page.close()


def test_the_wheel_carries_the_notebooks(programs, tmp_path):
    with server([programs / "pasoapaso", "notebooks"], cwd=tmp_path):
        copied = tmp_path / "pasoapaso-notebooks"
        for name in ("app.ipynb", "es/panic.ipynb", "en/zombies.ipynb"):
            assert (copied / name).read_bytes() == (ROOT / "notebooks" / name).read_bytes()


def test_the_route_of_the_binder_link_works_under_a_base_url_with_a_token(
    programs, visit, tmp_path
):
    shutil.copytree(ROOT / "notebooks", tmp_path / "notebooks")
    lab = [programs / "jupyter-lab", "--allow-root", "--ip=127.0.0.1"]
    binder = ["--ServerApp.base_url=/user/ana/", "--IdentityProvider.token=secret"]
    with server([*lab, *binder], cwd=tmp_path) as address:
        route = "user/ana/voila/render/notebooks/app.ipynb?screen=watch&lang=es&token=secret"
        widget = Widget(visit(address + route)).press("next")
        assert widget.said.startswith("Juegan Ana, Luis y Marta.")
        widget.page.close()
