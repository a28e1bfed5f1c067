"""The deck: what is in it, drawing from it, and making it anew."""

from collections import Counter

import pytest

from rulesengine.zombies.components import STANDARD
from rulesengine.zombies.town import Deck
from tests.engine.reading import told
from tests.engine.zombies.positions import LOSE_A_LIFE, at, cited, discarded, play, settle


def piles(deck=(), discards=()):
    def edit(town):
        names = town.decks["z1"].cards
        town.decks["z1"] = Deck(
            *({c: list(bag).count(c) for c in names} for bag in (deck, discards))
        )

    return edit


class TestWhatIsInIt:
    def test_16_items_9_that_help_16_for_rivals_and_9_for_zombies(self):
        sorts = Counter()
        for card in STANDARD.cards_of("z1"):
            sorts["item" if card.building else card.aim] += card.copies
        assert sorts == {"item": 16, "self": 9, "rival": 16, "square": 9}
        assert len(STANDARD.cards_of("z1")) == 25

    def test_every_item_belongs_to_a_tile_that_has_a_building(self):
        homes = {card.building for card in STANDARD.cards_of("z1")} - {None}
        assert homes <= {name for name, tile in STANDARD.tiles.items() if "D" in tile.layout}

    def test_some_are_marked_city_and_some_name_a_street_or_a_building(self):
        assert {card.where for card in STANDARD.cards_of("z1")} == {None, "street", "building"}
        assert {card.where for card in STANDARD.cards_of("z1") if card.city} == {"street"}


class TestDrawing:
    @pytest.mark.parametrize("held", range(3))
    def test_up_to_three_in_the_hand_whatever_is_on_the_table(self, held):
        cards = ["sprint", "sneeze", "raccoon"]
        game = at("cards", ana={"hand": cards[:held], "items": ["cactus", "yo-yo"]})
        town = play(game, cards[held:])
        assert (town.players[0].hand, cited(game)) == (cards, {"cards-draw"})
        assert (sum(town.decks["z1"].cards.values()), town.players[1].hand) == (45, [])

    @pytest.mark.parametrize("held", [3, 4])
    def test_a_full_hand_draws_and_loses_nothing(self, held):
        hand = ["sprint", "sneeze", "raccoon", "cactus"][:held]
        game = at("cards", ana={"hand": hand})
        assert (game.ask.rule, settle(game).players[0].hand) == ("zombies.move", hand)

    def test_a_card_discarded_before_the_draw_is_replaced_and_one_after_it_is_not(self):
        game = at("cards", ana={"hand": ["sprint", "sneeze", "raccoon"]})
        play(game.interrupt(0, ("discard", "sprint", "hand")), "cactus")
        town = settle(game.interrupt(0, ("discard", "sneeze", "hand")))
        assert (town.players[0].hand, game.ask.rule) == (["raccoon", "cactus"], "zombies.move")

    def test_each_card_left_in_the_deck_is_equally_likely(self):
        game = at("cards", luis={"hand": ["big-hammer", "banana-peel"]})
        weights = game.ask.weights
        assert (weights["big-hammer"], weights["banana-peel"], sum(weights.values())) == (0, 2, 48)


class TestReshuffling:
    def test_the_last_card_is_drawn_before_the_discards_become_the_deck(self):
        game = at("cards", edit=piles(["sprint"], ["cactus", "yo-yo", "sneeze"]))
        assert game.ask.options == ["sprint"]
        town = play(game, "sprint", ["yo-yo", "cactus"])
        assert told(game) == ["cards-draw", "cards-reshuffle", "cards-draw"]
        assert (town.players[0].hand, discarded(town)) == (["sprint", "yo-yo", "cactus"], [])
        assert +Counter(town.decks["z1"].cards) == {"sneeze": 1}

    def test_not_while_the_deck_has_enough(self):
        game = at("cards", edit=piles(["sprint", "cactus", "yo-yo"], ["sneeze"])).next()
        assert (discarded(settle(game)), told(game)) == (["sneeze"], ["cards-draw"])

    @pytest.mark.parametrize(
        ("deck", "discards"),
        [([], []), (["sprint"], []), ([], ["sprint"]), (["yo-yo"], ["sprint"])],
    )
    def test_with_too_few_in_both_you_draw_what_there_is(self, deck, discards):
        game = at("cards", edit=piles(deck, discards)).end()
        assert (game.state.players[0].hand, game.ask.rule) == (deck + discards, "zombies.move")

    def test_after_a_death_ones_own_discards_may_come_back(self):
        hand = ["sprint", "sneeze", "raccoon"]
        game = at("move", zombies=[(0, 0)], ana={"lives": 1, "hand": hand}, edit=piles())
        assert play(game, 1, LOSE_A_LIFE, hand).players[0].hand == hand
        assert told(game)[-2:] == ["cards-reshuffle", "death"]
