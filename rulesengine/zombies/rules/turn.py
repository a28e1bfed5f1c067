"""The order of a round, and of each turn in it."""

from rulesengine.core import Told
from rulesengine.zombies.rules.chase import zombie_phase
from rulesengine.zombies.rules.draw import card_phase
from rulesengine.zombies.rules.laying import tile_phase
from rulesengine.zombies.rules.move import move_phase
from rulesengine.zombies.town import Town, Turn, Zombies, base

PHASES = ("tiles", "cards", "move", "zombies")
WARM_UP = 1


@base.step("zombies.round-cap")
def begin_round(play: Zombies) -> Told | None:
    town = play.state
    if play.out_of_rounds:
        town.endings = dict.fromkeys(town.playing(), "unfinished")
        return Told("called-off", rounds=town.round)
    town.round += 1
    play.then(warm_up_turn(town.first) if town.round == WARM_UP else turn(town.first))
    return None


@base.step("zombies.warm-up")
def warm_up_turn(play: Zombies, seat: int) -> Told:
    town = play.state
    following = begin_round() if town.after(seat) == town.first else warm_up_turn(town.after(seat))
    tiles = town.tiles_left()
    _hand_over(town, seat, tiles)
    play.then(tile_phase(seat), card_phase(seat), following)
    return Told("warm-up", seat, tiles=tiles)


@base.step("zombies.turn")
def turn(play: Zombies, seat: int) -> Told:
    town = play.state
    following = begin_round() if town.after(seat) == town.first else turn(town.after(seat))
    tiles = town.tiles_left()
    _hand_over(town, seat, tiles)
    play.then(tile_phase(seat), card_phase(seat), move_phase(seat), zombie_phase(seat), following)
    return Told("turn", seat, also=("zombies.sequence",) if tiles else (), tiles=tiles)


def _hand_over(town: Town, seat: int, tiles: int) -> None:
    town.active, town.turn = seat, Turn()
    town.phase = "tiles" if tiles else "cards"
