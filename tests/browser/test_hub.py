"""The book under a real JupyterHub on loopback, set up as docs/hosting.md says, for two at once."""

import os
import re
import subprocess

import psutil
import pytest
import requests
from playwright.sync_api import expect

from scripts.harness import ROOT, free_port
from scripts.lab import command, errors, wait_for_the_kernel
from tests.browser.culling import wait_until
from tests.browser.driver import CALM, Widget
from tests.browser.environments import PINS, Environment, call

pytestmark = pytest.mark.skipif(os.name == "nt", reason="JupyterHub does not run on Windows")

DOCS = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
(FROM_THE_DOCS,) = re.findall(r"```python\n(# jupyterhub_config\.py.*?)```", DOCS, re.DOTALL)
BOOK, LAB = (re.search(rf"`/(hub/user-redirect/{way}/\S+)`", DOCS)[1] for way in ("voila", "lab"))
ON_LOOPBACK = """
c.JupyterHub.bind_url = "http://127.0.0.1:{}/"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{}/"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{}"
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args = ["--allow-root", "--LabApp.expose_app_in_browser=True"]
c.Spawner.args += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
"""


@pytest.fixture(scope="module")
def hub(npm, tmp_path_factory):
    folder = tmp_path_factory.mktemp("hub")
    environment = Environment(folder / "env", (3, 11))
    environment.install("-c", PINS, "-b", PINS, ROOT, "jupyterhub==6.1.1")
    call(npm, "install", "--prefix", folder, "configurable-http-proxy@5.3.0")
    ports = [free_port() for _ in range(3)]
    settings = ON_LOOPBACK.format(*ports, homes=str(folder / "{username}")) + FROM_THE_DOCS
    (folder / "jupyterhub_config.py").write_text(settings, encoding="utf-8")
    env = environment.variables(folder)
    env["PATH"] += os.pathsep + str(folder / "node_modules" / ".bin")
    with (folder / "hub.log").open("wb") as log:
        hub = psutil.Popen(
            [environment.programs / "jupyterhub"],
            cwd=folder,
            env=env,
            stdout=log,
            stderr=subprocess.STDOUT,
        )
    try:
        wait_until(lambda: "is now running" in (folder / "hub.log").read_text(encoding="utf-8"))
        yield f"http://127.0.0.1:{ports[0]}/"
    finally:
        children = hub.children(recursive=True)
        hub.terminate()
        for left in psutil.wait_procs([hub, *children], 20)[1]:
            left.kill()


def log_in(page, name):
    page.fill("[name=username]", name)
    page.fill("[name=password]", "any")
    page.click("[type=submit]")
    return page


def test_two_pupils_follow_one_link_each_to_a_book_of_their_own(hub, visit):
    ana, luis = (log_in(visit(hub + BOOK, strict=False, **CALM), name) for name in ("ana", "luis"))
    for page in (ana, luis):
        page.get_by_role("link", name="Las luchas y la persecución").click()
    assert ("/user/ana/" in ana.url, "/user/luis/" in luis.url) == (True, True)
    hers, his = Widget(ana, 1), Widget(luis, 1)
    before = his.said
    assert hers.press("next").said != before == his.said
    assert his.press("next").said == hers.said
    assert "Run All" not in ana.inner_text("body")  # so it is our template
    assert "/hub/login" in requests.get(ana.url, timeout=90).url

    luis.get_by_role("link", name="Índice").click()
    luis.get_by_role("link", name="Abrir la aplicación").click()
    expect(Widget(luis)("[href$='index.ipynb']")).to_be_visible()

    ana.goto(hub + LAB)
    wait_for_the_kernel(ana)
    command(ana, "docmanager:open", path="book/es/panic.ipynb")
    expect(ana.locator(".jp-OutputArea img[src]:visible").first).to_be_visible()  # it is trusted
    wait_for_the_kernel(ana)
    command(ana, "notebook:run-all-cells")
    expect(ana.locator("[data-pasoapaso][data-frame]").first).to_be_attached()
    assert errors(ana) == []
