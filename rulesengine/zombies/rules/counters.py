"""Arriving on a square, and picking up the life or bullet that lies there."""

from functools import lru_cache

from rulesengine.core import Task, Told
from rulesengine.zombies.components import FACE_DOWN, LIFE
from rulesengine.zombies.tiles import Square, place_of
from rulesengine.zombies.town import Player, Town, Zombies, base


def can_hold(town: Town, player: Player, counter: str) -> bool:
    """Of a face-down counter, this is True: it has to be turned over to tell."""
    if counter == LIFE:
        return player.lives + 1 <= town.house_rules.most_lives
    return counter == FACE_DOWN or player.bullets < town.house_rules.most_bullets


def finds_counter(town: Town, player: Player, square: Square) -> bool:
    """Whether a player on this square would turn a counter over, or take one."""
    counter = town.counters.get(square)
    if counter is None or square in town.zombies or not player.lives:
        return False
    return can_hold(town, player, counter)


@base.step("zombies.counters")
def arrive(play: Zombies, seat: int, path: tuple[Square, ...]) -> None:
    """A pawn has walked, fled or been pushed along a path."""
    play.then(take_counter(seat))


@base.step("zombies.counters")
def take_counter(play: Zombies, seat: int) -> Told | None:
    town, player = play.state, play.state.players[seat]
    square = player.square
    if not finds_counter(town, player, square):
        return None
    counter = town.counters.pop(square)
    turned = int(counter == FACE_DOWN)
    if turned:
        counter = play.draw(town.face_down[place_of(square)], seat)
    if not can_hold(town, player, counter):
        town.counters[square] = counter
        play.then(*everyone_takes_counters(town))  # someone else here may have room for it
        also = ("zombies.counter-cap",)
        held = player.lives if counter == LIFE else player.bullets
        return Told("counter-left", seat, also=also, counter=counter, count=held, square=square)
    if counter == LIFE:
        player.lives += 1
    else:
        player.bullets += 1
    count = player.lives if counter == LIFE else player.bullets
    return Told("counter", seat, counter=counter, turned=turned, count=count, square=square)


def everyone_takes_counters(town: Town) -> tuple[Task, ...]:
    return _take_counters(*town.playing())


@lru_cache(maxsize=64)
def _take_counters(*seats: int) -> tuple[Task, ...]:
    return tuple(map(take_counter, seats))
