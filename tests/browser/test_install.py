"""The built wheel and a git URL, on the newest Python here, in another folder."""

import sys
import warnings

import pytest
import requests

from scripts.harness import ROOT, server
from scripts.tabs import Tab
from tests.browser.driver import Widget
from tests.browser.environments import PINS, Environment, call, commit_a_copy, pythons


@pytest.fixture(scope="module")
def newest(tmp_path_factory):
    if (version := max(pythons())) == (3, 11):
        warnings.warn(
            "No Python newer than 3.11 is on PATH, so installs run on 3.11.", stacklevel=1
        )
    return Environment(tmp_path_factory.mktemp("newest") / "with a space", version)


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, newest, tmp_path_factory):
    """The pins only constrain, so the project's own dependencies must be enough."""
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "wheel":
        call(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
        (source,) = folder.glob("*.whl")
    else:
        source = f"git+{commit_a_copy(folder).as_uri()}"
    newest.install("-c", PINS, "-b", PINS, "--reinstall-package=pasoapaso", source)
    return request.param


def test_the_command_draws_the_app_with_no_outside_host_and_no_utf_8(
    installed, newest, visit, tmp_path
):
    env = newest.variables(tmp_path)
    env |= {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    with server([newest.programs / "pasoapaso"], cwd=tmp_path, env=env) as address:
        if installed == "wheel":
            widget = Widget(visit(address, locale="es-ES")).press("unfold", "watch", "next")
            assert "muñeco" in widget.said
            assert widget(".seat").count() == 3
            widget.page.close()
        else:
            with Tab(address) as tab:
                frame = tab.open_app("?screen=watch&lang=es").press("next")
                assert "muñeco" in "".join(frame["parts"].values())


def test_the_notebooks_are_copied_out_and_open_in_jupyterlab(installed, newest, tmp_path):
    command = [newest.programs / "pasoapaso", "notebooks", "--lang=es"]
    with server(command, cwd=tmp_path, env=newest.variables(tmp_path)) as address:
        page = requests.get(address + "?token=secret", timeout=90)
        assert "/lab/tree/es/panic.ipynb" in page.url
        assert '"name": "anywidget"' in page.text
        for ours in (ROOT / "notebooks").glob("e[ns]/*.ipynb"):
            name = ours.relative_to(ROOT / "notebooks").as_posix()
            served = requests.get(f"{address}files/{name}?token=secret", timeout=90)
            assert served.content == ours.read_bytes()
