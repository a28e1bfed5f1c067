"""Each expansion's cards are a deck of their own, with its own discards."""

from fractions import Fraction

import pytest

from rulesengine import Game, Refused
from rulesengine.zombies.components import STANDARD
from tests.engine.reading import refused, told
from tests.engine.zombies.expansions.words import asked, check, said
from tests.engine.zombies.expansions.zones import EVERY, asks, odds
from tests.engine.zombies.positions import LOSE_A_LIFE, at, cited, play, settle

TOWN, BASE, WOODS = ("draw", "z1"), ("draw", "z2"), ("draw", "z4")


def drawing(phase="cards", **position):
    """No connection is down."""
    return at(phase, expansions=["z2", "z4"], **position)


def used_up(*discards):
    def edit(town):
        deck = town.decks["z2"]
        deck.cards = dict.fromkeys(deck.cards, 0)
        deck.discards |= dict.fromkeys(discards, 1)
        town.decks["z1"].cards["sprint"] -= 1
        town.decks["z1"].discards["sprint"] += 1

    return edit


def test_the_first_cards_all_come_from_the_towns_deck():
    town = Game("zombies", 12, seed=1, expansions=EVERY).until("zombies.warm-up").state
    assert {STANDARD.cards[card].deck for player in town.players for card in player.hand} == {"z1"}
    assert [len(deck) for deck in town.decks.values()] == [50 - 36, 10, 10, 10, 10, 10]


def test_every_deck_in_play_is_open_from_the_start_and_no_other():
    game = drawing()
    assert (game.ask.who, game.ask.options) == ("Ana", [TOWN, BASE, WOODS])
    assert refused(game, ("draw", "z3")) == "cards-draw"


def test_the_deck_is_chosen_for_each_card_until_the_hand_has_3():
    game = drawing(ana={"items": ["cactus"]})
    check(asked(game), "3 cards", "3 cartas")
    game.answer(BASE, "paperwork").answer(TOWN, "sprint")
    check(asked(game), "1 card", "1 carta")
    town = game.answer(WOODS, "howl").state
    assert town.players[0].hand == ["paperwork", "sprint", "howl"]
    assert [len(deck) for deck in town.decks.values()] == [48, 9, 9]
    assert cited(game) == {"cards-draw", "expansion-cards"}
    check(said(game), "“Howl” from the woods' deck", "«Aullido» del mazo del bosque")
    assert asks(game) == "ask-move"


def test_a_card_of_another_deck_cannot_come_out():
    with pytest.raises(Refused):
        drawing().answer(BASE, "howl")


def test_a_full_hand_is_not_asked():
    assert asks(drawing(ana={"hand": ["howl", "howl", "sprint"]})) == "ask-move"


def test_discarding_between_draws_gets_no_extra_card():
    game = drawing(ana={"hand": ["sprint"]}).answer(BASE, "paperwork")
    game.interrupt(0, ("discard", "paperwork", "hand"))
    town = game.answer(WOODS, "howl").state
    assert (town.players[0].hand, asks(game)) == (["sprint", "howl"], "ask-move")


def test_a_card_goes_to_its_own_decks_discards_whether_played_or_dropped():
    game = drawing("move", luis={"hand": ["quick-march", "howl", "sprint"]})
    game.interrupt(1, ("play", "quick-march")).interrupt(1, ("discard", "howl", "hand"))
    discards = {
        pack: [card for card, count in deck.discards.items() if count]
        for pack, deck in game.state.decks.items()
    }
    assert discards == {"z1": [], "z2": ["quick-march"], "z4": ["howl"]}


def test_an_empty_deck_reshuffles_its_own_discards_only_and_the_choice_stands():
    game = drawing(edit=used_up("paperwork", "ammo-box")).answer(BASE)
    assert cited(game) == {"cards-reshuffle"}
    check(said(game), "the army base's deck", "mazo de la base militar")
    check(said(game), "2 cards", "2 cartas")
    assert odds(game) == {"ammo-box": Fraction(1, 2), "paperwork": Fraction(1, 2)}
    town = play(game, "ammo-box")
    assert (town.players[0].hand, len(town.decks["z2"])) == (["ammo-box"], 1)
    assert town.decks["z1"].discards["sprint"] == 1


def test_a_deck_with_no_cards_and_no_discards_cannot_be_chosen():
    game = drawing(edit=used_up())
    assert (game.ask.options, refused(game, BASE)) == ([TOWN, WOODS], "cards-reshuffle")


def test_with_one_deck_left_nobody_is_asked():
    game = at("cards", expansions="z2", edit=used_up())
    assert len(play(game, ["cactus", "yo-yo", "sneeze"]).players[0].hand) == 3


def test_after_death_each_card_goes_back_to_its_deck_and_3_are_chosen_afresh():
    ana = {"lives": 1, "hand": ["howl", "sprint"], "items": ["ammo-box"]}
    game = drawing("move", ana=ana, zombies=[(0, 0)])
    play(game, 1, LOSE_A_LIFE)
    assert [sum(deck.discards.values()) for deck in settle(game).decks.values()] == [1, 1, 1]
    game.answer(WOODS, "brambles").answer(BASE, "paperwork").answer(BASE, "paperwork")
    assert told(game)[-4:] == ["death"] * 4
    town = settle(game)
    assert (town.players[0].hand, town.phase) == (["brambles", "paperwork", "paperwork"], "zombies")


def test_the_others_see_which_deck_but_not_which_card():
    game = drawing().answer(BASE, "paperwork")
    own, other = game.view(0), game.view(1)
    check(said(game, own.entries[-1]), "Paperwork", "Papeleo")
    words = said(game, other.entries[-1])
    check(words, "1 card from the army base's deck", "1 carta del mazo de la base militar")
    assert "paperwork" not in repr(other.entries[-1])
    assert (other.state.players[0].hand, other.state.decks["z2"].cards) == (["?"], {"?": 9})
