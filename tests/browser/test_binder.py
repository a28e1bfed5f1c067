"""`binder/`, built by the steps that repo2docker writes for it, and opened by the docs' links."""

import json
import os
import re
import sys
from importlib.resources import files
from urllib.parse import unquote

import pytest
import requests
from playwright.sync_api import expect

from rulesengine import Game
from scripts.harness import ROOT, running
from scripts.lab import command, errors, wait_for_the_kernel
from tests.browser.culling import QUICK_PINGS, SOON, only_the_open_tab_keeps_its_kernel
from tests.browser.driver import Widget
from tests.browser.environments import Environment, call, commit_a_copy

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Binder runs on Linux")

BASE = "user/ana/"
LOCK = files("repo2docker") / "buildpacks/conda/environment.py-3.11-linux-64.lock"
# What Binder's image has before ours is added, from PyPI in place of conda.
ALREADY_THERE = [
    f"{name}=={version}"
    for name, version in re.findall(r"/([\w-]+)-([\d.]+)-[^-\s]+#", LOCK.read_text("utf-8"))
    if name in ("notebook", "jupyterlab", "jupyter-offlinenotebook", "jupyter-resource-usage")
]
PAGES = (page.read_text("utf-8") for page in [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
ROUTES = {unquote(route) for text in PAGES for route in re.findall(r"urlpath=([^\s`)]+)", text)}
APP = max(route for route in ROUTES if "screen=watch" in route)
BOOK, LAB = (f"{way}/notebooks/es/index.ipynb" for way in ("voila/render", "lab/tree"))


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return commit_a_copy(tmp_path_factory.mktemp("repository"))


@pytest.fixture(scope="module")
def image(repository, tmp_path_factory):
    """An environment that has been through the Dockerfile's steps, with uv for the first pip."""
    user = ["--user-id=1000", "--user-name=jovyan"]
    dockerfile = call(sys.executable, "-m", "repo2docker", "--no-build", *user, repository)
    steps = r'py-2d3-2e(\d+)-2dlinux.*pip install --no-cache-dir -r "(\S+)".*RUN \./(\S+)'
    minor, requirements, script = re.search(steps, dockerfile, re.DOTALL).groups()
    assert f'requires-python = ">=3.{minor}"' in (ROOT / "pyproject.toml").read_text("utf-8")
    folder = tmp_path_factory.mktemp("image")
    image = Environment(folder / "env", (3, int(minor)), "--seed")
    image.install(*ALREADY_THERE)
    # With no dependencies here and no index below, anything that is not pinned is missing.
    image.install("--no-deps", "-r", repository / requirements)
    env = image.variables(folder) | {"PIP_NO_INDEX": "1"}
    call(repository / script, cwd=repository, env=env)
    call(image.programs / "python", "-m", "pip", "check", env=env)
    return image


def serve(image, repository, home, *flags):
    lab = [image.programs / "jupyter-lab", "--allow-root", "--ip=127.0.0.1", *flags]
    lab += [f"--ServerApp.base_url=/{BASE}", "--LabApp.expose_app_in_browser=True"]
    lab += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    env = image.variables(home) | {
        "BINDER_LAUNCH_HOST": "https://binder.example/",
        "BINDER_REQUEST": "v2/gh/a/b/HEAD",
    }
    env["JUPYTER_DATA_DIR"] = str(image.folder.parent / "data")  # as postBuild left it
    (home / "config").mkdir()
    (home / "config" / "jupyter_lab_config.json").write_text(
        '{"LabApp": {"news_url": null}}', "utf-8"
    )
    return running(lab, cwd=repository, env=env)


def link(server, route):
    return f"{server.address}{BASE}{route}{'&' if '?' in route else '?'}token=secret"


def test_the_docs_links_open_the_app_and_the_notebooks(image, repository, visit, tmp_path):
    with serve(image, repository, tmp_path) as server:
        for route in ROUTES:
            notebook = re.fullmatch(r"(?:voila/render|lab/tree)/([^?]+)(\?.*)?", route)[1]
            model = requests.get(link(server, f"api/contents/{notebook}"), timeout=90).json()
            assert model["type"] == "notebook"
        stranger = requests.get(server.address + BASE + APP, timeout=90)
        assert f"/{BASE}login" in stranger.url

        widget = Widget(visit(link(server, APP))).press("next")
        assert widget.said.startswith("Juegan Ana, Luis y Marta.")
        assert widget.page.get_attribute("html", "lang") == "es"
        icon = widget.page.get_attribute("[rel=icon]", "href")
        assert icon.startswith("data:image/svg+xml")  # so it is our template
        widget.page.close()

        assert {BOOK, LAB} <= ROUTES
        page = visit(link(server, BOOK))
        page.get_by_role("link", name="Sierras, relojes y dados").click()
        assert Widget(page, 2).said.startswith("Suena un reloj de Ana")
        assert "Run All" not in page.inner_text("body")
        page.close()

        page = visit(link(server, LAB), 1400, 1000, strict=False)
        wait_for_the_kernel(page)
        page.get_by_role("link", name="La mesa y los grupos").first.click()
        expect(
            page.locator(".jp-OutputArea img[src]:visible").first
        ).to_be_visible()  # it is trusted
        wait_for_the_kernel(page)
        command(page, "notebook:run-all-cells")
        expect(page.locator("[data-pasoapaso][data-frame]").first).to_be_attached()
        assert errors(page) == []
        page.close()


def test_once_binder_has_stopped_the_page_gives_the_save_and_a_link(
    image, repository, visit, tmp_path
):
    with serve(image, repository, tmp_path) as server:
        widget = Widget(visit(link(server, APP), strict=False)).press("next", "next")
    widget("next").click()
    launch = "https://binder.example/v2/gh/a/b/HEAD?urlpath=voila%2Frender%2Fnotebooks%2Fapp.ipynb"
    expect(widget.page.get_by_role("link", name="Volver a abrir")).to_have_attribute("href", launch)
    assert not widget.has("[data-reload]")
    with widget.page.expect_download() as download:
        widget("[data-rescue]").click()
    assert Game.load(download.value.path()).cursor == 2


def test_our_own_settings_stop_the_kernels_of_tabs_that_have_gone(image, repository, tmp_path):
    """In seconds, where they say minutes. mybinder.org's also stop an open tab's."""
    path = image.folder / "etc" / "jupyter" / "jupyter_server_config.json"
    original = path.read_text("utf-8")
    settings = json.loads(original)
    culling = settings["MappingKernelManager"]
    assert all(0 < culling[name] <= 600 for name in SOON)
    culling |= SOON
    path.write_text(json.dumps(settings | {"ServerApp": QUICK_PINGS}), "utf-8")
    with serve(image, repository, tmp_path) as server:
        only_the_open_tab_keeps_its_kernel(server, link(server, APP))
    path.write_text(original, "utf-8")
