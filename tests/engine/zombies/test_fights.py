"""Fights: the die, bullets, weapons, a miss, flight and death."""

import pytest

from tests.engine.reading import refused, told
from tests.engine.zombies.maps import DRUG_STORE
from tests.engine.zombies.positions import (
    LOSE_A_LIFE,
    ROLL_AGAIN,
    at,
    cited,
    decide,
    discarded,
    horde,
    play,
    settle,
)

THREE_CARDS = ["sprint", "sneeze", "whistle"]


def ana(town):
    return town.players[0]


def met(zombies=((2, 0),), **facts):
    """Ana has walked from the centre, by (1, 0), into a zombie on (2, 0)."""
    game = at("move", zombies=zombies, ana=facts)
    play(game, ("go", (4, 0)))
    return game


def flights(game):
    return {action[1] for action in game.ask.options if action != ROLL_AGAIN}


class TestTheDie:
    def test_nobody_walks_past_a_zombie(self):
        game = met()
        assert ana(game.state).square == (2, 0)
        assert (game.ask.rule, game.ask.options) == ("zombies.fight", [1, 2, 3, 4, 5, 6])

    @pytest.mark.parametrize("die", [4, 5, 6])
    def test_four_five_or_six_kills_and_the_rest_of_the_move_remains(self, die):
        game = met()
        play(game, die)
        town = settle(game)
        assert (horde(town), ana(town).lives, ana(town).bullets) == ([], 3, 3)
        assert game.ask.prompt.args["left"] == 5

    def test_two_zombies_take_a_die_each(self):
        game = met([(2, 0), (2, 0)])
        play(game, 6)
        assert (horde(settle(game)), game.ask.rule) == ([(2, 0)], "zombies.fight")
        play(game, 4)
        assert (horde(settle(game)), game.ask.rule) == ([], "zombies.move")

    def test_a_zombie_on_the_seventh_square_is_fought_too(self):
        game = at("move", zombies=[(4, 0)], ana={"square": (-3, 0)})
        play(game, ("go", (4, 0)), 5)
        assert told(game.go(4)) == ["move", "fight", "fight", "rest"]

    def test_a_zombie_on_the_next_square_starts_no_fight(self):
        assert at("move", zombies=[(1, 0)]).ask.rule == "zombies.move"

    def test_one_that_arrives_out_of_turn_is_fought_in_the_players_own_third_phase(self):
        game = at("zombies", zombies=[(4, 0)], luis={"square": (3, 0)}, pile=["hospital"])
        play(game, "hospital", ("lay", (0, -2), 0))
        play(game, game.ask.suggestion, THREE_CARDS)
        assert (game.state.crowd((3, 0)), "fight" in told(game)) == (1, False)
        play(game, 4)
        assert (game.entry.seat, game.entry.phase) == (1, "move")
        assert cited(game) == {"fight", "fight-later"}


class TestBullets:
    @pytest.mark.parametrize(("die", "spent"), [(3, 1), (2, 2), (1, 3)])
    def test_each_adds_one_to_the_roll(self, die, spent):
        game = met()
        play(game, die)
        assert game.ask.options == [("shoot", spent), LOSE_A_LIFE]
        town = play(game, ("shoot", spent))
        assert (horde(town), ana(town).bullets, ana(town).lives) == ([], 3 - spent, 3)
        assert cited(game) == {"bullets"}

    @pytest.mark.parametrize(("held", "spent"), [(3, 1), (3, 3), (1, 2), (0, 2), (3, -2)])
    def test_too_few_too_many_or_more_than_are_held_are_refused(self, held, spent):
        game = met(bullets=held)
        play(game, 2)
        assert refused(game, ("shoot", spent)) == "bullets"


class TestWeapons:
    @pytest.mark.parametrize(
        ("items", "short"),
        [
            (["cactus"], 2),
            (["big-hammer"], 1),
            (["cactus", "yo-yo"], 2),
            (["cactus", "big-hammer", "extinguisher"], 1),
            (["roller-skates"], 3),
        ],
    )
    def test_only_the_best_one_adds_to_the_roll_and_bullets_add_to_that(self, items, short):
        game = met(items=items)
        town = play(game, 1, ("shoot", short))
        assert (horde(town), ana(town).items) == ([], items)

    def test_the_entry_names_the_limit_when_there_are_two(self):
        game = met(items=["cactus", "big-hammer"])
        play(game, 1)
        assert cited(game) == {"fight", "weapons", "card-limits"}

    def test_one_in_the_hand_or_on_a_rivals_table_adds_nothing(self):
        game = at("move", zombies=[(0, 0)], ana={"hand": ["cactus"]}, luis={"items": ["yo-yo"]})
        play(game, 3)
        assert ("shoot", 1) in game.ask.options


class TestAMiss:
    @pytest.mark.parametrize("die", [1, 2, 3])
    def test_it_costs_one_life_however_bad_and_the_zombie_stays(self, die):
        game = met()
        town = play(game, die, LOSE_A_LIFE)
        assert (ana(town).lives, ana(town).bullets, horde(town)) == (2, 3, [(2, 0)])
        assert (cited(game), game.ask.options) == ({"miss"}, [ROLL_AGAIN, ("flee", (1, 0))])

    def test_rolling_again_may_cost_another_or_win(self):
        game = met()
        play(game, 1, LOSE_A_LIFE)
        decide(game, ROLL_AGAIN, 3)
        play(game, LOSE_A_LIFE)
        decide(game, ROLL_AGAIN, 4)
        town = settle(game)
        assert (ana(town).lives, horde(town), game.ask.rule) == (1, [], "zombies.move")


class TestFleeing:
    def test_after_walking_the_only_way_is_back(self):
        game = met()
        play(game, 1, LOSE_A_LIFE)
        assert refused(game, ("flee", (3, 0))) == refused(game, ("flee", (0, 0))) == "flee"
        town = play(game, ("flee", (1, 0)))
        assert (ana(town).square, horde(town)) == ((1, 0), [(2, 0)])
        assert cited(game) == {"flee", "flee-limits"}

    def test_back_is_the_square_before_the_latest_fight(self):
        game = met([(2, 0), (3, 0)])
        play(game, 6, ("go", (4, 0)), 1, LOSE_A_LIFE)
        assert flights(game) == {(2, 0)}

    def test_before_walking_it_is_one_step_in_any_direction(self):
        game = at("move", zombies=[(0, 0)])
        play(game, 1, LOSE_A_LIFE)
        assert flights(game) == {(0, -1), (1, 0), (0, 1), (-1, 0)}
        assert refused(game, ("flee", (2, 0))) == "flee"

    def test_not_through_a_wall(self):
        game = at("move", tiles=DRUG_STORE, zombies=[(5, -1)], ana={"square": (5, -1)})
        play(game, 1, LOSE_A_LIFE)
        assert (flights(game), refused(game, ("flee", (5, 0)))) == ({(6, -1)}, "flee")

    def test_not_before_the_life_is_paid(self):
        game = met()
        play(game, 1)
        assert refused(game, ("flee", (1, 0))) == "flee-limits"

    def test_not_onto_a_zombie(self):
        game = at("move", zombies=[(1, 0), (2, 0), (0, 0)], ana={"square": (1, 0)})
        play(game, 1, LOSE_A_LIFE)
        assert (game.ask.options, refused(game, ("flee", (2, 0)))) == ([ROLL_AGAIN], "flee-limits")

    def test_it_ends_the_movement_with_no_rest_and_the_zombies_still_move(self):
        game = met()
        play(game, 1, LOSE_A_LIFE, ("flee", (1, 0)))
        town = settle(game)
        assert (told(game)[-3:], ana(town).lives) == (["flee", "chase", "repopulate"], 2)

    def test_a_counter_is_taken_where_one_flees_to_and_not_where_one_flees_from(self):
        game = at("move", zombies=[(0, 0)], counters={(0, 0): "life", (1, 0): "bullet"})
        play(game, 1, LOSE_A_LIFE, ("flee", (1, 0)))
        town = game.next().state
        assert (ana(town).bullets, town.counters) == (4, {(0, 0): "life"})


class TestDeath:
    @staticmethod
    def dying(zombies=((2, 0),), **facts):
        game = met(zombies, **{"lives": 1} | facts)
        play(game, 1, LOSE_A_LIFE)
        return game

    @pytest.mark.parametrize(("lives", "bullets"), [(1, 0), (1, 9), (0.5, 3)])
    def test_no_lives_means_the_town_square_with_three_lives_and_bullets(self, lives, bullets):
        game = self.dying(lives=lives, bullets=bullets).next()
        player = ana(game.state)
        assert (player.square, player.lives, player.bullets) == ((0, 0), 3, 3)
        assert (horde(game.state), cited(game)) == ([(2, 0)], {"death", "death-turn"})

    def test_half_a_life_is_still_alive(self):
        game = self.dying(lives=1.5)
        assert (ana(game.state).lives, game.ask.rule) == (0.5, "zombies.flee")

    def test_cards_and_items_are_discarded_and_three_cards_drawn(self):
        game = self.dying(hand=["raccoon", "hiccups"], items=["cactus", "bandages"])
        town = play(game, THREE_CARDS)
        assert (ana(town).hand, ana(town).items) == (THREE_CARDS, [])
        assert discarded(town) == ["bandages", "cactus", "hiccups", "raccoon"]

    def test_movement_ends_with_no_rest_and_the_zombies_still_move(self):
        game = self.dying(stride=3)
        play(game, THREE_CARDS)
        town = settle(game)
        assert told(game)[-4:] == ["death", "death", "chase", "repopulate"]
        assert (ana(town).lives, ana(town).stride) == (3, 0)

    def test_a_zombie_on_the_town_square_is_not_fought_this_turn(self):
        game = self.dying(hand=["open-drain"]).back()
        game.interrupt(0, ("play", "open-drain", (0, 0)))
        play(game, LOSE_A_LIFE, THREE_CARDS)
        town = settle(game)
        assert (ana(town).square, town.crowd((0, 0))) == ((0, 0), 1)
        assert told(game)[-4:] == ["death", "death", "chase", "repopulate"]

    def test_a_card_can_save_the_last_life_before_it_is_lost_but_not_after(self):
        game = met(lives=1, items=["bandages"])
        play(game, 1, LOSE_A_LIFE)
        assert refused(game, ("use", "bandages"), seat=0) == "death-turn"
        game.back().interrupt(0, ("use", "bandages"))
        assert ana(play(game, LOSE_A_LIFE)).lives == 2

    def test_nobody_is_out_of_the_game(self):
        game = self.dying()
        play(game, THREE_CARDS)
        assert (settle(game).playing(), game.endings) == ([0, 1, 2], {})
