"""Every link parameter, each time in a browser that has kept nothing."""

from urllib.error import HTTPError

import pytest

from rulesengine import Game

from .facts import summary
from .pages import PRACTISE, RULE, WATCH, Screen, action
from .processes import fetch, server

pytestmark = pytest.mark.slow

BRIGHTNESS_OF_TEXT = """(element) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.fillStyle = getComputedStyle(element).color;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
  return (red + green + blue) / 3;
}"""


def is_dark(screen):
    return screen.one("[data-explanation]").evaluate(BRIGHTNESS_OF_TEXT) > 128


def assert_same_game(found, wanted):
    assert summary(found.go(120)) == summary(wanted.go(120))


def test_watching_panic_with_every_option(follow):
    options = "mode=easy&jokers=false&set_size=4&blackout=false&refill_first=false&kept_twice=false"
    screen = follow(f"?game=panic&screen=watch&lang=es&seed=7&players=4&bot=random&{options}")
    off = dict.fromkeys(["jokers", "blackout", "refill_first", "kept_twice"], False)
    assert (screen.lang, is_dark(screen)) == ("es", False)
    assert_same_game(
        screen.game(), Game("panic", 4, 7, bots="random", mode="easy", set_size=4, **off)
    )


def test_watching_zombies_with_every_option_in_the_dark(follow):
    options = "quick=true&expansions=z2,z4&special_zombies=true&gaps_first=false"
    link = f"?game=zombies&screen=watch&lang=en&seed=28&players=5&bot=careful&theme=dark&{options}"
    screen = follow(link, locale="es-MX")
    same = {"quick": True, "expansions": ["z2", "z4"], "special_zombies": True, "gaps_first": False}
    assert (screen.lang, is_dark(screen)) == ("en", True)
    assert_same_game(screen.game(), Game("zombies", 5, 28, **same))


def test_playing_seats_a_person_first_and_the_device_gives_the_rest(follow):
    screen = follow("?screen=play&seed=1", locale="es-MX", color_scheme="dark")
    assert (screen.lang, is_dark(screen)) == ("es", True)
    game = screen.game().end()
    assert (game.ask.rule, game.ask.seat) == ("panic.swap", 0)
    assert_same_game(game, Game("panic", seed=1, bots=[None, "careful", "careful"]))


def test_without_a_screen_the_settings_wait_on_the_start_screen(follow):
    screen = follow("?game=panic&seed=3&players=5&mode=last&lang=both").press(WATCH)
    wanted = Game("panic", 5, 3, mode="last")
    screen.press(action("next"))
    said = " ".join(screen.one("[data-explanation]").inner_text().split())
    for lang in ("es", "en"):
        assert " ".join(wanted.go(1).explain(lang=lang).split()[:3]) in said
    assert_same_game(screen.game(), wanted)


@pytest.mark.parametrize(
    ("link", "selector"),
    [
        ("?game=zombies&screen=practise", PRACTISE.format("zombies.chase")),
        ("?game=zombies&screen=rules", RULE.format("zombies.flee")),
    ],
)
def test_a_screen(follow, link, selector):
    assert follow(link).all(selector).count()


def test_the_experiments(follow):
    page = follow("?screen=experiments&lang=en").page
    page.wait_for_function(
        "[...document.querySelectorAll('input[type=number]')].some((it) => it.value === '300')"
    )
    assert page.locator("input[type=number]:visible").count()


def test_the_flags_of_the_server(new_page):
    with server("--host", "127.0.0.1", "--visitors", 1, "--lang", "es") as address:
        (page := new_page()).goto(address + "?lesson=goal")
        assert Screen(page).attribute("data-lesson") == "goal"
        with pytest.raises(HTTPError) as full:
            fetch(address)
        full.value.close()
        assert full.value.code == 503
        page.close()
