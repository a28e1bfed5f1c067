"""Misreadings of taking off, walking, counters and resting."""

from rulesengine.core import Inner, Told
from rulesengine.teaching.course import pretending
from rulesengine.zombies.components import LIFE
from rulesengine.zombies.course.misreadings.register import misreading
from rulesengine.zombies.rules import counters, move, takeoff
from rulesengine.zombies.tiles import Square
from rulesengine.zombies.town import Town, Zombies


def _take_off(town: Town, told: Told, aboard: list[int]) -> Told:
    seats = range(len(town.names))
    town.endings = {seat: "escaped" if seat in aboard else "left-behind" for seat in seats}
    town.agenda.clear()
    told.key = "take-off"
    told.args |= {"names": town.names_of(aboard), "count": len(aboard)}
    return told


def _on_the_tile(town: Town, pilot: int) -> list[int]:
    squares = town.city.tile_under(town.players[pilot].square).marks
    return [seat for seat, player in enumerate(town.players) if player.square in squares]


@misreading("zombies.goal", takeoff.try_take_off)
def first_there_wins(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    told = inner(play, seat)
    return told if told.key == "take-off" else _take_off(play.state, told, [seat])


@misreading("zombies.goal", takeoff.try_take_off)
def clear_the_helipad_first(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    town = play.state
    if town.zombies.keys().isdisjoint(town.city.tile_under(town.players[seat].square).marks):
        return inner(play, seat)
    town.halt(seat)
    return Told("no-take-off", seat, die=play.roll())


@misreading("zombies.goal", takeoff.try_take_off)
def four_takes_off(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    town, told = play.state, inner(play, seat)
    enough = told.args["die"] >= town.house_rules.to_kill
    return _take_off(town, told, _on_the_tile(town, seat)) if enough else told


@misreading("zombies.takeoff", takeoff.try_take_off)
def bullets_start_the_engine(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    town, told = play.state, inner(play, seat)
    short = max(0, town.house_rules.to_take_off - told.args["die"])
    if short > town.players[seat].bullets:
        return told
    town.players[seat].bullets -= short
    return _take_off(town, told, _on_the_tile(town, seat))


@misreading("zombies.winners", takeoff.try_take_off)
def only_the_pilot_wins(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    told = inner(play, seat)
    return _take_off(play.state, told, [seat]) if told.key == "take-off" else told


@misreading("zombies.winners", takeoff.try_take_off)
def everyone_wins(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    everyone, told = list(play.state.playing()), inner(play, seat)
    return _take_off(play.state, told, everyone) if told.key == "take-off" else told


@misreading("zombies.move", move.allowance)
def count_your_own_square(inner: Inner[int], play: Zombies, seat: int) -> int:
    return inner(play, seat) - 1


@misreading("zombies.move", move.walk)
def cut_corners(inner: Inner[Told], play: Zombies, seat: int, goal: Square, left: int) -> Told:
    told = inner(play, seat, goal, left)
    path = told.args["path"]
    while len(path) > 2:
        bends = path[0][0] != path[2][0] and path[0][1] != path[2][1]
        play.state.turn.walked -= bends
        path = path[1 + bends :]
    return told


@misreading("zombies.exits", move.walk, name="cross-anywhere")
@misreading("zombies.terrain", move.walk)
def walk_through_walls(inner: Inner[Told], play: Zombies, *args: object) -> Told:
    told = inner(play, *args)
    (x, y), *_, (to_x, to_y) = told.args["path"]
    play.state.turn.walked -= told.args["steps"] - abs(to_x - x) - abs(to_y - y)
    return told


@misreading("zombies.no-duels", move.allowance)
def pawns_stop_you(inner: Inner[int], play: Zombies, seat: int) -> int:
    town = play.state
    pawns = sum(player.square == town.players[seat].square for player in town.players)
    return 0 if town.turn.walked and pawns > 1 else inner(play, seat)


@misreading("zombies.counters", counters.take_counter)
def counter_ends_the_move(inner: Inner, play: Zombies, seat: int) -> Told | None:
    if told := inner(play, seat):
        play.state.turn.walked += play.state.house_rules.steps
    return told


@misreading("zombies.counters", counters.take_counter)
def grab_under_a_zombie(inner: Inner, play: Zombies, seat: int) -> Told | None:
    with pretending(play.state, "zombies", {}):
        return inner(play, seat)


@misreading("zombies.counter-cap", counters.take_counter)
def no_limit_on_counters(inner: Inner, play: Zombies, seat: int) -> Told | None:
    told, player = inner(play, seat), play.state.players[seat]
    if told and told.key == "counter-left":
        is_life = play.state.counters.pop(player.square, None) == LIFE
        player.lives += is_life
        player.bullets += not is_life
    return told


@misreading("zombies.counter-cap", counters.take_counter)
def spare_counter_is_lost(inner: Inner, play: Zombies, seat: int) -> Told | None:
    told = inner(play, seat)
    if told and told.key == "counter-left":
        play.state.counters.pop(told.args["square"], None)
    return told


def _rest(town: Town, seat: int, lives: float) -> Told:
    town.players[seat].lives = lives
    return Told("rest", seat, lives=lives)


@misreading("zombies.rest", move.end_movement)
def rest_after_a_fight(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    play.state.turn.fought = False
    return inner(play, seat)


@misreading("zombies.rest", move.end_movement)
def rest_only_standing_still(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    play.state.turn.fought |= play.state.turn.walked > 0
    return inner(play, seat)


@misreading("zombies.rest", move.end_movement)
def rest_heals_all(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    told, most = inner(play, seat), play.state.house_rules.most_lives
    return _rest(play.state, seat, most) if told.key == "rest" else told


@misreading("zombies.rest", move.end_movement)
def rest_past_five(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    told, most = inner(play, seat), play.state.house_rules.most_lives
    return _rest(play.state, seat, most + 1) if told.key == "rest-full" else told
