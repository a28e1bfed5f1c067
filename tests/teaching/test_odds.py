"""Odds, against sums done by hand and against the whole game's own steps."""

from copy import copy
from fractions import Fraction as F  # noqa: N817

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesengine import Game
from rulesengine.core.asks import Chance
from rulesengine.panic.course import positions as panic
from rulesengine.panic.tokens import set_in
from rulesengine.teaching.odds import roughly
from rulesengine.teaching.scenario import careful_choice
from rulesengine.zombies.course import positions as zombies
from tests.screens.visitor import Visitor


def figures(case):
    return {figure.name: figure.value for figure in case.figures}


def every_future(game, done, decide=lambda game, choice: careful_choice(game, choice)[0]):
    """The slow way: a whole `Game` for each branch, with nothing merged and nothing left out."""
    ways = [(game, (), F(1))]
    while ways:
        game, given, chance = ways.pop()
        if not given and (game.over or done(game)):
            yield game, chance
        elif isinstance(ask := game.ask_after(*given), Chance):
            total = sum(ask.weights.values())
            ways += [
                (game, (*given, each), chance * F(ask.weights[each], total)) for each in ask.options
            ]
        elif ask:
            ways.append((game, (*given, decide(game, ask)), chance))
        else:
            ways.append((copy(game).answer(*given) if given else copy(game).next(), (), chance))


@pytest.mark.parametrize(
    ("chance", "near"),
    [(F(1, 6), F(1, 6)), (F(11, 36), F(3, 10)), (F(1, 216), F(1, 220)), (F(35, 36), F(35, 36))],
)
def test_roughly(chance, near):
    assert roughly(chance) == near


@given(st.fractions(0, 1, max_denominator=10**9))
def test_what_may_happen_never_reads_as_certain_or_impossible(chance):
    near = roughly(chance)
    assert (near in (0, 1)) == (chance in (0, 1))
    assert abs(near - chance) <= min(chance, 1 - chance) / 5


class TestPanic:
    def asked(self, *players, pile=None, **options):
        game = panic.arrange(Game("panic", 2, 1, bots=None, **options), "swap", players, pile=pile)
        return game.end()

    def odds(self, game, *tokens):
        (case,) = game.odds(("swap", *tokens))
        return figures(case)

    def test_one_token_and_one_die(self):
        game = self.asked(
            {"hand": "red red blue green clock", "head": 3, "left-arm": 3, "left-leg": 3}
        )
        # 62 in the pile: 8 reds (the other hand has 2 as well) and 6 jokers.
        assert self.odds(game, "clock") == {"set": F(14, 62), "limb": F(2, 6), "head": F(1, 6)}
        assert self.odds(game) == {"set": 0, "limb": 0, "head": 0}

    def test_a_six_first_pulls_the_head_saw_out_of_danger(self):
        game = self.asked({"hand": "red red blue green clock", "head": 3})
        assert self.odds(game, "blue", "green")["head"] == F(1, 6) + F(4, 6) * F(1, 6)

    @settings(max_examples=12)
    @given(
        saws=st.lists(st.sampled_from([0, 2, 3, 3, 4]), min_size=4, max_size=4),
        head=st.integers(0, 3),
        motors=st.lists(st.sampled_from(["head", "arms", "legs"]), unique=True),
        mode=st.sampled_from(["normal", "last"]),
    )
    def test_the_harm_is_what_the_steps_give(self, saws, head, motors, mode):
        squares = dict(zip(["left-arm", "right-arm", "left-leg", "right-leg"], saws, strict=True))
        me = {"hand": "red red blue green saw", "head": head, "motors_off": motors, **squares}
        game = self.asked(me, {"head": 3}, mode=mode)
        odds, harm = self.odds(game, "blue", "green"), {"limb": 0, "head": 0}
        game.answer(("swap", "blue", "green")).answer(("swap",))

        def rolled(now):
            return "draw" in (now.state.phase, now.ask and now.ask.phase)

        for end, chance in every_future(game, rolled):
            now = end.state.players[0].saws
            harm["limb"] += chance * any(now[saw] == 4 > squares[saw] for saw in squares)
            harm["head"] += chance * (now["head"] == 4)
        assert {name: odds[name] for name in harm} == harm

    @pytest.mark.parametrize("pile", [None, "red joker saw blue", "red blue", "clock", ""])
    def test_the_set_is_what_the_steps_give_even_as_the_pile_runs_out(self, pile):
        game = self.asked({}, {"hand": "red red blue yellow clock"}, pile=pile).answer(
            ("swap", "green")
        )
        odds = self.odds(game, "yellow", "clock")
        table = game.answer(("swap", "yellow", "clock")).state
        drawing = panic.arrange(Game("panic", 2), "draw").state
        drawing.players, drawing.pile, drawing.discards = table.players, table.pile, table.discards

        def drawn(now):
            return len(now.state.players[1].hand) == 5

        ends = every_future(game.from_position(drawing), drawn)
        sets = (chance for end, chance in ends if set_in(end.state.players[1].hand, 3))
        assert odds["set"] == sum(sets) > 0


class TestZombies:
    def at(self, player, foes=(), **fields):
        options = {"expansions": "z4", "special_zombies": fields.pop("special", False)}
        game = Game("zombies", seed=1, bots=None, **options)
        town = zombies.arrange(game, "move", [player], **fields).state
        for foe in foes:
            town.add_zombie((0, 1), foe)
        return game.from_position(town)

    def odds(self, game, goal=None):
        return [figures(case) for case in game.odds(goal and ("go", goal))]

    def test_unarmed_with_no_bullets_each_roll_is_a_coin(self):
        (odds,) = self.odds(self.at({"lives": 3, "bullets": 0}))
        assert odds == {"win": F(7, 8), "die": F(1, 8), "lives": F(7, 8), "bullets": 0}

    def test_a_miss_is_paid_for_one_way_or_the_other(self):
        game = self.at({"lives": 1, "bullets": 2}, ["zombie"]).answer(("go", (0, 1))).answer(2)
        assert self.odds(game) == [
            {"win": 1, "die": 0, "lives": 0, "bullets": 2},
            {"win": 0, "die": 1, "lives": 1, "bullets": 0},
        ]

    @pytest.mark.parametrize(
        ("player", "foes", "special"),
        [
            ({"lives": 3, "bullets": 3}, ["zombie"], False),
            ({"lives": 2, "bullets": 2, "items": ["cactus"]}, ["zombie", "zombie"], False),
            ({"lives": 1.5, "bullets": 1}, ["dog"], True),
        ],
    )
    def test_a_fight_is_what_the_steps_give(self, player, foes, special):
        game = self.at(player, foes, special=special)
        (odds,), found = (
            self.odds(game, (0, 3)),
            dict.fromkeys(["win", "die", "lives", "bullets"], 0),
        )

        def never_flee(now, choice):
            return (
                ("roll-again",)
                if choice.prompt.key == "ask-flee"
                else careful_choice(now, choice)[0]
            )

        def over(now):
            return not (now.state.zombies and now.state.players[0].lives)

        for end, chance in every_future(game.answer(("go", (0, 3))), over, never_flee):
            after = end.state.players[0]
            found["win" if after.lives else "die"] += chance
            found["lives"] += chance * F(player["lives"] - after.lives)
            found["bullets"] += chance * (player["bullets"] - after.bullets)
        assert odds == found

    @pytest.mark.parametrize(("square", "first"), [((0, 6), 1), ((0, -1), 1), ((0, -2), 2)])
    def test_each_turn_on_the_centre_is_one_chance_in_six(self, square, first):
        game = self.at({"square": square}, tiles=[("helipad", (0, 2), 0)])
        turns = {first: F(1, 6), first + 2: F(91, 216), first + 5: 1 - F(5, 6) ** 6}
        assert self.odds(game) == [{f"within-{n}": chance for n, chance in turns.items()}]

    def test_no_hand_and_no_face_down_counter_changes_them(self):
        plain = self.odds(self.at({}, ["zombie"]), (0, 1))
        secrets = self.at({"hand": ["steady-hand"]}, ["zombie"], counters=[((0, 1), "?life")])
        assert self.odds(secrets, (0, 1)) == plain


class TestTheSwitch:
    def test_the_odds_follow_the_tokens_that_are_picked_and_the_switch_stays_on(self):
        game = TestPanic().asked({"hand": "red red blue green clock", "head": 3})
        visitor = Visitor.of_game(game)
        assert not visitor.has("[data-odds]")
        assert visitor.press("odds").text('[data-figure="set"] dd') == "no chance"
        visitor.touch("token 0 clock 1")
        assert visitor.text('[data-figure="set"]') == "Making a set about 2 in 9"
        assert visitor.text('[data-figure="head"] dd') == "1 in 6"
        assert "careful bot" in visitor.text(".assumes")
        assert (
            visitor.press("choose", "next", "lang-es").text("[data-odds] h3")
            == "Si no cambias nada"
        )

    def test_every_question_of_a_fight_has_them_in_both_languages(self):
        game = TestZombies().at({}, ["dog", "zombie"], tiles=[("helipad", (0, 2), 0)])
        visitor = Visitor.of_game(game).press("odds", "lang-both").touch("square 0 2")
        assert len(visitor.all("[data-odds] h3")) == 2
        for answers, title in (
            ([("go", (0, 2))], None),
            ([1], "If you spend 3"),
            (["lose-life"], "If you roll again"),
        ):
            game.answer(*answers)
            assert title is None or title in visitor.send("lang-both").text("[data-odds]")
