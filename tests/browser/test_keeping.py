"""Games that outlast a reload, another tab and a dead kernel, and files in and out."""

import sys

from playwright.sync_api import expect

from rulesengine import Game
from scripts.harness import server, write_notebook
from tests.browser.driver import Widget

WATCH = "?game=panic&screen=watch&seed=90"
CLEAR_AWAY = """() => new Promise((done) => {
  indexedDB.open("pasoapaso").onsuccess = ({ target }) => {
    const records = target.result.transaction("records", "readwrite").objectStore("records");
    records.clear().onsuccess = () => done(sessionStorage["pasoapaso-ids"]);
  };
})"""


def reloaded(widget):
    widget.page.reload()
    return Widget(widget.page)


def line(widget):
    return widget(".line[aria-current]").get_attribute("data-value")


def test_each_tab_gets_its_own_game_back_in_the_language_that_was_chosen(app, app_address):
    first = app(WATCH).press("lang-es", "next", "next", "next")
    page = first.page.context.new_page()
    page.goto(app_address)
    second = Widget(page).press("resume", "next-phase")
    assert second.root.get_attribute("lang") == "es"
    # Both go on from the same kept game, and the first finds that it is behind.
    first.press("back")
    first.page.wait_for_function(
        "(old) => sessionStorage['pasoapaso-ids'] !== old",
        arg=page.evaluate("sessionStorage['pasoapaso-ids']"),
    )
    # Its game is cleared away, as newer ones in other tabs would, and it writes it afresh.
    ids = first.page.evaluate(CLEAR_AWAY)
    first.press("back")
    first.page.wait_for_function("(old) => sessionStorage['pasoapaso-ids'] !== old", arg=ids)
    said = first.said
    first = reloaded(first)
    assert (first.said, line(first), first.root.get_attribute("lang")) == (said, "1", "es")
    assert int(line(second)) > 3


def test_a_save_goes_out_and_comes_back(app, tmp_path):
    widget = app("?game=zombies&screen=watch&seed=5", width=360, height=660).press(
        "next-phase", "log"
    )
    with widget.page.expect_download() as download:
        widget.press("download")
    path = tmp_path / download.value.suggested_filename
    download.value.save_as(path)
    game = Game.load(path)
    assert game.entries == Game("zombies", seed=5).next_phase().entries
    # Padded, so that it is sent in several parts.
    game.next().save(path)
    path.write_text(path.read_text(encoding="utf-8") + " " * 6_000_000, encoding="utf-16")
    widget.press("home").doing(lambda: widget("[data-upload=open]").set_input_files(path))
    assert widget.press("replace-game").said in game.explain(lang="en")


def test_a_dead_kernel_is_noticed_and_one_button_resumes(visit, tmp_path):
    dying = "import os\nfrom rulesengine import Game\nGame.back = lambda game: os._exit(1)"
    write_notebook(tmp_path / "dying.ipynb", dying, "from widgets import App\nApp()")
    voila = [sys.executable, "-m", "voila", tmp_path / "dying.ipynb", "--template=pasoapaso"]
    with server([*voila, "--Voila.ip=127.0.0.1"]) as address:
        widget = Widget(visit(address + WATCH + "&lang=es", strict=False)).press("next", "next")
        said = widget.said
        widget("back").click()
        expect(widget("[data-trouble]")).to_contain_text("La aplicación no responde")
        with widget.page.expect_navigation():
            widget("[data-reload]").click()
        widget = Widget(widget.page)
        assert widget.said == said
        assert line(widget.press("next")) == "3"
        widget.page.close()


def test_back_and_forward_move_between_screens_and_the_address_follows(app):
    widget = app("?game=panic&theme=light").press("unfold")
    page = widget.page
    widget.doing(lambda: widget("[data-field=name]").first.fill("Ñu"))
    said = widget.press("play", "next", "lang-es").said
    assert "screen=play" in page.url
    assert page.url.endswith("lang=es&theme=light")
    lesson = widget.press("tab-learn", "lesson").said
    for _ in range(2):
        widget.doing(page.go_back)
    assert widget.said == said
    widget = reloaded(widget)
    widget.doing(page.go_back)
    assert widget("[data-field=name]").first.input_value() == "Ñu"
    assert "Ñu, Luis y Marta" in widget(".kept").inner_text()
    for _ in range(3):
        widget.doing(page.go_forward)
    assert widget.said == lesson


def test_a_link_leaves_the_game_under_way_on_the_start_screen(app, app_address):
    widget = app("?game=panic&screen=play&seed=1").press("next", "next")
    page, said, own = widget.page, widget.said, widget.page.url
    page.goto(app_address + "?game=zombies&screen=watch")
    assert Widget(page).press("next", "home", "[data-kept=panic] [data-action=resume]").said == said
    other = page.context.new_page()
    other.goto(own)
    assert Widget(other).said == said


def test_the_browser_is_asked_to_keep_a_game_for_good_once_there_is_one(visit, app_address):
    page = visit("about:blank")
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    page.goto(app_address)
    widget = Widget(page)
    assert not page.evaluate("window.asked")
    widget.press("watch", "next")
    assert page.evaluate("window.asked")
