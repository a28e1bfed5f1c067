"""The built wheel on the newest Python here, and a git URL on the oldest, in another folder."""

import sys
import warnings

import pytest
import requests

from scripts.harness import ROOT, server
from scripts.tabs import Tab
from tests.browser.driver import Widget
from tests.browser.environments import PINS, Environment, call, commit_a_copy, pythons

OLDEST = (3, 11)


@pytest.fixture(scope="module", params=["wheel", "git"])
def source(request):
    return request.param


@pytest.fixture(scope="module")
def installed(source, tmp_path_factory):
    """The pins only constrain, so the project's own dependencies must be enough."""
    folder = tmp_path_factory.mktemp(source)
    if source == "wheel":
        call(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
        (package,), version = folder.glob("*.whl"), max(pythons())
        if version == OLDEST:
            warnings.warn("No Python newer than 3.11 is on PATH to install on.", stacklevel=1)
    else:
        package, version = f"git+{commit_a_copy(folder).as_uri()}", OLDEST
    environment = Environment(tmp_path_factory.mktemp("python") / "with a space", version)
    environment.install("-c", PINS, "-b", PINS, package)
    return environment


def test_the_command_draws_the_app_with_no_outside_host_and_no_utf_8(
    source, installed, visit, tmp_path
):
    env = installed.variables(tmp_path)
    env |= {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    with server([installed.programs / "pasoapaso"], cwd=tmp_path, env=env) as address:
        if source == "wheel":
            widget = Widget(visit(address, locale="es-ES")).press("unfold", "watch", "next")
            assert "muñeco" in widget.said
            assert widget(".seat").count() == 3
            widget.page.close()
        else:
            with Tab(address) as tab:
                frame = tab.open_app("?screen=watch&lang=es").press("next")
                assert "muñeco" in "".join(frame["regions"].values())


def test_the_notebooks_are_copied_out_and_open_in_jupyterlab(installed, tmp_path):
    command = [installed.programs / "pasoapaso", "notebooks", "--lang=es"]
    with server(command, cwd=tmp_path, env=installed.variables(tmp_path)) as address:
        page = requests.get(address + "?token=secret", timeout=90)
        assert "/lab/tree/es/index.ipynb" in page.url
        assert '"name": "anywidget"' in page.text
        for ours in (ROOT / "notebooks").glob("e[ns]/*.ipynb"):
            name = ours.relative_to(ROOT / "notebooks").as_posix()
            served = requests.get(f"{address}files/{name}?token=secret", timeout=90)
            assert served.content == ours.read_bytes()
