import os
import subprocess
import tarfile
from pathlib import Path

import pytest

from scripts.harness import NO_CHROMIUM, OFFLINE, PASOAPASO, chromium, find_chromium, server
from tests.browser.driver import Widget

# Each window would load the address bar's pop-ups, at 1.5 s of CPU. Only the last such switch
# counts, so the features that Playwright turns off follow them.
UNWANTED = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup SpareRendererForSitePerProcess
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay
    MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
    SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning
"""
SWITCHES = [
    f"--disable-features={','.join(UNWANTED.split())}",
    "--disable-gpu",  # with none, emulating one is slower than drawing without
    *OFFLINE,
]
AXE = "axe-core@4.14.1"
RUN_AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""


@pytest.fixture(scope="package")
def browser():
    if find_chromium() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
    with chromium(*SWITCHES) as running:
        yield running


@pytest.fixture(scope="package")
def app_address(browser):
    with server(PASOAPASO) as address:
        yield address


@pytest.fixture(scope="package")
def axe(browser, npm, tmp_path_factory):
    """Gives a page's serious and critical findings."""
    folder = tmp_path_factory.mktemp("axe")
    subprocess.run([npm, "pack", "--silent", AXE], cwd=folder, check=True, capture_output=True)
    with tarfile.open(next(folder.glob("*.tgz"))) as package:
        source = package.extractfile("package/axe.min.js").read().decode()

    def findings(page):
        if not page.evaluate("'axe' in window"):
            page.add_script_tag(content=source)
        return page.evaluate(RUN_AXE)

    return findings


@pytest.fixture
def troubles():
    """What went wrong in the page. Any that a test does not clear fails that test."""
    seen = []
    yield seen
    assert seen == []


@pytest.fixture
def visit(browser, troubles):
    """Open an address with every outside host blocked."""
    contexts = []

    def check_host(request):
        if request.url.startswith("http") and "//127.0.0.1:" not in request.url:
            troubles.append(f"outside host: {request.url}")

    def visit(url, width=1280, height=760, strict=True, **options):
        size = {"width": width, "height": height}
        contexts.append(browser.new_context(viewport=size, **{"locale": "en-GB"} | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("request", check_host)

        def note(message):
            # JupyterLab logs errors of its own, so there only ours count.
            if message.type == "error" and (strict or "Paso a paso" in message.text):
                troubles.append(message.text)

        page.on("console", note)
        page.on("pageerror", lambda error: strict and troubles.append(error.message))
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()


@pytest.fixture
def app(visit, app_address):
    return lambda link="", **options: Widget(visit(app_address + link, **options))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test in a browser is slow, unless it is the one that the quick suite keeps."""
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent) and not item.get_closest_marker("quick"):
            item.add_marker("slow")
