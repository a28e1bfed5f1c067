"""Setting up, who starts, and the order of rounds and turns."""

from itertools import groupby

import pytest

from rulesengine import Game, PasoError
from tests.engine.reading import told
from tests.engine.zombies.positions import STOP, at, cited, horde, play, settle, to_come


def about_to_roll(players=3):
    return Game("zombies", players, seed=1, bots=None).go(3 + players)


def phases(entries):
    return [phase for phase, _ in groupby(entry.phase for entry in entries)]


class TestTheTable:
    def test_the_town_square_has_one_of_the_boxs_crossroads_on_each_side(self):
        game = Game("zombies").next()
        names = {tile.place: tile.name for tile in game.state.city.tiles}
        assert names.pop((0, 0)) == "town-square"
        assert set(names) == {(0, -1), (1, 0), (0, 1), (-1, 0)}
        assert sorted(names.values()) == ["car-park", "crossroads", "crossroads", "crossroads"]
        assert cited(game) == {"setup-map", "setup-crossroads", "components"}

    def test_each_crossroads_has_a_zombie_on_each_exit_square(self):
        sides = [(0, -1), (1, 0), (0, 1), (-1, 0)]
        exits = [(3 * x + across, 3 * y + down) for x, y in sides for across, down in sides]
        assert horde(Game("zombies").next().state) == sorted(exits)

    def test_the_other_25_tiles_make_the_pile(self):
        game = Game("zombies").go(2)
        pile = to_come(game.state)
        assert (len(pile), pile.count("helipad"), cited(game)) == (25, 1, {"setup-decks"})
        assert not {"town-square", "crossroads", "car-park"} & set(pile)

    @pytest.mark.parametrize("seed", range(3))
    def test_a_quick_game_keeps_12_of_them_and_the_helipad(self, seed):
        full = Game("zombies").go(2).state.piles["z1"].bag
        game = Game("zombies", seed=seed, quick=True).go(2)
        pile = game.state.piles["z1"].bag
        assert (sum(pile.values()), pile["helipad"]) == (13, 1)
        assert all(count <= full[name] for name, count in pile.items())
        assert "quick" in cited(game)

    def test_nobody_sees_which_tiles_a_quick_game_keeps(self):
        view = Game("zombies", seed=1, quick=True).go(2).view(0)
        assert (view.state.piles["z1"].bag, view.entries[-1].answers) == ({"?": 13}, ())


class TestThePlayers:
    @pytest.mark.parametrize("players", [3, 12])
    def test_each_starts_in_the_centre_with_three_lives_bullets_and_cards(self, players):
        town = about_to_roll(players).state
        starts = [(each.square, each.lives, each.bullets, len(each.hand)) for each in town.players]
        assert starts == [((0, 0), 3, 3, 3)] * players
        assert sum(town.decks["z1"].cards.values()) == 50 - 3 * players

    @pytest.mark.parametrize("players", [2, 13])
    def test_fewer_than_3_or_more_than_12_cannot_play(self, players):
        with pytest.raises(PasoError, match=r"3.*12"):
            Game("zombies", players)

    def test_the_highest_die_starts_and_a_tie_below_it_does_not_matter(self):
        game = about_to_roll()
        play(game, [2, 5, 2])
        assert (told(game)[-1], game.next().state.active) == ("players", 1)

    def test_only_those_who_tie_roll_again_for_as_long_as_they_tie(self):
        game = about_to_roll(4)
        play(game, [5, 2, 5, 5], [1, 3, 3], [1, 2])
        assert game.next().state.active == 3


class TestTurns:
    @pytest.mark.parametrize(("players", "tiles"), [(3, 11), (12, 29)])
    def test_the_first_round_is_only_tiles_and_cards(self, players, tiles):
        game = Game("zombies", players, seed=2).until("zombies.turn").back()
        town, so_far = game.state, game.entries[: game.cursor]
        assert {entry.phase for entry in so_far} <= {"setup", "tiles", "cards"}
        assert told(game).count("warm-up") == players
        assert (town.round, len(town.city.tiles)) == (1, tiles)
        assert {(player.square, player.lives) for player in town.players} == {((0, 0), 3)}

    def test_a_hand_is_refilled_in_the_warm_up(self):
        game = Game("zombies", seed=1).until("zombies.warm-up")
        seat = game.state.active
        game.interrupt(seat, ("discard", game.state.players[seat].hand[0], "hand"))
        assert len(game.next_turn().state.players[seat].hand) == 3

    def test_turns_go_round_the_table_from_whoever_starts(self):
        game = Game("zombies", seed=1).go(6)
        play(game, [1, 2, 6])
        turns = [(game.next_turn().state.round, game.state.active) for _ in range(7)]
        assert turns == [(1, 2), (1, 0), (1, 1), (2, 2), (2, 0), (2, 1), (3, 2)]

    @pytest.mark.parametrize(
        ("pile", "expected"),
        [(["straight"] * 3, "tiles cards move zombies"), ([], "cards move zombies")],
    )
    def test_a_turn_has_four_phases_until_the_tiles_run_out(self, pile, expected):
        game = at("zombies", pile=pile, bots="careful").next_turn().next_turn()
        assert phases(entry for entry in game.entries if entry.active == 1) == expected.split()

    def test_the_next_player_lays_tiles_only_once_the_zombies_have_moved(self):
        game = at("move", zombies=[(4, 0)], pile=["straight"])
        play(game, STOP, "straight")
        assert told(game) == ["rest", "chase", "repopulate", "turn", "tiles"]
        assert "zombies.sequence" in game.entries[3].also
        settle(game)
        assert game.ask.who == "Luis"


class TestTheRoundCap:
    @staticmethod
    def in_round(number, bots):
        return at("zombies", bots=bots, edit=lambda town: setattr(town, "round", number))

    def test_a_game_between_bots_is_called_off_after_round_200(self):
        game = self.in_round(199, "careful").end()
        assert (game.state.round, told(game)[-1]) == (200, "round-cap")
        assert game.endings == dict.fromkeys(["Ana", "Luis", "Marta"], "unfinished")

    def test_a_game_with_a_person_goes_on(self):
        game = self.in_round(200, [None, "careful", "careful"]).next_turn(0)
        assert (game.state.round, game.over) == (201, False)
