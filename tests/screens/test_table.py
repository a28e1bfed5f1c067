"""The Table screen: the turn guide, its fight helper and a followed game."""

from random import Random

import pytest

from rulesengine import Game
from tests.screens.visitor import Visitor, refusal


def table(game, link=""):
    return Visitor.of_app(f"?game={game}&screen=table{link}")


def where(visitor):
    return visitor.text(".strip .round"), visitor.text(".advice-now h2")


def held(visitor, seat=0):
    return [visitor.text(f'[data-tally="{name} {seat}"]') for name in ("lives", "bullets")]


def enter(visitor, *outcomes):
    return visitor.press(*(f'[data-action=enter][data-value="{each}"]' for each in outcomes))


class TestTheGuide:
    def test_zombies_has_a_warm_up_round_and_then_four_phases_for_each_turn(self):
        visitor = table("zombies").press("new-guide", '[data-action=whose-turn][data-value="2"]')
        seen = [where(visitor.press("next")) for _ in range(11)]
        warm_up = [
            (f"Round 1 {who}", phase)
            for who in ("Marta", "Ana", "Luis")
            for phase in ("1 Tiles", "2 Cards")
        ]
        turn = [
            ("Round 2 Marta", phase)
            for phase in ("1 Tiles", "2 Cards", "3 Move and fight", "4 Zombies")
        ]
        assert seen == [*warm_up, *turn, ("Round 2 Ana", "1 Tiles")]
        assert "Previous player: Marta. Next player: Luis." in visitor.text(".advice-now")
        assert [where(visitor.press("back")) for _ in range(10)] == seen[-2::-1]
        assert where(visitor.press("back")) == ("Setup", "Setup")

    def test_touching_the_first_player_after_the_last_begins_a_round(self):
        visitor = table("zombies").press("new-guide", "next").send("whose-turn", "1")
        assert where(visitor.send("whose-turn", "2"))[0] == "Round 1 Marta"
        assert where(visitor.send("whose-turn", "0"))[0] == "Round 2 Ana"
        assert where(visitor.press("back"))[0] == "Round 1 Marta"

    @pytest.mark.parametrize("slip", ["0", "1", "2"])
    def test_a_name_that_is_touched_by_mistake_costs_nothing(self, slip):
        visitor = table("zombies").press("new-guide", "next", "next")
        assert where(visitor) == ("Round 1 Ana", "2 Cards")
        visitor = visitor.send("whose-turn", slip).reload().send("whose-turn", "0")
        assert where(visitor) == ("Round 1 Ana", "2 Cards")

    def test_once_the_tiles_run_out_their_phase_is_skipped(self):
        visitor = table("zombies").press("new-guide", *["next"] * 7, "phase-done", *["next"] * 4)
        assert where(visitor) == ("Round 2 Luis", "2 Cards")

    def test_panic_has_seven_phases_for_everyone_and_advice_for_its_options(self):
        visitor = table("panic", "&mode=easy&lang=es").press("new-guide", *["next"] * 5)
        assert "Todos" in visitor.text(".advice-now")
        assert visitor.has('.advice-now [data-value="panic.easy-trade"]')
        assert visitor.has(".advice-now aside li")
        assert where(visitor.press(*["next"] * 3))[0] == "Ronda 2"

    def test_lives_and_bullets_stay_within_the_rules(self):
        visitor = table("zombies").press("new-guide")
        visitor.press(*['[data-value="lives 1 1"]'] * 4, *['[data-value="bullets 1 -1"]'] * 4)
        assert (held(visitor, 1), held(visitor)) == (["5", "0"], ["3", "3"])

    def test_starting_again_asks_first(self):
        visitor = table("zombies").press("new-guide", "next", "leave", "new-guide", "keep-game")
        assert where(visitor.press("resume-guide"))[0] == "Round 1 Ana"
        assert where(visitor.press("leave", "new-guide", "replace-guide"))[0] == "Setup"


class TestTheFightHelper:
    @pytest.mark.parametrize(
        ("presses", "after", "said"),
        [
            ("die=4", ["3", "3"], "beats the zombie"),
            ("bonus=1 die=3", ["3", "3"], "beats the zombie"),
            ("die=3 bonus=1", ["3", "3"], "beats the zombie"),
            ("bonus=-2 die=5 pay=shoot", ["3", "2"], "1 bullet"),
            ("die=2 pay=shoot", ["3", "1"], "2 bullets"),
            ("die=2 pay=lose-life", ["2", "3"], "roll again, or flee"),
            ("die=2 pay=lose-life undo-fight=", ["3", "3"], ""),
            ("die=1 pay=shoot die=3 pay=shoot", ["3", "0"], "How do you pay"),
            ("die=1 pay=shoot " + "die=1 pay=lose-life " * 3, ["3", "3"], "starts again"),
            ("foe=dog die=4 pay=lose-life", ["2.5", "3"], "half a life"),
            ("foe=infected die=5", ["3", "3"], "beats the infected"),
        ],
    )
    def test_it_does_the_sum_and_keeps_the_count(self, presses, after, said):
        visitor = table("zombies", "&expansions=z2,z4&special_zombies=true").press("new-guide")
        for press in presses.split():
            visitor.send(*press.split("="))
        assert held(visitor) == after
        assert said in visitor.text(".helper")

    def test_it_helps_whoever_has_the_turn(self):
        visitor = table("zombies").press("new-guide", "next").send("whose-turn", "1")
        visitor.send("die", "3").send("pay", "shoot")
        assert (held(visitor), held(visitor, 1)) == (["3", "3"], ["3", "2"])
        assert "Luis" in visitor.text(".fight-result")

    def missed_a_dog(self):
        visitor = table("zombies", "&expansions=z4&special_zombies=true").press("new-guide")
        return visitor.press(*["next"] * 9).send("foe", "dog").send("bonus", "1").send("die", "1")

    @pytest.mark.parametrize(
        "meanwhile",
        [
            lambda visitor: visitor.reload(),
            lambda visitor: visitor.open("?game=zombies&screen=guide", new_tab=True),
            lambda visitor: visitor.press('[data-value="lives 1 1"]'),
            lambda visitor: visitor.press("next", "back"),
            lambda visitor: visitor.press("next", "next", "back", "back"),
            lambda visitor: visitor.press("leave", "resume-guide"),
        ],
    )
    def test_an_unpaid_miss_waits(self, meanwhile):
        visitor = meanwhile(self.missed_a_dog())
        assert held(visitor.press('[data-action=pay][data-value="lose-life"]')) == ["2.5", "3"]

    def test_the_next_turn_is_reminded_of_it_until_it_is_paid(self):
        visitor = self.missed_a_dog()
        assert not visitor.has("[data-reminder]")
        assert "Ana missed a roll" in visitor.press("next", "next").reload().text("[data-reminder]")
        assert (
            not visitor.press("back").send("pay", "lose-life").press("next").has("[data-reminder]")
        )

    def test_it_is_paid_from_what_the_fighter_holds_by_then(self):
        visitor = self.missed_a_dog().press('[data-value="bullets 0 1"]').send("pay", "shoot")
        assert held(visitor) == ["3", "1"]  # of 4 bullets, 3 make the 2 a 5

    def test_the_foe_and_the_weapon_are_cleared_on_the_next_turn_and_on_death(self):
        def chosen(visitor):
            return [each["data-value"] for each in visitor.all(".helper [aria-pressed=true]")]

        visitor = self.missed_a_dog()
        assert chosen(visitor.press("next")) == ["dog", "1"]
        assert chosen(visitor.press("next")) == ["zombie", "0"]
        visitor = self.missed_a_dog().send("pay", "lose-life")
        for _ in range(5):
            assert chosen(visitor) == ["dog", "1"]
            visitor.send("die", "1").send("pay", "lose-life")
        assert ("starts again" in visitor.text(".helper"), chosen(visitor)) == (
            True,
            ["zombie", "0"],
        )


class TestAFollowedGame:
    def test_tokens_that_have_been_entered_stay_through_a_correction_and_its_undoing(self):
        visitor = self.dealt().touch("token 0 saw 1", "token 0 clock 1", "token 0 blue 1")
        visitor.press("choose", "next", "choose", "end")  # Luis swaps nothing
        for face in (1, 2, 3):
            enter(visitor, face).press("end")
        enter(visitor, "yellow", "joker")
        visitor.press("correct", *['[data-value="marker 1"]'] * 2, ".dialog [data-action=undo]")
        assert len(visitor.press("close-corrections").all(".entered [role=img]")) == 2
        assert "a yellow sphere, a joker, and a saw" in enter(visitor, "saw").text(".what")
        assert visitor.game.state.marker == Game("panic").state.marker + 1

    def dealt(self):
        visitor = table("panic", "&players=2").press("new-followed", "end")
        enter(visitor, "red", "red", "blue", "saw", "clock").press("next")
        return enter(visitor, "green", "green", "blue", "yellow", "red").press("end")

    def test_tokens_are_entered_one_by_one_and_a_slip_is_undone(self):
        visitor = enter(table("panic").press("new-followed", "end"), "red", "saw")
        assert len(visitor.press("back", "next").all(".entered [role=img]")) == 2
        enter(visitor.press("undo"), "red", "blue", "blue", "joker")
        assert visitor.text(".what") == "Ana is dealt 2 red spheres, 2 blue spheres, and a joker."
        assert visitor.press("undo").text(".what") == "Ana, draw a token. Which is it?"

    def test_undo_takes_back_what_was_entered_however_much_has_been_told_since(self):
        visitor = self.dealt()
        assert visitor.game.entry.round == 1
        assert visitor.press("undo").text(".what") == "Luis, draw a token. Which is it?"

    def test_a_bare_link_resumes_it_whoever_is_playing(self):
        visitor = Visitor.of_app("?game=panic&screen=follow", storage=self.dealt().storage)
        assert visitor.game.state.players[1].hand.count("green") == 2

    def test_a_real_die_is_explained_and_a_wrong_move_is_refused(self):
        visitor = self.dealt().touch(
            "token 0 saw 1", "token 0 clock 1", "token 0 red 1", "token 0 blue 1"
        )
        assert refusal(visitor)[0] == "panic.swap"
        visitor.press("choose", "next", "choose", "end")
        assert visitor.text(".strip [aria-current]") == "3 Dice"
        assert "left arm saw advances" in enter(visitor, 2).text(".what")

    def test_a_correction_is_logged_and_can_be_undone(self):
        visitor = self.dealt().press(
            "correct", '[data-value="saw 1 head 1"]', '[data-value="marker 1"]'
        )
        assert visitor.has("[data-corrections]")
        assert [line.text[:11] for line in visitor.all(".line")[-2:]] == ["Correction:"] * 2
        state = visitor.send("undo").game.state
        assert (state.marker, state.players[1].saws["head"]) == (6, 1)
        assert "already at that end" in visitor.press('[data-value="saw 0 head -1"]').text(
            "[data-refusal]"
        )

    def town(self):
        return enter(table("zombies").press("new-followed", "end"), 6, 1, 1).press("end")

    def test_a_tile_that_cannot_be_on_top_says_why(self):
        visitor = enter(self.town(), "helipad")
        assert "among the last 3" in refusal(visitor)[1]
        assert "Hospital" in enter(visitor, "hospital").text(".what")

    def test_a_zombie_and_a_pawn_are_corrected_on_the_map(self):
        visitor = self.town().press("correct", '[data-value="add zombie"]').touch("square 1 1")
        assert refusal(visitor)[0] == "zombies.terrain"
        visitor.touch("square 0 1").press("cards", '[data-value="pawn 2"]').touch("square 3 0")
        town = visitor.game.state
        assert (town.zombies[0, 1], town.players[2].square) == (("zombie",), (3, 0))
        assert not visitor.has("[role=dialog]")

    def test_a_correction_in_the_past_asks_first(self):
        visitor = self.dealt().press("back", "back", "correct").send("fix", "marker 1")
        assert visitor.has("[data-action=new-line]")

    @pytest.mark.parametrize(
        ("game", "options"), [("panic", {"set_size": 5}), ("zombies", {"quick": True})]
    )
    def test_the_stepper_follows_one_by_touch_alone(self, game, options):
        visitor, random = Visitor.of_game(Game(game, 3, followed=True, **options)), Random(1)
        for _ in range(80):
            choices = visitor.choices()
            visitor.press(f'[data-choice="{random.choice(choices)}"]' if choices else "end")
            assert not visitor.has("[data-refusal]")
            if visitor.game.over:
                break
        assert visitor.game.cursor > 20


def test_the_kit_is_downloaded_in_the_language_on_show_with_the_names_as_typed():
    visitor = table("panic", "&lang=es").send("name", "0=<b>Ñu</b>").press('[data-value="kit"]')
    download = visitor.frame["download"]
    assert (download["name"], download["type"]) == ("pasoapaso-panic-es.html", "text/html")
    assert "&lt;b&gt;Ñu&lt;/b&gt;" in download["text"]


@pytest.mark.parametrize("way", ["guide", "followed"])
def test_on_leaving_the_form_does_not_hide_the_way_back(way):
    visitor = table("zombies").press("unfold", f".go [data-action=new-{way}]", "next", "leave")
    assert (visitor.has(".settings"), visitor.has(f"[data-action=resume-{way}]")) == (False, True)
