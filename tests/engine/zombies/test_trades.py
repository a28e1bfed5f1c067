"""Trades: an offer, something in return, and a last yes or no."""

import pytest

from tests.engine.reading import refused
from tests.engine.zombies.positions import ACCEPT, DECLINE, STOP, at, cited, play

OFFER, GIVE = ("offer", "sprint", "hand", 2), ("give", "sneeze", "hand")
UNCHANGED = [(["sprint"], ["cactus"]), (["sneeze"], ["bandages"])]


def traders(apart=True, **ana):
    """Luis and Marta each have a card and an item, in Ana's turn."""
    luis = {"hand": ["sprint"], "items": ["cactus"]}
    marta = {"hand": ["sneeze"], "items": ["bandages"], "square": (1 if apart else 0, 0)}
    return at("move", ana=ana, luis=luis, marta=marta)


def holdings(game):
    return [(player.hand, player.items) for player in game.state.players[1:]]


class TestAgreeing:
    def test_hand_cards_are_traded_from_anywhere_in_anybodys_turn(self):
        game = traders().interrupt(1, OFFER)
        assert game.ask.who == "Marta"
        play(game, GIVE)
        assert (game.ask.who, holdings(game)) == ("Luis", UNCHANGED)
        play(game, ACCEPT)
        assert holdings(game) == [(["sneeze"], ["cactus"]), (["sprint"], ["bandages"])]
        assert (cited(game), game.ask.who) == ({"cards-trade", "card-limits"}, "Ana")

    def test_items_on_the_table_are_traded_on_one_square_and_stay_on_the_table(self):
        game = traders(apart=False).interrupt(1, ("offer", "cactus", "table", 2))
        play(game, ("give", "bandages", "table"), ACCEPT)
        assert holdings(game) == [(["sprint"], ["bandages"]), (["sneeze"], ["cactus"])]

    def test_a_card_may_be_traded_for_an_item(self):
        game = traders(apart=False).interrupt(1, OFFER)
        play(game, ("give", "bandages", "table"), ACCEPT)
        assert holdings(game) == [([], ["cactus", "bandages"]), (["sneeze", "sprint"], [])]

    @pytest.mark.parametrize("answers", [[DECLINE], [GIVE, DECLINE]], ids=["Marta", "Luis"])
    def test_either_may_say_no(self, answers):
        game = traders().interrupt(1, OFFER)
        play(game, *answers)
        assert (holdings(game), game.ask.who) == (UNCHANGED, "Ana")


class TestRefusals:
    def test_an_item_is_neither_offered_nor_given_from_the_next_square(self):
        game = traders()
        assert refused(game, ("offer", "cactus", "table", 2), seat=1) == "cards-trade"
        game.interrupt(1, OFFER)
        assert game.ask.options == [GIVE, DECLINE]
        assert refused(game, ("give", "bandages", "table")) == "cards-trade"

    @pytest.mark.parametrize("other", [1, 3, -1])
    def test_it_takes_another_player(self, other):
        assert refused(traders(), ("offer", "sprint", "hand", other), seat=1) == "cards-trade"

    def test_there_are_no_gifts(self):
        game = traders()
        assert refused(game, ("offer", "sprint", "hand", 0), seat=1) == "card-limits"
        assert refused(game.interrupt(1, OFFER), ACCEPT) == "cards-trade"

    @pytest.mark.parametrize("action", [("give", "cactus", "hand"), STOP])
    def test_the_offer_has_to_be_answered_with_ones_own_card(self, action):
        assert refused(traders().interrupt(1, OFFER), action) == "cards-trade"


class TestATradeMadeVoid:
    def test_by_playing_the_card_that_was_offered(self):
        game = traders().interrupt(1, OFFER).interrupt(1, ("play", "sprint")).next()
        assert (game.entry.message.key, game.ask.who) == ("trade-off", "Ana")
        assert holdings(game) == [([], ["cactus"]), UNCHANGED[1]]

    def test_by_losing_the_card_that_was_offered_in_return(self):
        game = traders(hand=["hiccups"]).interrupt(1, OFFER)
        play(game, GIVE)
        game.interrupt(0, ("play", "hiccups", 2)).next()
        assert game.entry.message.key == "trade-off"
        assert holdings(game) == [UNCHANGED[0], ([], ["bandages"])]

    def test_by_being_parted_while_an_item_is_in_it(self):
        game = traders(apart=False, hand=["gust-of-wind"]).interrupt(1, OFFER)
        play(game, ("give", "bandages", "table"))
        game.interrupt(0, ("play", "gust-of-wind", 2, (1, 0))).next()
        assert (game.entry.message.key, holdings(game)) == ("trade-off", UNCHANGED)


@pytest.mark.parametrize(("viewer", "sees"), [(0, False), (1, True), (2, True), (None, False)])
def test_only_the_two_traders_see_the_cards(viewer, sees):
    game = traders().interrupt(1, OFFER)
    for answer, card in [(GIVE, "sprint"), (ACCEPT, "sneeze"), (STOP, "sneeze")]:
        view = game.view(viewer)
        assert (card in repr(view.entries[-1])) is sees
        assert view.state.agenda == []
        assert sees or card not in repr(view.options)
        play(game, answer)


@pytest.mark.parametrize("counter", ["bullet", "life"])
def test_bullets_and_lives_are_neither_offered_nor_given_in_return(counter):
    game = at("move", ana={"hand": ["sprint"]}, luis={"hand": ["cactus"]})
    assert game.any_time(0).why_not(("offer", counter, 1)).key == "refuse-trade-supplies"
    game.interrupt(0, ("offer", "sprint", "hand", 1), early=True)
    assert game.ask.why_not(("give", counter)).key == "refuse-trade-supplies"
