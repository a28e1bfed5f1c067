"""The address, Back and Forward, and the games that are kept."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesengine import Game
from rulesengine.core.registry import REGISTRY
from rulesengine.game import saved
from tests.screens.visitor import Visitor
from tests.screens.wandering import press_anything
from widgets.ui.store import SPARE_GAMES

PLAY = "?game=panic&screen=play&seed=1"


def names(visitor):
    return [each.text for each in visitor.all(".kept b")]


class TestTheAddress:
    @pytest.mark.parametrize(
        ("link", "presses", "address"),
        [
            ("", [], "?game=panic&lang=en"),
            ("?theme=dark", ["lang-es"], "?game=panic&lang=es&theme=dark"),
            ("?game=zombies", ["tab-rules", "lang-both"], "?game=zombies&screen=rules&lang=both"),
            ("?mode=easy", ["tab-table"], "?game=panic&screen=table&mode=easy&lang=en"),
            ("?seed=7", ["watch"], "?game=panic&screen=watch&seed=7&players=3&lang=en"),
            ("?game=zombies&rule=chase", [], "?game=zombies&screen=practise&rule=chase&lang=en"),
            ("?screen=table", ["new-guide"], "?game=panic&screen=guide&lang=en"),
        ],
    )
    def test_it_names_what_is_on_show(self, link, presses, address):
        assert Visitor.of_app(link).press(*presses).address == address

    @pytest.mark.parametrize("game", REGISTRY)
    @settings(max_examples=4)
    @given(seed=st.integers(0, 10**6))
    def test_it_always_opens_what_is_on_show_in_its_language(self, game, seed):
        visitor, random = Visitor.of_app(f"?game={game}"), Random(seed)
        for _ in range(25):
            opened = press_anything(visitor, random, leaving=1).open(visitor.address, new_tab=True)
            assert (opened.address, type(opened.screen)) == (visitor.address, type(visitor.screen))
            if visitor.screen.name in ("game", "follow"):
                assert saved(opened.game) == saved(visitor.game)

    def test_elsewhere_a_games_address_deals_the_same_game(self):
        visitor = Visitor.of_app("?game=zombies&players=4&bot=random").press("watch", "next-phase")
        assert saved(Visitor.of_app(visitor.address).press("next-phase").game) == saved(
            visitor.game
        )

    def test_back_and_forward_bring_each_screen_back_as_it_was_left(self):
        visitor, seen = Visitor.of_app(PLAY), []
        for presses in (["next"], ["tab-table", "unfold"], ["tab-learn"], ["lesson", "next"]):
            seen.append(visitor.press(*presses).html())
        assert [visitor.go(-1).html() for _ in range(3)] == seen[-2::-1]
        assert [visitor.go(1).html() for _ in range(3)] == seen[1:]
        assert [each.html() for each in [visitor.reload().go(-2)]] == [seen[1]]

    def test_steps_typing_dialogs_and_languages_add_nothing_to_go_back_through(self):
        visitor = Visitor.of_app(PLAY).press("next", "next", "rule", "close-rule", "lang-es")
        visitor.press("tab-rules").send("search", "question=a").send("search", "question=ab")
        assert len(visitor.history) == 2
        assert visitor.go(-1).address.endswith("lang=es")

    def test_a_lessons_link_that_is_opened_again_gives_that_lesson_in_its_language(self):
        first = Visitor.of_app("?lang=es").press("learn")
        link, lesson = first.address, first.text("h2")
        again = first.press("skip", "lang-en").open(link)
        assert (again.text("h2"), again.frame["lang"]) == (lesson, "es")

    def test_a_widget_in_a_notebook_has_none(self):
        assert "address" not in Visitor.of_game(Game("panic")).press("tab-rules").frame


class TestKeptGames:
    @pytest.mark.parametrize("new_tab", [False, True])
    @pytest.mark.parametrize("link", [PLAY, "?screen=play", "?game=zombies&screen=watch&seed=2"])
    def test_its_own_link_resumes_a_game(self, link, new_tab):
        visitor = Visitor.of_app(link).press("next", "next")
        for own in (link, visitor.address):
            assert saved(visitor.open(own, new_tab).game) == saved(visitor.game)

    def test_another_link_starts_another_and_both_are_listed_by_name(self):
        visitor = Visitor.of_app().press("unfold").send("name", "0=<Ñu>").press("play", "next")
        other = visitor.open("?game=zombies&screen=watch").press("home")
        assert names(other) == [
            "Zombies!!! · Ana, Luis, and Marta",
            "Panic on the Table · <Ñu>, Luis, and Marta",
        ]
        assert saved(other.press("[data-kept=panic] [data-action=resume]").game) == saved(
            visitor.game
        )

    def test_a_link_does_not_take_a_game_of_other_people_for_its_own(self):
        visitor = Visitor.of_app("?seed=1").press(
            "unfold", '[data-value="1=person"]', "play", "next"
        )
        assert visitor.open(PLAY).game.settings.people == [0]
        assert visitor.open(PLAY).open(visitor.address).game.settings.people == [0, 1]

    def test_games_that_people_are_playing_are_never_dropped_for_newer_ones(self):
        visitor = Visitor.of_app()
        for seed in range(SPARE_GAMES + 3):
            for screen in ("play", "watch"):
                visitor = visitor.open(f"?screen={screen}&seed={seed}").press("next")
        places = [each.text for each in visitor.open("").all(".kept small")]
        assert sum("only bots" in each for each in places) == SPARE_GAMES
        assert sum("only bots" not in each for each in places) == SPARE_GAMES + 3

    def test_a_followed_game_is_listed_too_after_another_has_begun(self):
        visitor = Visitor.of_app("?screen=table").press("new-followed", "end", *["enter"] * 5)
        first = saved(visitor.game)
        visitor.press("leave", "new-followed", "replace-game", "home")
        assert saved(visitor.reload().press(".kept li + li [data-action=resume]").game) == first

    def test_the_one_that_was_last_on_show_stays_first(self):
        visitor = Visitor.of_app("?screen=watch&seed=1").press("end", "again").go(-1).press("home")
        assert "no. 1" in visitor.text(".kept small")
        assert visitor.reload().text(".kept") == visitor.text(".kept")

    def test_one_is_saved_or_deleted_from_the_list(self):
        visitor = Visitor.of_app(PLAY).press("next")
        text, visitor = saved(visitor.game), visitor.open("", new_tab=True)
        assert visitor.press(".kept [data-action=download]").frame["download"]["text"] == text
        assert len(names(visitor.press("ask-forget", "keep-game"))) == 1
        assert names(visitor.press("ask-forget", "forget-game").reload()) == []
        assert visitor.storage.games == {}

    def test_the_start_does_not_wait_for_any_of_them(self):
        visitor = Visitor.of_app(PLAY).press("next").open("", new_tab=True)
        assert [(kept.game, kept.content) for kept in visitor.session.nav.store.games] == [
            (None, None)
        ]

    def test_records_with_no_summary_are_listed_and_given_one(self):
        visitor = Visitor.of_app(PLAY).press("next").open("?game=zombies&screen=play").press("next")
        listed = names(visitor.press("home"))
        for records in visitor.storage.games.values():
            for record in records:
                del record["summary"]
        after = visitor.open("", new_tab=True)
        assert names(after) == names(after.open("", new_tab=True)) == listed
        assert after.open("", new_tab=True).kept() == []

    def test_one_whose_head_is_written_otherwise_now_is_kept_afresh(self):
        visitor = Visitor.of_app(PLAY).press("next")
        (records,) = visitor.storage.games.values()
        head = records[0]["head"]
        records[0]["head"] = head.replace('"followed": false', '"followed":false')
        after = visitor.reload().press("next")
        assert [each[0]["head"] for each in after.storage.games.values()] == [head]
        assert after.reload().game.cursor == 2

    def test_two_tabs_that_play_on_in_one_game_keep_one_each(self):
        visitor = Visitor.of_app(PLAY).press("next")
        (id_,) = visitor.storage.games
        visitor.send("keep-again", id_).press("next")
        assert len(visitor.storage.games) == 2
        assert visitor.reload().game.cursor == 2
