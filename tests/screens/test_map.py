"""Zombies!!! on the screen: the map, and each question that is answered on it."""

from random import Random

import pytest

from rulesengine import Game
from tests.engine.zombies.positions import LOSE_A_LIFE, at, play, settle
from tests.screens.visitor import Visitor, refusal

HOSPITAL_UP_NORTH = ("hospital", (0, -2), 0)  # its door is on (0, -6), facing south


def visit(game, *script):
    play(game, *script)
    return Visitor.of_game(game)


def lit(visitor, kind=""):
    return {each["data-value"] for each in visitor.all(f".lit{kind}")}


def buttons(visitor):
    return [" ".join(each.get_text(" ").split()) for each in visitor.all("[data-action=choose]")]


def focus(visitor):
    return [float(edge) for edge in visitor.all("[data-focus]")[0]["data-focus"].split()]


class TestLayingATile:
    @pytest.fixture
    def laying(self):
        return visit(at("tiles", pile=["hospital", "bend", "bend", "bend"]), "hospital")

    def test_the_drawn_tile_is_shown_and_the_places_that_a_street_leads_to_are_lit(self, laying):
        assert laying.text(".tray b") == "Hospital"
        # A dead end cannot go in a corner, where two streets lead in.
        assert lit(laying) == {"place 0 -2", "place 2 0", "place 0 2", "place -2 0"}

    def test_a_touch_shows_the_tile_turned_to_fit_and_a_second_lays_it(self, laying):
        laying.touch("place 2 0")
        assert laying.text("[data-part=over]") == "Hospital"
        assert (laying.game.cursor, laying.choices()) == (1, ["lay (2, 0) 1", "place 2 0"])
        assert laying.touch("place 2 0").game.state.city.at[2, 0].exits == {"west"}

    def test_rotating_it_out_of_true_says_which_side_does_not_fit(self, laying):
        laying.touch("place 2 0").press("[aria-keyshortcuts=R]")
        assert refusal(laying) == (
            "zombies.tile-fit",
            "The left side does not fit: it is closed, and would block the street next to it.",
        )
        assert laying.press("choose").game.cursor == 1
        assert laying.touch("place 2 0").press("choose").game.cursor == 2

    def test_it_can_be_rotated_before_any_place_is_picked(self, laying):
        upright = laying.regions["tray"]
        assert laying.touch("rotate").regions["tray"] != upright
        assert laying.touch(*["rotate"] * 3).regions["tray"] == upright
        assert len(laying.choices()) == 4

    @pytest.mark.parametrize(
        ("piece", "reason"),
        [
            ("place 1 1", "The top side does not fit"),
            ("place 2 1", "has to touch a side"),
            ("square 3 0", "already a tile there"),
        ],
    )
    def test_any_other_place_says_why_not(self, laying, piece, reason):
        assert reason in refusal(laying.touch(piece))[1]


class TestStocking:
    @pytest.fixture
    def stocking(self):
        game = at("tiles", pile=["army-surplus", "bend", "bend", "bend"])
        return visit(game, "army-surplus", ("lay", (2, 0), 0))

    def test_one_press_takes_the_suggestion_as_one_step(self, stocking):
        assert stocking.text(".what").startswith("Marta, it is your job")
        town = stocking.press("choose").game.state
        assert (stocking.game.cursor, len(town.zombies), len(town.counters)) == (3, 2, 2)

    def test_a_zombie_and_the_counter_under_it_can_each_be_moved(self, stocking):
        stocking.touch("square 6 -1", "square 7 -1", "square 5 -1", "square 5 -1", "square 7 -1")
        town = stocking.press("choose").game.state
        assert (set(town.zombies), set(town.counters)) == ({(5, -1), (7, -1)}, {(6, -1), (7, -1)})

    def test_the_street_is_refused(self, stocking):
        assert "inside the Army Surplus" in refusal(stocking.touch("square 6 -1", "square 6 0"))[1]


class TestMoving:
    @pytest.fixture
    def moving(self):
        zombies = [(0, -2), (0, -4), (0, -4)]
        return visit(at("move", tiles=[HOSPITAL_UP_NORTH], zombies=zombies))

    def test_squares_within_seven_are_lit_and_those_behind_a_zombie_stand_out(self, moving):
        assert {"square 0 -7", "square 1 -6", "square -4 1"} <= lit(moving)
        assert not {"square 1 -7", "square 1 1", "square 0 0"} & lit(moving)
        assert "square 0 -3" in lit(moving, ".risky")
        assert "square 0 -1" not in lit(moving, ".risky")

    def test_a_touch_shows_the_path_and_its_fights_before_anything_moves(self, moving):
        moving.touch("square 0 -5")
        assert moving.text(".how") == "That is 5 steps, with 3 fights."
        assert "M0,0 0,-40 0,-80 0,-120 0,-160 0,-200" in moving.regions["under"]
        assert (moving.text("[data-part=over]"), moving.game.cursor) == ("! !!", 0)

    def test_after_a_fight_the_same_goal_is_offered_again(self, moving):
        moving.touch("square 0 -3").press("choose")
        moving.game.answer(6).next()
        assert moving.send("lang-en").text(".how") == "That is 1 step, with no fights."
        assert moving.press("choose").game.state.players[0].square == (0, -3)

    def test_a_walk_with_no_event_is_one_step(self, moving):
        game = moving.touch("square 4 0", "square 4 0").game
        assert (game.cursor, game.state.players[0].square) == (1, (4, 0))

    @pytest.mark.parametrize(
        ("piece", "rule", "reason"),
        [
            ("square 1 -7", "move", "too far"),
            ("square 1 1", "terrain", "a building with no name"),
            ("square 1 -5", "terrain", "no door on that side"),
            ("place 1 1", "terrain", "no tile there"),
        ],
    )
    def test_any_other_square_says_why_not(self, moving, piece, rule, reason):
        said = refusal(moving.touch(piece))
        assert said[0] == f"zombies.{rule}"
        assert reason in said[1]

    def test_too_far_gives_both_distances(self):
        visitor = visit(at("move", ana={"square": (-4, 0)})).touch("square 4 0")
        assert refusal(visitor)[1] == "That is too far: it is 8 squares away, and Ana can walk 7."

    def test_at_the_helicopter_taking_off_comes_first(self):
        visitor = visit(at("move", tiles=[("helipad", (2, 0), 0)], ana={"square": (6, 0)}))
        assert visitor.choices()[:2] == ["take-off", "stop"]


class TestAFight:
    @pytest.fixture
    def missed(self):
        game = at(
            "move", zombies=[(1, 0)], ana={"items": ["cactus"]}, luis={"hand": ["banana-peel"]}
        )
        play(game, ("go", (1, 0)), 3)
        return visit(game.interrupt(1, ("play", "banana-peel", 0)))

    def test_the_die_and_its_bonuses_are_a_sum(self, missed):
        assert missed.all(".sum [role=img]")[0]["aria-label"] == "3"
        assert missed.text(".sum") == "die + 1 Cactus \u2212 2 Banana peel = 2 total ✗ needs 4"
        assert missed.press("choose").text(".sum").endswith("+ 2 bullets = 4 total ✓ needs 4")

    def test_each_choice_says_what_it_costs(self, missed):
        assert buttons(missed) == [
            "Spend 2 bullets You beat the zombie. Bullets left: 1",
            "Lose 1 life The zombie stays. Lives left: 2",
        ]
        missed.press("[data-choice=lose-life]", "next")
        assert buttons(missed) == ["Roll again You risk another life", "Flee Your movement ends"]
        assert missed.touch("square 0 0").game.entry.rule == "zombies.flee"

    @pytest.mark.parametrize(("card", "named"), [("steady-hand", True), ("sneeze", False)])
    def test_a_card_is_pointed_out_only_if_it_would_help(self, card, named):
        game = at("move", zombies=[(0, 0)], ana={"hand": [card]}, bots=[None, "careful", "careful"])
        assert ("You can also play “" in visit(game, 1).text(".how")) == named

    def test_a_choice_that_cannot_be_paid_for_is_greyed_and_says_why(self):
        visitor = visit(at("move", zombies=[(0, 0)], ana={"bullets": 1}), 1)
        assert visitor.choices() == ["lose-life"]
        assert refusal(visitor.press("choose"))[0] == "zombies.bullets"

    def test_with_nowhere_to_flee_the_button_says_why(self):
        game = at("move", zombies=[(4, 0), (3, 0)], ana={"square": (4, 0)})
        visitor = visit(game, 1, LOSE_A_LIFE).press('[data-action=choose][data-value="1"]')
        assert refusal(visitor)[0] == "zombies.flee-limits"


class TestTheChase:
    def test_the_three_nearest_have_arrows_and_distances(self):
        visitor = visit(at("zombies", zombies=[(1, 0), (0, 2), (-3, 0), (0, -4)])).press("next")
        assert visitor.text("[data-part=over]") == "1 2 3"
        assert len(visitor.all("[data-part=over] path")) == 3

    def test_a_tie_is_settled_by_touching_the_zombie_that_should_move(self):
        visitor = visit(at("zombies", zombies=[(4, 0), (-4, 0), (0, 4), (0, -4), (4, 0), (-4, 1)]))
        assert refusal(visitor.touch("square -4 1"))[1].startswith("That zombie is 5 squares")
        assert "square 4 0" in lit(visitor)
        zombies = visitor.touch("square 4 0", "square 4 0").press("choose").game.state.zombies
        assert len(zombies[3, 0]) == 2


def test_the_view_is_sent_to_where_things_happen():
    game = at("move", ana={"square": (3, 1)})
    visitor = visit(game).touch("square 3 -1", "square 3 -1")
    left, top, right, bottom = focus(visitor)
    assert left < 120 < right < 200
    assert top < -40 < 40 < bottom


def lit_but_out_of_view(visitor):
    left, top, right, bottom = focus(visitor)

    def is_inside(x, y, width, height):
        return left <= x and x + width <= right and top <= y and y + height <= bottom

    return [
        each["data-value"]
        for each in visitor.all(".lit")
        if not is_inside(*(float(each[name]) for name in ("x", "y", "width", "height")))
    ]


def test_every_way_to_flee_is_in_view():
    visitor = visit(at("move", zombies=[(0, 0)]), 1, LOSE_A_LIFE)
    assert (len(lit(visitor)), lit_but_out_of_view(visitor)) == (4, [])


def test_whatever_is_lit_in_a_game_is_in_view():
    visitor, random, checked = Visitor.of_app("?game=zombies&screen=play&seed=2"), Random(1), 0
    for _ in range(120):
        if lit(visitor):
            assert lit_but_out_of_view(visitor) == []
            checked += 1
        choices = visitor.choices()
        visitor.press(f'[data-choice="{random.choice(choices)}"]' if choices else "my-turn")
    assert checked > 20


def test_a_bots_reason_is_shown_with_its_move():
    game = at("move", tiles=[("helipad", (2, 0), 0)], bots="careful")
    assert "making for the Helipad" in Visitor.of_game(game).press("next").text(".motive")


def test_twelve_players_each_have_a_panel_and_a_pawn_that_is_told_apart():
    visitor = Visitor.of_game(Game("zombies", 12, seed=1).next_turn())
    assert [each.b.text for each in visitor.all(".panel")] == list(visitor.game.settings.names)
    assert len({each.text for each in visitor.all("[data-part=pawns] text")}) == 12


def test_names_stay_text_on_the_map_the_panels_and_the_picture():
    names = ['<b>Ñu & "Co"</b>', "{ $x }", "<"]
    game = Game("zombies", names, seed=1).until("move")
    visitor = Visitor.of_game(game).press(".cards")
    assert [each.b.text for each in visitor.all(".panel")] == names
    assert [each.text for each in visitor.all("[role=dialog] .switch button")] == names
    assert "&lt;b&gt;Ñu" in game._repr_svg_()
    assert "<b>" not in game._repr_svg_()


class TestSkippingToMyTurn:
    def test_it_passes_the_bots_turns_and_leaves_them_in_the_log(self):
        game = at("zombies", bots=[None, "careful", "careful"], pile=["bend"] * 4)
        visitor = Visitor.of_game(game.next().next()).press("my-turn")
        assert (visitor.text(".what"), visitor.text(".round")) == (
            "Ana begins a turn.",
            "Round 3 Ana",
        )
        lines = [line.text for line in visitor.all(".line")]
        assert len(lines) == game.cursor
        assert {"Luis begins a turn.", "Marta begins a turn."} <= {*lines}

    def test_it_passes_nothing_of_your_own_turn(self):
        visitor = visit(at("move", zombies=[(0, 0)], bots=[None, "careful", "careful"]))
        assert visitor.press("my-turn").text(".what").startswith("Ana fights the zombie")

    def test_it_does_not_pass_your_own_question(self):
        visitor = visit(at("move", bots=[None, "careful", "careful"]))
        assert visitor.all(".my-turn")[0]["aria-disabled"] == "true"
        assert visitor.press("my-turn").game.cursor == 0

    @pytest.mark.parametrize("link", ["?game=zombies&screen=watch", "?game=panic&screen=play"])
    def test_it_is_there_only_for_people_who_take_turns(self, link):
        assert not Visitor.of_app(link).all(".my-turn")


def test_with_nothing_to_choose_a_square_names_its_rule():
    game = at("cards", zombies=[(2, 0)], counters={(3, 0): "life"}, bots="careful")
    settle(game)
    for piece, rule in {
        "square 2 0": "fight",
        "square 3 0": "counters",
        "square 1 1": "terrain",
    }.items():
        assert refusal(Visitor.of_game(game).touch(piece))[0] == f"zombies.{rule}"


def test_any_run_of_legal_touches_finishes_a_quick_game_in_both_languages():
    game = Game("zombies", 3, 1, bots=[None, "careful", "careful"], quick=True)
    visitor = Visitor.of_game(game).press("lang-both").play_to_the_end(Random(1))
    assert len(visitor.all("[data-fate]")) == 3
