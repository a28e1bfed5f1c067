import json
import secrets

import pytest

from rulesengine import Game
from scripts.survival import GAMES, survival
from tests.screens.visitor import Visitor
from widgets.games.panic.view import SURVIVAL_FILE


def test_the_start_screen_says_what_the_game_is_and_what_is_ours():
    visitor = Visitor.of_app()
    assert visitor.text(".lead").count(".") == 2
    assert "our stand-ins" in visitor.text("footer")
    assert "Teachers and parents" in visitor.text("footer")
    assert not visitor.all(".settings")


@pytest.mark.parametrize(("action", "first"), [("watch", "careful"), ("play", None)])
def test_a_game_is_one_touch_away(action, first):
    assert Visitor.of_app().press(action).game.settings.bots == (first, "careful", "careful")


def test_names_seats_and_options_are_behind_it():
    visitor = Visitor.of_app().press("unfold", '[data-action=players][data-value="4"]')
    visitor.send("name", "0= Iñaki ").send("name", "1=")
    visitor.press('[data-value="1=person"]', '[data-value="3=random"]', '[data-value="mode=last"]')
    settings = visitor.press('[data-value="jokers=false"]', "play").game.settings
    assert settings.names == ("Iñaki", "Luis", "Marta", "Diego")
    assert settings.bots == (None, None, "careful", "random")
    assert (settings.options["mode"], settings.options["jokers"]) == ("last", False)


def test_a_person_at_a_big_table_is_dealt_a_game_with_something_to_choose(monkeypatch):
    assert Game("panic", 6, seed=5, bots=[None, *["careful"] * 5]).end().over
    seeds = iter([0, 5, 1])  # the first is drawn as the link is read
    monkeypatch.setattr(secrets, "randbelow", lambda _: next(seeds))
    visitor = Visitor.of_app("?players=6").press("play", "end")
    assert (visitor.game.settings.seed, visitor.game.ask.who) == (1, "Ana")


def test_a_wrong_name_is_explained_and_nothing_typed_is_lost():
    visitor = Visitor.of_app(browser="es").press("unfold").send("name", "0=luis").press("play")
    assert "dos jugadores que se llaman 'Luis'" in visitor.text("[data-notice]")
    assert visitor.all("[data-field]")[0]["value"] == "luis"


@pytest.mark.parametrize("name", ['<b>Ñu & "Co"</b>', "{ $x }", "a=b  c"])
def test_a_name_shows_as_typed(name):
    visitor = (
        Visitor.of_app("?seed=90").press("unfold").send("name", f"0={name}").press("watch", "next")
    )
    for selector in (".seat h3", ".what", ".line"):
        assert name in visitor.all(selector)[0].get_text()
    assert visitor.press("end").all(".ending h3")[0].get_text() == name


def test_going_to_the_start_screen_keeps_the_game():
    visitor = Visitor.of_app("?screen=watch").press("next", "next", "home")
    assert visitor.press("resume").game.cursor == 2


def test_another_game_has_the_same_table_and_other_dice():
    visitor = Visitor.of_app("?screen=watch&seed=1000001&players=2&mode=last").press("end")
    settings = visitor.press("again").game.settings
    assert (settings.bots, settings.options["mode"]) == (("careful", "careful"), "last")
    assert settings.seed != 1000001


def test_a_link_opens_the_app_at_a_place():
    link = "?game=panic&screen=watch&lang=es&seed=7&players=4"
    link += "&Set_Size=4&bot=random&token=x&utm_source=y"
    visitor = Visitor.of_app(link)
    settings = visitor.game.settings
    assert (settings.seed, settings.bots, settings.options["set_size"]) == (7, ("random",) * 4, 4)
    assert visitor.frame["lang"] == "es"
    assert visitor.press("next").send("hello", "en" + link).game.cursor == 1
    assert Visitor.of_app("?screen=rules").all(".rules")


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("game=chess", "no game called 'chess'"),
        (
            "screen=shop",
            "no screen called 'shop'. Choose from: watch, play, learn, practise, rules",
        ),
        ("lang=fr", "no language called 'fr'"),
        ("players=7", "2 to 6 players, not 7"),
        ("seed=x", "seed must be a whole number"),
        ("jokerz=false", "no option called 'jokerz'"),
        ("mode=<b>", "mode cannot be '<b>'"),
        ("lang=es&players=1", "de 2 a 6 jugadores, no 1"),
    ],
)
def test_a_wrong_link_says_what_is_wrong_and_the_app_still_works(link, message):
    visitor = Visitor.of_app(f"?screen=watch&{link}")
    assert message in visitor.text("[data-notice]")
    assert visitor.press("watch", "next").game.cursor == 1


def test_a_link_with_an_unknown_parameter_keeps_its_other_settings():
    visitor = Visitor.of_app("?screen=watch&seed=7&mode=easy&tokens=3")
    assert "no option called 'tokens'" in visitor.text("[data-notice]")
    settings = visitor.press("watch").game.settings
    assert (settings.seed, settings.options["mode"]) == (7, "easy")


@pytest.mark.slow
def test_each_option_says_how_hard_it_is_by_the_rules_as_they_are_now():
    stored = json.loads(SURVIVAL_FILE.read_text(encoding="utf-8"))
    assert stored["games"] == GAMES
    assert stored["players"]["3"]["mode=normal"] == survival(3, "mode=normal")
    for setting, share in stored["players"]["4"].items():
        assert survival(4, setting, games=60) == pytest.approx(share, abs=0.15), setting
    shown = Visitor.of_app().press("unfold").text('[data-value="jokers=false"] small')
    assert shown == f"{stored['players']['3']['jokers=false']:.0%} survive"


class TestTwoGames:
    def test_the_other_game_is_one_press_away_and_the_rules_follow_it(self):
        visitor = Visitor.of_app().press("[data-action=game][data-value=zombies]")
        title = "Zombies!!! Hichōkei's fan rules, with our own cards"
        assert visitor.text("hgroup") == visitor.press("tab-rules").text("hgroup") == title

    def test_going_back_to_a_game_goes_back_to_its_rules_and_its_next_game(self):
        visitor = Visitor.of_app("?game=zombies&seed=1").press("watch", "home")
        visitor.press("[data-action=game][data-value=panic]", "resume", "end", "again")
        assert visitor.game.box.name == "zombies"
        assert visitor.press("tab-rules").text("h1") == "Zombies!!!"

    @pytest.mark.parametrize(
        ("link", "quick"),
        [
            ("", True),
            ("&quick=false", False),
            ("&screen=watch", False),
            ("&screen=play&quick=true", True),
        ],
    )
    def test_the_start_screen_offers_a_quick_game_and_a_link_means_what_it_says(self, link, quick):
        visitor = Visitor.of_app("?game=zombies" + link)
        game = visitor.game or visitor.press("play").game
        assert game.settings.options["quick"] is quick

    def test_zombies_seats_three_to_twelve(self):
        visitor = Visitor.of_app("?game=zombies").press("unfold", "lang-both")
        assert [each.text for each in visitor.all("[data-action=players]")] == [
            *map(str, range(3, 13))
        ]
        assert len(visitor.press('[data-value="12"]', "watch").all(".panel")) == 12

    def test_the_rules_screen_compares_with_the_published_rules_and_shows_every_piece(self):
        visitor = Visitor.of_app("?game=zombies&screen=rules")
        rows = [[cell.text for cell in row.children] for row in visitor.all(".compare tbody tr")]
        assert (len(rows), rows[0]) == (8, ["Players", "2 to 6", "3 to 12"])
        visitor.press("lang-both")
        cards, tiles = (
            visitor.all("[data-section=deck] .card"),
            visitor.all("[data-section=gallery] figure"),
        )
        assert (len(cards), len(tiles)) == (25, 19)
