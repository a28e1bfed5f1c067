"""What a released app left in a real Chromium opens, after a reload and in a new tab."""

import json
import re

import pytest

from . import pages
from .facts import ENCODINGS, SAMPLES, history, label, numbers, read_json, samples, summary
from .pages import Screen, action

pytestmark = pytest.mark.slow

DUMPS = samples("browser.json")
TABS = [
    pytest.param(path, tab, id=f"{path.parent.name}/{name}")
    for path, dump in DUMPS.items()
    for name, tab in dump["tabs"].items()
]
every_dump = pytest.mark.parametrize("path", DUMPS, ids=label)

FILL = """async ([text, session]) => {
  const dump = JSON.parse(text);
  const { name, version, stores } = dump.indexedDB;
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [store, { keyPath, rows }] of Object.entries(stores)) {
      const made = request.result.createObjectStore(store, { keyPath });
      for (const row of rows) made.add(row);
    }
  };
  await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  request.result.close();
  Object.assign(localStorage, dump.localStorage);
  Object.assign(sessionStorage, session);
}"""


@pytest.fixture
def restored(new_page, address):
    """A page at the app's address, which has the stored data and has not run the app."""

    def restored(path, link="", session=None):
        page = new_page()
        page.route("**/*", lambda route: route.fulfill(content_type="text/html", body="<p>"))
        page.goto(address + link)
        page.evaluate(FILL, [path.read_text(encoding="utf-8"), session or {}])
        page.unroute("**/*")
        return page

    return restored


def check_game(screen, path, tab):
    game = screen.game()
    assert (summary(game), history(game)) == (tab["summary"], tab["history"])
    assert (game.corrections is not None) == (tab["kind"] == "followed")
    # The first press may only leave a question.
    assert screen.press(action("back"), action("back")).game().cursor < game.cursor


def check_guide(screen, path, tab):
    guide = read_json(path.with_name(tab["file"]))
    assert re.search(rf"\b{guide['round']}\b", screen.text)
    for tally, values in guide["tallies"].items():
        for seat, value in enumerate(values):
            shown = screen.one(pages.TALLY.format(tally, seat)).inner_text()
            assert float(re.sub(r"[,.]5|½", ".5", "".join(shown.split()))) == value
    if guide["tallies"]:
        assert all(name in screen.text for name in guide["players"])
        seat = (guide["first"] + guide["turn"]) % len(guide["players"])
        assert guide["players"][seat] in screen.one(pages.WHOSE_TURN).inner_text()
    for rule in tab["rules"]:  # the phase that it was in, and those that follow
        assert screen.one("[data-explanation]").get_attribute("data-rule") == rule
        screen.press(action("next"))


def check_lesson(screen, path, tab):
    assert screen.attribute("data-lesson") == tab["lesson"]
    assert screen.attribute("data-stage") == tab["stage"]


def check_components(screen, path):
    found = numbers(screen.download(pages.COMPONENTS).decode())
    assert numbers(path.read_text(encoding="utf-8")).items() <= found.items()


def check_progress(screen, path):
    stored, found = read_json(path), json.loads(screen.download(pages.EXPORT))
    assert ({*found["lessons"]}, found["exercises"]) == ({*stored["lessons"]}, stored["exercises"])
    for rule, skill in stored["rules"].items():
        assert skill.items() <= found["rules"][rule].items()


CHECKS = {"play": check_game, "followed": check_game, "guide": check_guide, "lesson": check_lesson}


@pytest.mark.parametrize(("path", "tab"), TABS)
def test_a_reload_comes_back_to_where_the_tab_was(restored, path, tab):
    page = restored(path, tab["link"], tab["sessionStorage"])
    page.reload()
    screen = Screen(page)
    assert screen.lang == tab["lang"]
    if "rule" in tab:
        assert screen.one("[data-explanation]").get_attribute("data-rule") == tab["rule"]
    CHECKS[tab["kind"]](screen, path, tab)


@every_dump
def test_a_new_tab_offers_the_latest_game_and_keeps_what_follows(restored, address, path):
    (page := restored(path)).goto(address)
    screen = Screen(page)
    assert screen.lang == DUMPS[path]["lang"]
    (latest,) = (tab for tab in DUMPS[path]["tabs"].values() if tab.get("latest"))
    check_game(screen.press(pages.RESUME), path, latest)
    screen.press(action("end"))
    for _ in range(5):
        screen.press("[data-choice]" if screen.all("[data-choice]").count() else action("next"))
    played = summary(screen.game())
    assert played["entries"] > latest["summary"]["entries"]
    page.reload()
    assert summary(Screen(page).game()) == played


@every_dump
@pytest.mark.parametrize("game", ["panic", "zombies"])
def test_a_new_tab_has_the_followed_game_the_guide_and_the_components(
    restored, address, path, game
):
    (page := restored(path)).goto(f"{address}?game={game}&screen=table")
    screen, tabs = Screen(page), DUMPS[path]["tabs"]
    check_game(screen.press(pages.RESUME_FOLLOWED), path, tabs[f"followed-{game}"])
    check_guide(screen.press(pages.LEAVE, pages.RESUME_GUIDE), path, tabs[f"guide-{game}"])
    screen.press(pages.LEAVE, pages.SETTINGS)
    check_components(screen, path.with_name(DUMPS[path]["components"][game]))


@every_dump
def test_a_new_tab_has_the_progress(restored, address, path):
    (page := restored(path)).goto(address + "?screen=learn")
    check_progress(Screen(page), path.with_name(DUMPS[path]["progress"]))


@every_dump
def test_exported_progress_is_imported_in_any_encoding(follow, path):
    screen, path = follow("?screen=learn"), path.with_name(DUMPS[path]["progress"])
    check_progress(screen.upload(pages.IMPORT, path.read_bytes()), path)
    stored = read_json(path)
    for more, (name, encode) in enumerate(ENCODINGS.items(), 1):  # an import keeps the higher count
        count = stored["exercises"] + more
        screen.upload(pages.IMPORT, encode(json.dumps(stored | {"exercises": count}, indent=1)))
        assert f'"exercises":{count}' in "".join(screen.download(pages.EXPORT).decode().split()), (
            name
        )


def test_the_app_opens_a_save_and_components_from_their_files(follow):
    screen, folder = follow("?game=zombies&screen=table"), SAMPLES / "format-1"
    screen.press(pages.SETTINGS)
    screen.upload(pages.OPEN_COMPONENTS, (folder / "zombies.toml").read_bytes())
    check_components(screen, folder / "zombies.toml")
    path = folder / "zombies-expansions-gone-back.json"
    screen.upload(pages.OPEN_SAVE, path.read_bytes())
    assert summary(screen.game()) == samples("saves.json")[path]["summary"]
