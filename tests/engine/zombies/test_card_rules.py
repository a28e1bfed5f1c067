"""When cards may be played, by whom and on whom, and who sees them."""

import pytest

from rulesengine.zombies.components import STANDARD
from tests.engine.reading import refused, told
from tests.engine.zombies.maps import DRUG_STORE, HELIPAD
from tests.engine.zombies.positions import (
    LOSE_A_LIFE,
    STOP,
    at,
    cited,
    discarded,
    horde,
    play,
    settle,
)

AT_A_RIVAL = [card.name for card in STANDARD.cards_of("z1") if card.aim == "rival"]


class TestAtAnyTime:
    @pytest.mark.parametrize("phase", ["tiles", "cards", "move", "zombies"])
    def test_any_seat_may_play_in_any_phase_and_what_was_waiting_is_asked_again(self, phase):
        game = at(phase, pile=["bend"], zombies=[(-3, 1)], marta={"hand": ["torn-pocket"]})
        waiting = (game.ask.rule, game.ask.options)
        town = game.interrupt(2, ("play", "torn-pocket", 1)).state
        assert (town.players[1].bullets, game.entry.seat) == (1, 2)
        assert cited(game) == {"cards-play", "cards", "cards-target"}
        assert (game.ask.rule, game.ask.options) == waiting

    @pytest.mark.parametrize(("card", "zone"), [("sprint", "hand"), ("cactus", "table")])
    def test_any_seat_may_discard_and_draws_nothing_for_it(self, card, zone):
        game = at("move", luis={"hand": ["sprint"], "items": ["cactus"]})
        town = settle(game.interrupt(1, ("discard", card, zone)))
        assert (discarded(town), len(town.players[1].holdings())) == ([card], 1)

    @pytest.mark.parametrize(
        "action",
        [
            ("play", "sprint"),
            ("play", "no-such-card"),
            ("play", "bandages"),
            ("use", "supply-crate"),
            ("discard", "bandages", "hand"),
            ("offer", "sprint", "hand", 0),
        ],
    )
    def test_a_card_has_to_be_yours_and_where_you_say_it_is(self, action):
        luis = {"hand": ["supply-crate"], "items": ["bandages"]}
        game = at("move", ana={"hand": ["sprint"]}, luis=luis)
        assert refused(game, action, seat=1) == "cards-play"

    def test_an_item_goes_on_the_table_only_in_its_own_building_and_is_used_anywhere(self):
        luis = {"square": (6, -1), "hand": ["bandages", "cactus"]}
        game = at("move", tiles=DRUG_STORE, luis=luis, marta={"items": ["bandages"]})
        assert refused(game, ("play", "cactus"), seat=1) == "cards"
        assert game.interrupt(1, ("play", "bandages")).state.players[1].items == ["bandages"]
        assert game.interrupt(2, ("use", "bandages")).state.players[2].lives == 5

    @pytest.mark.parametrize("card", AT_A_RIVAL)
    def test_a_card_for_a_rival_cannot_be_played_on_yourself(self, card):
        game = at("move", zombies=[(0, 0)], ana={"hand": [card, "sprint"], "items": ["cactus"]})
        play(game, 1)
        assert refused(game, ("play", card, 0), seat=0) == "cards-target"

    @pytest.mark.parametrize("aim", [(), (3,), (-1,), ((0, 0),)])
    def test_nor_on_nobody(self, aim):
        game = at("move", ana={"hand": ["torn-pocket"]})
        assert refused(game, ("play", "torn-pocket", *aim), seat=0) == "cards"


class TestBetweenARollAndItsResult:
    @staticmethod
    def rolled(die, zombies=1, **hands):
        game = at("move", zombies=[(0, 0)] * zombies, **hands)
        play(game, die)
        return game

    def test_cards_from_every_seat_add_up_with_a_weapon_and_bullets(self):
        peel = {"hand": ["banana-peel"]}
        ana = {"hand": ["steady-hand"], "items": ["cactus"]}
        game = self.rolled(3, ana=ana, luis=peel, marta=peel)
        game.interrupt(2, ("play", "banana-peel", 0)).interrupt(0, ("play", "steady-hand"))
        game.interrupt(1, ("play", "banana-peel", 0))
        assert horde(play(game, ("shoot", 2))) == []  # 3 + 1 - 2 + 2 - 2 + 2

    def test_once_the_result_is_told_it_is_too_late(self):
        game = self.rolled(4, luis={"hand": ["banana-peel"]}).next()
        assert refused(game, ("play", "banana-peel", 0), seat=1) == "cards"
        game = self.rolled(2, ana={"hand": ["steady-hand"]})
        play(game, LOSE_A_LIFE)
        assert refused(game, ("play", "steady-hand"), seat=0) == "cards"

    def test_what_cards_added_stays_when_the_die_is_rolled_again(self):
        game = self.rolled(1, ana={"hand": ["steady-hand", "second-try"]})
        town = game.interrupt(0, ("play", "steady-hand")).interrupt(0, ("play", "second-try")).state
        assert town.total(0, town.turn.roll) == game.entry.answers[-1] + 2

    def test_a_weapon_that_is_lost_no_longer_counts(self):
        game = self.rolled(3, ana={"items": ["cactus"]}, luis={"hand": ["raccoon"]})
        assert ("shoot", 1) in game.interrupt(1, ("play", "raccoon", 0, "cactus")).ask.options

    def test_bullets_may_be_gained_or_lost_before_they_are_spent(self):
        ana, luis = {"items": ["supply-crate"]}, {"hand": ["torn-pocket"]}
        game = self.rolled(1, ana=ana, luis=luis)
        assert game.interrupt(1, ("play", "torn-pocket", 0)).ask.options == [LOSE_A_LIFE]
        assert ("shoot", 3) in game.interrupt(0, ("use", "supply-crate")).ask.options

    def test_a_roll_still_counts_when_one_of_two_zombies_is_taken_away(self):
        game = self.rolled(5, zombies=2, luis={"hand": ["whistle"]})
        game.interrupt(1, ("play", "whistle", (0, 0), (2, 0)))
        assert (horde(settle(game)), game.ask.rule) == ([(2, 0)], "zombies.move")

    def test_there_is_no_flight_from_a_zombie_that_has_gone(self):
        game = self.rolled(1, luis={"hand": ["falling-piano"]})
        play(game, LOSE_A_LIFE)
        assert game.interrupt(1, ("play", "falling-piano", (0, 0))).ask.rule == "zombies.move"


class TestBots:
    @staticmethod
    def ana_leads(bots, **hands):
        """Ana, on the Helipad, has rolled a 4, and the others are far behind."""
        ana = {"square": (5, 0), **hands.pop("ana", {})}
        game = at("move", tiles=HELIPAD, zombies=[(5, 0)], ana=ana, bots=bots, **hands)
        play(game, 4)
        return game

    def test_they_act_in_seat_order_and_may_answer_each_others_cards(self):
        peel = {"hand": ["banana-peel"]}
        game = self.ana_leads("careful", ana={"hand": ["steady-hand"]}, luis=peel, marta=peel)
        cards = [(entry.seat, entry.answers[0][1]) for entry in game.go(4).entries[1:]]
        assert cards == [(1, "banana-peel"), (0, "steady-hand"), (2, "banana-peel")]

    def test_play_does_not_wait_for_a_person_who_could_play_a_card(self):
        game = self.ana_leads(["careful", None, "careful"], luis={"hand": ["banana-peel"]}).next()
        assert (told(game), horde(game.state)) == (["fight", "fight"], [])


class TestSecrets:
    HANDS = (["sprint", "cactus"], ["sneeze"], ["raccoon", "whistle", "hiccups"])

    def dealt(self, phase="move"):
        ana, luis, marta = ({"hand": hand} for hand in self.HANDS)
        return at(phase, ana=ana, luis=luis | {"items": ["yo-yo"]}, marta=marta, pile=["bend"])

    @pytest.mark.parametrize("viewer", [0, 1, 2, None])
    def test_a_seat_sees_its_own_hand_every_table_and_only_the_size_of_the_rest(self, viewer):
        town = self.dealt().view(viewer).state
        for seat, hand in enumerate(self.HANDS):
            assert town.players[seat].hand == (hand if seat == viewer else ["?"] * len(hand))
        assert (town.players[1].items, town.decks["z1"].cards, town.piles["z1"].bag) == (
            ["yo-yo"],
            {"?": 43},
            {"?": 1},
        )

    def test_only_its_owner_is_told_what_was_drawn(self):
        game = self.dealt("cards")
        play(game, "big-hammer")
        seen = ["big-hammer" in repr(game.view(seat).entries) for seat in (0, 1, 2, None)]
        assert seen == [True, False, False, False]

    def test_a_face_down_counter_does_not_show_what_it_is(self):
        one, other = (
            at("move", counters={(1, 0): first, (0, 1): second}).view(0).state
            for first, second in [("?life", "?bullet"), ("?bullet", "?life")]
        )
        assert one == other

    def test_only_the_seat_that_is_asked_sees_the_options(self):
        game = self.dealt()
        assert (STOP in game.view(0).options, game.view(1).options) == (True, [])


def test_a_card_for_moving_is_too_late_once_the_last_life_is_lost():
    game = at("move", zombies=[(0, 0)], ana={"lives": 1, "hand": ["sprint"]})
    play(game, 1, ("lose-life",))
    assert refused(game, ("play", "sprint"), seat=0) == "death-turn"
