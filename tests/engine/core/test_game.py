import copy
import gc
from dataclasses import replace

import pytest

from rulesengine import Game, PasoError, Refused
from rulesengine.core.asks import Chance
from rulesengine.core.messages import Message
from rulesengine.core.ruleset import Ruleset
from rulesengine.game import saved
from tests.engine.games.alley import ALLEY
from tests.engine.games.pig import PIG, decide, roll


def pig(**options):
    return Game(PIG, seed=1, bots=None, **options).next()


def test_a_game_is_played_by_answering_rolls_and_choices():
    game = pig().answer(5).answer("roll", 6).answer("hold")
    assert game.state.banked == [11, 0]
    assert game.explain(lang="en") == "Ana holds, and has 11 banked. Banked points are safe."
    assert [entry.rule for entry in game.entries] == ["pig.turn", *["pig.roll"] * 2, "pig.hold"]


def test_a_layer_wraps_a_query():
    def after_banking_11(game):
        return game.answer(5).answer("roll", 6).answer("hold").next().endings

    assert after_banking_11(pig()) == {}
    assert after_banking_11(pig(short=True)) == {"Ana": "won", "Luis": "lost"}


def test_chance_is_an_ask_with_weights():
    assert pig().ask == Chance("pig.roll", dict.fromkeys(range(1, 7), 1), round=1, phase="turn")


def test_chance_follows_its_weights():
    chance = Chance("", {"b": 3, "none": 0, "a": 1})
    assert [chance.pick(luck) for luck in (0, 0.24, 0.25, 0.999)] == ["a", "a", "b", "b"]


def test_every_move_stops_where_a_person_must_choose():
    game = pig().answer(5)
    for move in (game.next, game.next_phase, game.end, lambda: game.go(99)):
        assert move().cursor == 2
    assert game.ask.who == "Ana"


def test_back_then_next_gives_the_identical_entry():
    game = Game("panic", seed=3).until("panic.roll")
    entry, state = game.entry, game.state
    assert game.back().next().entry is entry
    assert game.state == state


def test_going_back_and_choosing_again_is_not_a_reroll():
    game = pig().answer(5)
    first = game.answer("roll").entry
    game.back().answer("hold")
    assert game.back().answer("roll").entry == first


def test_the_same_choice_in_the_past_keeps_the_future_and_another_drops_it():
    game = pig().answer(5).answer("hold").next()
    assert len(game.go(2).answer("hold").entries) == 4
    assert len(game.go(2).answer("roll").entries) == 3


def test_the_engine_never_runs_ahead_of_the_cursor():
    game = Game("panic", seed=1).go(10)
    assert game.ask is not None
    assert len(game.entries) == 10


def test_next_phase_lands_on_the_first_entry_of_each_phase_forwards_and_on_a_replay():
    game = Game("panic", seed=1)
    for _ in range(2):
        game.go(0)
        phases = [game.next_phase().entry.phase for _ in range(8)]
        assert phases == ["swap", "kept", "dice", "draw", "resolve", "keep", "meter", "swap"]
        assert game.entries[game.cursor - 2].phase == "meter"


def test_a_game_started_from_a_position_goes_on_as_the_original():
    game = Game("panic", seed=5).go(40)
    twin = game.from_position(game.state)
    assert twin.end().entries == game.end().entries[40:]


@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy])
def test_a_copy_has_the_same_past_and_moves_alone(copier):
    game = Game("panic", seed=1).go(20)
    twin = copier(game).back()
    assert (twin.entries, twin.cursor) == (game.entries, 19)
    assert (twin.end().over, game.cursor, len(game.entries)) == (True, 20, 20)


def test_a_game_can_seat_twelve():
    assert len(set(Game(replace(PIG, players=range(2, 13)), 12).settings.names)) == 12


def test_an_answer_is_never_dropped_in_silence():
    twice = Ruleset()

    @twice.wrap(decide)
    def ask_the_neighbour_too(inner, play, seat):
        play.choose(1, Message("pig-ask"), [("agree",)])
        return inner(play, seat)

    game = Game(replace(PIG, options={"twice": {True: twice}}), bots=None).next().answer(5)
    with pytest.raises(PasoError, match="not enough"):
        game.answer("agree")
    assert game.answer("agree", "hold").state.banked == [5, 0]


def test_a_layer_cannot_replace_a_step_by_accident():
    layer = Ruleset()

    @layer.step("pig.roll")
    def roll(play): ...

    with pytest.raises(ValueError, match="two layers define"):
        PIG.base.under(layer)


def test_editing_a_state_does_not_touch_the_game():
    game = Game("panic", seed=1).go(8)
    game.state.players[0].hand.clear()
    assert len(game.state.players[0].hand) == 5


def test_a_fault_in_a_rule_leaves_the_game_as_it_was():
    faulty = Ruleset()

    @faulty.step("pig.roll", replaces=roll)
    def crash(play, seat):
        play.state.at_risk = 99
        raise ZeroDivisionError

    game = Game(replace(PIG, options={"faulty": {True: faulty}}), bots=None).next()
    before = game.state
    with pytest.raises(ZeroDivisionError):
        game.next()
    assert (game.state, game.cursor) == (before, 1)


def test_a_bot_that_cheats_is_refused():
    game = Game(replace(PIG, bots={"cheat": lambda *_: ("win",)}), seed=1, bots="cheat")
    with pytest.raises(Refused, match=r"\('win',\) is not one of the things that"):
        game.end()


def test_watchers_hear_each_move_once_and_are_not_kept_alive():
    game, heard = Game("panic", seed=1), []

    class Watcher:
        def moved(self):
            heard.append(game.cursor)

    watcher = Watcher()
    game.watch(watcher.moved)
    game.go(9).go(9).back()
    del watcher
    gc.collect()
    game.next()
    assert heard == [9, 8]


def test_a_game_shows_as_text_in_its_language():
    game = Game("panic", seed=1, lang="es").until("swap")
    assert repr(game).startswith("Panic on the Table · Ronda 1 · Cambiar\nEmpieza la ronda 1.")


class TestWhatABiggerGameNeeds:
    def dealt(self, **options):
        return Game(ALLEY, seed=1, bots=None, **options).answer("knife").answer("axe")

    def test_a_view_hides_the_state_the_log_and_the_options(self):
        game = self.dealt().answer(1)
        ana, luis = game.view(0), game.view(1)
        assert ana.state.cards == {0: "knife", 1: "?"}
        assert [entry.message.key for entry in ana.entries[:2]] == ["alley-deal", "alley-covered"]
        assert (ana.options, luis.options) == ([("fall",)], [])
        everything = [ana, [(each.changes, each.answers, each.cover) for each in ana.entries]]
        assert "axe" not in repr(everything)
        assert "knife" not in repr(game.view(None))

    def test_a_card_between_a_roll_and_its_result_changes_what_was_waiting(self):
        game = self.dealt().answer(2)
        assert game.ask.prompt.args["die"] == 2
        assert game.interrupt(0, ("play", "knife")).ask.prompt.args["die"] == 3
        assert game.interrupt(1, ("play", "axe")).ask is None
        assert game.next().state.squares == {0: 1}

    def test_a_refused_card_changes_nothing(self):
        game = self.dealt().answer(2)
        before = game.state
        with pytest.raises(Refused):
            game.interrupt(0, ("play", "axe"))
        assert game.state == before

    def test_death_in_the_middle_of_a_move_drops_the_rest_of_it(self):
        game = self.dealt().answer(6).next().answer(1).answer("fall")
        assert [step for step, _ in game.state.agenda] == ["walk", "stop"]
        assert game.state.squares == {0: 1}

    def test_an_expansion_replaces_a_step_and_its_rule_is_stamped(self):
        assert self.dealt().answer(4).entry.rule == "alley.fight"
        game = self.dealt(tough=True).answer(4)
        assert (game.entry.rule, game.state.die) == ("alley.tough", 3)

    def test_a_game_with_no_such_cards_cannot_be_interrupted(self):
        with pytest.raises(PasoError, match="not waiting"):
            pig().interrupt(0, ("hold",))


def test_both_languages_at_once():
    game = Game("panic", seed=1, lang="Both").until("swap")
    assert game.lang == Game.load(saved(game).encode(), "both").lang == "both"
    assert game.explain() == f"{game.explain(lang='es')}\n{game.explain(lang='en')}"
    assert repr(game) == f"{game.describe('es')}\n{game.describe('en')}"
    for wrong in (lambda: game.answer(("fly",)), lambda: Game.load(b"{}", "both")):
        with pytest.raises(PasoError) as caught:
            wrong()
        assert str(caught.value) == f"{caught.value.text('es')} / {caught.value.text('en')}"
