"""Saves and components on the screens, and what the browser keeps."""

import json
from base64 import b64encode

import pytest

from rulesengine import Game
from rulesengine.game import saved
from tests.screens.visitor import Visitor

WATCH = "?game=panic&screen=watch&seed=90"


def pick(visitor, action, text, **facts):
    return visitor.send(action, file=b64encode(text.encode()).decode(), name="<i>mine", **facts)


class TestSaves:
    def test_one_that_is_downloaded_opens_in_the_other_language_and_plays_on(self):
        first = Visitor.of_app(WATCH).press(*["next-phase"] * 3, "download")
        assert first.frame["download"]["name"] == "pasoapaso-panic-90.json"
        second = pick(
            Visitor.of_app("?game=zombies&lang=es"), "open", first.frame["download"]["text"]
        )
        second.press("next")
        assert second.text(".what") in first.press("next").game.explain(lang="es")

    def test_a_big_one_comes_in_parts(self):
        visitor, content = Visitor.of_app(), saved(Game("panic", seed=1).go(9)).encode()
        part = {"action": "file-part", "offset": 0, "file": b64encode(content[:100]).decode()}
        assert visitor.session.receive(part) is None
        visitor.send("open", offset=100, file=b64encode(content[100:]).decode())
        assert visitor.game.cursor == 9

    def test_it_asks_before_it_takes_the_place_of_a_game_under_way(self):
        visitor = Visitor.of_app(WATCH).press("next", "home")
        pick(visitor, "open", saved(Game("zombies", seed=1).go(9))).press("keep-game")
        assert visitor.press("resume").game.box.name == "panic"

    def test_so_does_a_new_game_if_people_are_playing_the_old_one(self):
        visitor = Visitor.of_app("?screen=play&seed=1").press("end", "home", "watch", "keep-game")
        assert visitor.press("resume").game.settings.people == [0]
        visitor.press("home", "watch", "replace-game", "next", "home", "play")
        assert visitor.game.cursor == 0

    def test_the_way_back_names_the_game_if_it_is_the_other_one(self):
        visitor = Visitor.of_app(WATCH).press("next", "home")
        assert visitor.text(".quiet [data-action=resume]") == "Back to your game"
        visitor.press("[data-action=game][data-value=zombies]")
        assert visitor.text(".quiet [data-action=resume]").endswith("of Panic on the Table")

    def test_a_followed_one_opens_at_the_table(self):
        visitor = pick(Visitor.of_app(), "open", saved(Game("zombies", followed=True).end()))
        assert visitor.text("nav [aria-current]") == "Table"
        assert visitor.choices() == [*"123456"]

    @pytest.mark.parametrize("screen", ["home", "tab-table"])
    @pytest.mark.parametrize(
        ("text", "size", "said"),
        [
            ('{"kind": "pasoapaso-save", "<script>": 1}', 0, "no key called '<script>'"),
            ("", 10**9, "The limit is 64 MB"),
        ],
    )
    def test_a_bad_one_is_explained_as_text_and_the_game_stays(self, screen, text, size, said):
        visitor = pick(Visitor.of_app(WATCH).press("next", screen), "open", text, size=size)
        assert visitor.text("[data-notice]").startswith("<i>mine: ")
        assert said in visitor.text("[data-notice]")
        assert not visitor.has("script, [data-notice] i")
        assert visitor.press("home", "resume").game.cursor == 1


class TestOwnComponents:
    def owner(self):
        visitor = Visitor.of_app().press("unfold", '[data-value="parts"]')
        mine = visitor.frame["download"]["text"].replace("red = 12", "red = 20")
        return pick(visitor, "own-parts", mine)

    def test_games_rules_and_printouts_use_them_and_lessons_do_not(self):
        visitor = self.owner()
        assert "% survive" not in visitor.text(".settings")
        assert "80 tokens" in visitor.press("tab-rules").text('[data-rule-id="panic.components"]')
        assert (
            "80 tokens"
            in visitor.press("tab-table", '[data-value="kit"]').frame["download"]["text"]
        )
        assert "80" in visitor.press("home", "watch").text(".supply")
        visitor.press("tab-learn", "lesson").send("rule", "panic.components")
        assert "72 tokens" in visitor.text("[role=dialog]")

    def test_a_wrong_file_changes_nothing_and_ours_can_be_had_back(self):
        visitor = pick(self.owner(), "own-parts", "hello")
        assert "not a file of pieces" in visitor.text("[data-notice]")
        assert visitor.reload().press("watch").game.box.figures["tokens"] == 80
        assert visitor.press("our-parts").reload().press("watch").game.box.figures["tokens"] == 72

    def test_a_save_brings_its_own(self):
        text = saved(self.owner().press("watch").game)
        visitor = pick(Visitor.of_app(), "open", text).press("tab-rules")
        assert "80 tokens" in visitor.text('[data-rule-id="panic.components"]')


class TestWhatIsKept:
    def test_a_reload_brings_back_the_game_the_moment_and_the_language(self):
        before = Visitor.of_app("?game=zombies&screen=play&seed=3").press(
            "lang-es", "lang-both", "end", "back"
        )
        after = before.reload()
        assert after.text("[data-explanation]") == before.text("[data-explanation]")
        assert (after.frame["lang"], after.frame["both"], after.kept()) == ("es", True, [])
        assert saved(after.press("next", "back", "back").reload().game) == saved(after.game)

    def test_a_click_adds_one_small_record_however_long_the_game(self):
        browser = Visitor.of_app(WATCH).press("end", "start").send("go", "3")
        assert browser.press("next").kept()[0]["lines"] == []
        browser = Visitor.of_app("?screen=watch&seed=1").press(*["next-phase"] * 20)
        (record,) = browser.press("next").kept()
        assert (len(record["lines"]), "head" in record) == (1, False)
        assert browser.press("lang-es").kept() == []

    def test_a_new_line_of_play_replaces_the_old(self):
        browser = Visitor.of_app("?screen=play&seed=1").press("end")
        asked = browser.game.cursor
        browser.press("choose", "end").send("go", str(asked)).press("next", ".token[data-choice]")
        browser.press("choose", "new-line")
        assert saved(browser.reload().game) == saved(browser.game)

    def test_the_guide_a_followed_game_and_a_lesson_come_back(self):
        browser = Visitor.of_app("?game=zombies&screen=table").press(
            "new-guide", "next", '[data-value="lives 1 1"]'
        )
        assert browser.reload().text(".guide") == browser.text(".guide")
        browser.press("leave", "new-followed", "end")
        assert browser.reload().text(".what") == browser.text(".what")
        assert browser.press("tab-learn", "lesson").reload().text(".teacher") == browser.text(
            ".teacher"
        )

    def test_so_do_half_a_draw_the_tables_names_and_a_question(self):
        browser = Visitor.of_app("?screen=table&mode=easy").send("name", "0=Ñu")
        assert "Ñu" in browser.reload().text(".seated")
        after = browser.press("new-followed", "end", "enter", "enter").reload()
        assert len(after.all(".entered [role=img]")) == 2
        after.press("leave", "new-guide")
        assert '"mode": "easy"' in after.storage.texts["guide-panic"]
        browser.press("tab-rules").send("search", "question=wildcard")
        assert browser.reload().has('[data-answer="panic.joker"]')

    def test_a_new_tab_offers_the_kept_game(self):
        kept = Visitor.of_app(WATCH).press("next", "next").storage.copy(new_tab=True)
        assert Visitor.of_app(storage=kept).press("resume").game.cursor == 2

    def test_one_from_a_newer_version_is_explained_and_left_alone(self):
        browser = Visitor.of_app(WATCH).press("next")
        first = next(iter(browser.storage.games.values()))[0]
        first["head"] = first["head"].replace('"format": 1', '"format": 9')
        after = browser.reload()
        assert "newer Paso a paso" in after.text("[data-notice]")
        assert after.kept() == []

    def test_a_stored_guide_opens(self):
        sheet = {"kind": "pasoapaso-guide", "format": 1, "players": ["Eva", "Teo", "Noa"]}
        sheet["options"] = {
            "quick": False,
            "expansions": ["z4"],
            "special_zombies": False,
            "gaps_first": True,
        }
        sheet |= {"round": 4, "first": 2, "turn": 2, "phase": "move", "passed": True}
        sheet["tallies"] = {"lives": [3, 0.5, 5], "bullets": [0, 10, 2]}
        kept = {"guide-zombies": json.dumps(sheet)}
        browser = Visitor.of_app("?game=zombies&screen=table", **kept).press("resume-guide")
        assert browser.text(".strip .round") == "Round 4 Teo"
        assert json.loads(browser.storage.texts["guide-zombies"]) == sheet
        again = json.loads(browser.press("next", "back").storage.texts["guide-zombies"])
        assert again == sheet | {"format": 2, "helper": again["helper"]}
