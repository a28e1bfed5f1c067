"""A card that is played while a question waits belongs to that question's phase."""

from copy import copy

import pytest

from rulesengine import Game
from rulesengine.core.asks import Choice
from rulesengine.game import saved
from rulesengine.teaching.scenario import careful_choice

SPRINT = ("play", "sprint")


def with_a_person(seed):
    return Game("zombies", seed=seed, quick=True, bots=[None, "careful", "careful"]).end()


def follow_the_hint(game):
    game.answer(careful_choice(game, game.ask)[0]).end()


@pytest.fixture
def game():
    """Ana is asked to walk in round 2. Her hand is full, so phase 2 has had no entry."""
    game = with_a_person(865803)
    while (game.ask.round, game.ask.rule) != (2, "zombies.move"):
        follow_the_hint(game)
    assert (game.entry.phase, len(game.state.players[0].hand)) == ("tiles", 3)
    return game


@pytest.mark.parametrize("reopened", [False, True])
def test_a_card_played_at_the_walk_is_in_phase_3_and_is_not_replaced(game, reopened):
    game = Game.load(saved(game).encode()) if reopened else game
    asked, before = game.cursor, game.state
    game.interrupt(0, SPRINT).end()
    assert [entry.phase for entry in game.entries[asked:]] == ["move"]
    assert len(game.state.players[0].hand) == 2
    assert (game.ask.phase, game.ask.prompt.args["left"]) == ("move", 7 + 3)
    assert game.back().state == before


def test_a_card_played_early_is_replaced_in_phase_2(game):
    asked = game.cursor
    game.interrupt(0, SPRINT, early=True).end()
    assert [entry.phase for entry in game.entries[asked:]] == ["tiles", "cards"]
    assert len(game.state.players[0].hand) == 3


@pytest.mark.parametrize("seed", range(3))
def test_no_interruption_goes_back_to_an_earlier_phase(seed):
    game = with_a_person(seed)
    while isinstance(ask := game.ask, Choice) and game.cursor < 250:
        for action in game.any_time(0).options:
            if action[0] == "discard":
                entry = copy(game).interrupt(0, action).entry
                assert (entry.round, entry.phase) == (ask.round, ask.phase)
        follow_the_hint(game)


def test_a_correction_at_a_real_table_is_in_the_phase_of_the_question():
    game = Game("zombies", quick=True, followed=True).end()
    while game.ask.phase != "zombies":
        options = game.ask.options
        game.answer(*_enough(game, ("stop",) if ("stop",) in options else options[-1])).end()
    assert game.entry.phase == "move"
    assert game.correct(("bullets", 0, 1)).entry.phase == "zombies"


def _enough(game, *answers):
    """Different answers to all that one entry asks, so that no roll to start is a tie."""
    while ask := game.ask_after(*answers):
        answers = (*answers, ask.options[0])
    return answers
