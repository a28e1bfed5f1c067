"""The static edition, under a sub-path of a plain host. Each start of Pyodide takes seconds."""

import os
import re
import shutil
import time

from playwright.sync_api import expect

from rulesengine import Game
from rulesengine.teaching.course import find_course
from rulesengine.teaching.lessons import lessons_of
from tests import learner
from tests.browser.driver import CALM, Widget
from tests.test_site import build, hosting, part  # noqa: F401 (build is a fixture)
from widgets.ui import assets

NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"  # as over http on a home network
NOTE_PROGRESS = """
    window.progress = [];
    new MutationObserver(() => {
        const bar = document.querySelector("progress");
        if (bar?.checkVisibility()) progress.push(bar.value);
    }).observe(document, { subtree: true, attributeFilter: ["value"] });
"""
KEEP_THE_NEIGHBOUR = """async () => {
    const { installing } = await navigator.serviceWorker.register("../paso2/service-worker.js");
    while (installing.state !== "activated") {
        await new Promise((changed) => (installing.onstatechange = changed));
    }
}"""
ASK_AS_AN_OLD_PAGE = """() => new Promise((done, fail) => {
  navigator.serviceWorker.addEventListener("message", ({ data }) => done(data.build));
  navigator.serviceWorker.controller.postMessage({ build: "old" });
  setTimeout(fail, 10000);
})"""
TRY_TO_UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((changed) => (installing.onstatechange = changed));
    return installing.state;
}"""
QUESTIONS = {"panic": "I rolled a six", "zombies": "can I move diagonally"}


def saved(widget, folder, control="download"):
    with widget.page.expect_download() as download:
        widget.press(control)
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def opened(widget, path):
    widget.press("home").doing(lambda: widget("[data-upload=open]").set_input_files(path))
    return widget.press("replace-game") if widget.has("replace-game") else widget


def build_of(site):
    return re.search(r'data-build="(\w+)"', (site / "index.html").read_text(encoding="utf-8"))[1]


def use_every_screen(widget, game, folder):
    widget.press("home", f"[data-action=game][data-value={game}]")
    assert not widget.has("tab-experiments")
    lesson = next(iter(lessons_of(find_course(game)).values()))
    learner.finish(widget.press("tab-learn", ".course .primary"), lesson)
    assert lesson.id in widget.page.evaluate("localStorage['pasoapaso-progress']")
    assert widget.press("tab-practise", '[data-value="predict"]', "answer").has("[data-verdict]")
    widget.press("tab-rules").doing(lambda: widget("[data-field=search]").fill(QUESTIONS[game]))
    assert widget("[data-answer]").first.get_attribute("data-answer").startswith(game)
    kit = saved(widget.press("tab-table"), folder, "[data-action=download][data-value=kit]")
    assert 'id="booklet"' in kit.read_text(encoding="utf-8")
    assert widget.press("new-followed", "end").has("[data-choice]")
    widget.press("leave")


def test_all_of_the_app_works_and_saves_go_both_ways(build, visit, app, tmp_path):  # noqa: F811
    build(tmp_path / "www" / "juegos de mesa")
    page = visit("about:blank", **CALM)
    page.add_init_script(f"{NO_SERVICE_WORKER}; {NOTE_PROGRESS}")
    with hosting(tmp_path / "www") as host:
        page.goto(host.address + "juegos de mesa/?game=panic&screen=play&lang=es&seed=90")
        site = Widget(page)
    progress = page.evaluate("progress")
    assert progress == sorted(progress)
    assert len({value for value in progress if value < 70}) > 2
    assert progress[-1] > 90
    expect(page.locator("html")).to_have_attribute("lang", "es")

    assert site.play_to_the_end(onward="end") > 3

    served = app("?game=zombies&screen=watch&lang=es&seed=5", **CALM).press("next-phase")
    assert opened(site, saved(served, tmp_path)).said == served.said
    back = saved(site.press("next-phase", "next-phase"), tmp_path)
    assert served.said != site.said
    assert opened(served, back).said == site.said
    game = Game("zombies", seed=5).next_phase().next_phase().next_phase()
    assert Game.load(back).entries == game.entries  # the same dice and bots as here
    served.page.close()

    site.press("lang-en")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    for name in ("zombies", "panic"):
        use_every_screen(site, name, tmp_path)
    parts = saved(site.press("home", "unfold"), tmp_path, "[data-value=parts]")
    site.doing(lambda: site("[data-upload=own-parts]").set_input_files(parts))
    expect(site(".own-parts [role=status]")).to_be_visible()


def test_it_works_offline_and_a_new_build_replaces_it(build, visit, tmp_path, monkeypatch):  # noqa: F811
    def caches():
        return set(page.evaluate("caches.keys()"))

    site = build(tmp_path / "paso")
    shutil.copytree(site, tmp_path / "paso2")
    with hosting(tmp_path) as host:
        page = visit(host.address + "paso/?screen=watch&seed=90", **CALM)
        widget = Widget(page)
        expect(page.get_by_text("Now it works offline too.")).to_be_visible()
        said = widget.press("next", "next").said
        (first,) = caches()
        page.evaluate(KEEP_THE_NEIGHBOUR)
        (neighbour,) = caches() - {first}

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    widget = Widget(page)
    assert widget.said == said
    said = widget.press("next").said

    script = assets.script()
    monkeypatch.setattr(assets, "script", lambda: script + "\nwindow.isNew = true;")
    build(site)
    with hosting(tmp_path, host.server_port) as host:
        view = part(site, "view-*.js")
        whole = view.read_bytes()
        view.write_bytes(whole[:1000])  # half published
        assert page.evaluate(TRY_TO_UPDATE) == "redundant"
        assert first in caches()
        view.write_bytes(whole)
        os.utime(view, (time.time() + 2,) * 2)  # this host tells changes by the second

        # A tab that nobody has touched changes by itself, and one that is in use asks first.
        other = page.context.new_page()
        other.goto(host.address + "paso/")
        expect(other.locator("html")).to_have_attribute("data-build", build_of(site))
        other.close()
        expect(page.get_by_text("There is a new version.")).to_be_visible()
        assert not page.evaluate("window.isNew")
        assert not any(path.endswith(".wasm") for path, _ in host.log)
    with page.expect_navigation():
        page.get_by_role("button", name="Update").click()
    assert Widget(page).said == said
    assert page.evaluate("window.isNew")
    assert page.evaluate(ASK_AS_AN_OLD_PAGE) == build_of(site)
    assert len(caches()) == 2
    assert caches() & {first, neighbour} == {neighbour}


def test_a_page_that_cannot_start_says_why(build, visit, tmp_path):  # noqa: F811
    def says(page, *texts):
        for text in texts:
            expect(page.get_by_text(text)).to_be_visible()
        bar = page.get_by_role("progressbar", include_hidden=True)
        expect(bar).to_have_attribute("aria-label", "Cargando / Loading")
        expect(bar).to_be_hidden()

    site = build(tmp_path)
    says(visit((site / "index.html").as_uri()), "opened as a file", "la abres como archivo")
    with hosting(site) as host:
        page = visit(host.address, java_script_enabled=False)
        expect(page.locator("[data-failure=no-script]")).to_be_visible()
        wasm = part(site, "*.wasm")
        wasm.write_bytes(bytes(wasm.stat().st_size))
        says(visit(host.address), "This browser cannot run the app")
        wasm.unlink()
        page = visit(host.address, strict=False)
        says(page, "could not load", "No se pudo cargar", f"{wasm.name}: 404", "Reintentar")
