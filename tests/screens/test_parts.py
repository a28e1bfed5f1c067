"""The six parts of a stepper, their traits, and what a widget sends."""

import json
import pickle
from random import Random
from threading import Thread

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ipywidgets import embed
from traitlets import TraitError

from rulesengine import Game, PasoError
from tests.engine.games.pig import PIG
from tests.screens.viewer import Viewer
from widgets import (
    Board,
    Controls,
    Experiments,
    Explanation,
    LanguageSwitch,
    Log,
    Odds,
    PhaseStrip,
    Quiz,
    Rules,
    Stepper,
)

PARTS = (Board, PhaseStrip, Explanation, Controls, Log, Odds)
ANA = [None, "careful", "careful"]


def rebuilt(game):
    return [Viewer(part(game)) for part in PARTS]


@settings(max_examples=4)
@given(st.sampled_from(["panic", "zombies"]), st.integers(0, 10**6))
def test_the_parts_show_what_a_stepper_does_and_play_the_same_game(name, seed):
    games, random = [Game(name, 3, seed, bots=ANA) for _ in range(2)], Random(seed)
    stepper, (board, _, words, controls, log, _) = Viewer(Stepper(games[0])), rebuilt(games[1])
    for _ in range(25):
        if choices := [each["data-choice"] for each in board.all("[data-choice]")]:
            if not stepper.all("[data-choice]"):
                stepper.press("next")  # a board by itself goes straight on to its next question
            choice = random.choice(choices)
            stepper.choose(choice), board.choose(choice)
        else:
            stepper.press("next"), controls.press("next")
        assert games[0].entries == games[1].entries
        assert log.text(".lines") == stepper.text(".lines")
        if stepper.all(".explanation"):
            assert words.text(".what") == stepper.text(".what")
            assert board.all("[data-choice]") or board.text(".board") == stepper.text(".board")


def test_the_odds_follow_what_is_picked_on_the_board():
    game = Game.situation("panic", phase="swap", players=[{"hand": "red red blue green yellow"}])
    board, *_, odds = rebuilt(game)
    assert "no odds" in odds.text(".odds")
    game.end()
    assert odds.all("[data-figure=set]")[0]["data-exact"] == "0"
    board.press('[data-action=touch][data-value^="token 0"]')
    assert odds.text("h3") == "If you swap that token"
    assert odds.all("[data-figure=limb]")[0]["data-exact"] == "0"  # no saw is near its red square


def test_a_line_of_the_log_moves_every_part():
    game = Game("panic", seed=90).until("dice")
    _, strip, words, _, log, _ = rebuilt(game)
    log.press('.line[data-value="8"]')
    assert (game.cursor, words.text(".what")) == (8, "Round 1 begins.")
    assert strip.text("[aria-current]") == "1 Swap"
    assert log.press("download").sent[-1]["state"]["_frame"]["download"]["name"].endswith(".json")


def test_a_hand_opens_only_in_the_widget_that_was_pressed():
    game = Game.situation("zombies", phase="move", players=[{"hand": ["sprint"]}])
    stepper, board = Viewer(Stepper(game)), Viewer(Board(game))
    board.press(".extra [data-action=cards]")
    assert (len(board.all("[data-hand]")), len(stepper.all("[data-hand]"))) == (1, 0)


def test_a_stepper_can_go_without_its_header_and_its_log():
    brief = Viewer(Stepper(Game("panic"), header=False, log=False))
    assert [len(brief.all(each)) for each in (".bar", ".log", ".board", ".next")] == [0, 0, 1, 1]


@pytest.mark.parametrize("kind", [*PARTS, Stepper])
def test_every_part_shows_a_game_of_your_own(kind):
    assert Viewer(kind(Game(PIG, seed=1).go(3))).all(".page > *")


class TestTraits:
    def test_they_say_where_the_game_stands(self):
        game = Game("panic", seed=90)
        board, heard = Board(game), []
        assert (board.round, board.phase, board.rule, board.over) == (0, "setup", None, False)
        board.observe(lambda change: heard.append((change.new, board.rule)), "phase")
        game.until("dice")
        assert heard == [("dice", "panic.roll")]
        assert game.end() is board.game
        assert board.over

    def test_an_observer_hears_only_where_the_cursor_stopped(self):
        game, heard = Game("panic", seed=1, bots=None), []
        stepper = Stepper(game)
        stepper.observe(lambda change: heard.append(change.new), "cursor")
        stepper.cursor = 500
        assert heard == [game.cursor]

    def test_one_that_nobody_has_looked_at_still_takes_its_old_value(self):
        game = Game("panic", seed=1)
        board = Board(game)
        game.go(9)
        board.cursor = 0
        assert game.cursor == 0

    def test_another_game_takes_the_first_ones_place(self):
        first, second = Game("panic", seed=90), Game("zombies", seed=5).go(20)
        view = Viewer(Stepper(first))
        view.widget.game = second
        assert (view.widget.cursor, len(view.all(".town")), view.all(".seat")) == (20, 1, [])
        assert any(".town" in each["text"] for each in view.widget.get_state()["_sheets"])
        view.sent.clear()
        first.next()
        assert view.sent == []
        assert view.press("next").widget.cursor == second.cursor == 21

    @pytest.mark.parametrize(
        ("name", "value"),
        [("lang", "fr"), ("cursor", -1), ("cursor", "7"), ("game", "panic"), ("over", True)],
    )
    def test_a_wrong_value_is_both_kinds_of_error(self, name, value):
        with pytest.raises(TraitError) as caught:
            setattr(Stepper(Game("panic")), name, value)
        assert isinstance(caught.value, PasoError)
        assert repr(value) in caught.value.text("es")

    @pytest.mark.parametrize("widget", [lambda: Board(Game("panic")), lambda: Quiz("panic")])
    def test_each_public_one_has_its_help(self, widget):
        ours = {"game", "cursor", "lang", "round", "phase", "rule", "over", "score", "done"}
        assert all(trait.help for name, trait in widget().traits().items() if name in ours)


def test_on_choice_hears_a_persons_moves_and_may_play_on():
    game = Game("panic", 3, seed=1, bots=ANA).end()
    view, heard = Viewer(Board(game)), []

    def reply(board):
        heard.append(board.game.entry.answers)
        board.game.end()

    view.widget.on_choice(reply)
    view.choose("swap")
    assert heard == [(("swap",),)]
    assert view.all("[data-choice]")
    view.widget.on_choice(reply, remove=True)
    view.press("[data-choice]")
    assert len(heard) == 1


def test_one_switch_sets_every_widgets_language():
    words, rules, panel = Explanation(Game("panic"), lang="en"), Rules("panic"), Experiments("en")
    switch = Viewer(LanguageSwitch()).send("hello", "es")
    try:
        assert words.lang == "en"  # the browser's language is nobody's choice
        switch.press("lang-es")
        later, named = Board(Game("panic", lang="en")), Board(Game("panic"), lang="en")
        assert [each.lang for each in (words, rules, panel, later, named)] == [*["es"] * 4, "en"]
    finally:
        switch.widget.close()
        panel.close()
    assert Board(Game("panic", lang="en")).lang == "en"


class TestWhatIsSent:
    def test_a_widget_with_no_view_sends_nothing_and_catches_up(self):
        game = Game("panic", seed=90)
        never, gone = Viewer(Explanation(game), greet=False), Viewer(Explanation(game))
        gone.post(action="gone")
        assert gone.sent[-1]["method"] == "custom"  # any other view answers that
        gone.sent.clear()
        assert (game.go(8).cursor, never.widget.cursor, never.sent, gone.sent) == (8, 8, [], [])
        for view in (never, gone):
            assert view.send("hello", "en").text(".what") == "Round 1 begins."
            assert view.sent[-1]["state"]["cursor"] == 8

    def test_a_press_draws_each_other_part_once(self):
        *others, controls, _, _ = rebuilt(Game("panic", 3, seed=1, bots=ANA))
        for view in others:
            view.sent.clear()
        controls.press("next")
        assert [len(view.sent) for view in others] == [1, 1, 1]

    def test_a_thread_may_move_the_game_while_views_come_and_go(self):
        game = Game("panic", seed=90)
        view, mover = Viewer(Explanation(game), greet=False), Thread(target=lambda: [*steps])
        steps = (game.next() for _ in range(60))
        mover.start()
        view.send("hello", "en")
        mover.join()
        assert game.explain(lang="en").startswith(view.text(".what"))

    def test_an_explanation_carries_little(self):
        state = Explanation(Game("zombies", seed=1).go(40)).get_state()
        assert len(json.dumps(state)) < 30_000

    def test_an_export_gets_a_whole_frame_of_the_present(self):
        view = Viewer(Explanation(game := Game("panic", seed=90)))
        game.go(8)
        (frame,) = (
            each["state"]["_frame"]
            for each in embed.dependency_state(view.widget).values()
            if "_frame" in each["state"]
        )
        assert frame["whole"]
        assert "Round 1 begins." in frame["regions"]["page"]

    def test_a_game_on_show_can_be_pickled(self):
        game = Stepper(Game("panic", seed=90).go(8)).game
        assert pickle.loads(pickle.dumps(game)).entries == game.entries
