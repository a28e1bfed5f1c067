"""Misreadings of laying and stocking tiles, the warm-up and the zombies' phase."""

from rulesengine.core import Inner, Told
from rulesengine.zombies.course.misreadings.register import misreading
from rulesengine.zombies.rules import chase, fitting, laying, replacing, stocking, turn
from rulesengine.zombies.tiles import Place
from rulesengine.zombies.town import MOST_ZOMBIES, Town, Zombies


@misreading("zombies.warm-up", turn.warm_up_turn)
def full_first_turn(inner: Inner[Told], play: Zombies, seat: int) -> None:
    play.then(turn.turn(seat))


@misreading("zombies.tiles", laying.pick_pile)
def one_tile_a_turn(inner: Inner[None], play: Zombies, seat: int, nth: int) -> None:
    if nth == 1:
        inner(play, seat, nth)


@misreading("zombies.tile-gap-meaning", fitting.gaps_to_fill)
def gaps_can_wait(inner: Inner[list[Place]], play: Zombies, *args: object) -> list[Place]:
    return []


@misreading("zombies.tile-gap-meaning", fitting.gaps_to_fill)
def nothing_before_the_gap(inner: Inner[list[Place]], play: Zombies, *args: object) -> list[Place]:
    return [place for place, border in play.state.city.borders.items() if border.is_gap]


@misreading("zombies.tile-stuck", laying.send_to_bottom)
def stuck_tile_is_boxed(inner: Inner[Told], play: Zombies, *args: object) -> Told:
    pile = play.state.piles[play.state.drawn_tile().pile]
    told = inner(play, *args)
    pile.below.pop()
    return told


@misreading("zombies.tile-stuck", laying.send_to_bottom)
def stuck_tile_ends_the_laying(inner: Inner[Told], play: Zombies, *args: object) -> Told:
    told = inner(play, *args)
    play.unwind(laying.close_tile_phase())
    return told


@misreading("zombies.helipad-replace", replacing.replace_a_tile)
def helipad_is_boxed(inner: Inner, play: Zombies, seat: int) -> None:
    play.then(replacing.set_way_out_aside(seat))


@misreading("zombies.helipad-replace", replacing.replace_a_tile)
def old_counters_stay(inner: Inner, play: Zombies, seat: int) -> Told | None:
    counters, told = dict(play.state.counters), inner(play, seat)
    play.state.counters = counters
    return told


def _restock(town: Town, told: Told, count: int) -> Told:
    tile = town.city.at[told.args["place"]]
    for square in tile.marks:
        town.zombies.pop(square, None)
    for square in (tile.indoors + tile.roads)[:count]:
        town.add_zombie(square, tile.design.foe)
    told.args["zombies"] = count
    return told


@misreading("zombies.stock-zombies", stocking.stock)
def one_zombie_a_tile(inner: Inner[Told], play: Zombies, seat: int, place: Place) -> Told:
    return _restock(play.state, inner(play, seat, place), 1)


@misreading("zombies.stock-zombies", stocking.stock)
def fill_every_square(inner: Inner[Told], play: Zombies, seat: int, place: Place) -> Told:
    squares = len(play.state.city.at[place].links)
    return _restock(play.state, inner(play, seat, place), squares)


@misreading("zombies.stock-zombies", stocking.stock)
def four_zombies_a_street(inner: Inner[Told], play: Zombies, seat: int, place: Place) -> Told:
    told, tile = inner(play, seat, place), play.state.city.at[place]
    count = stocking.ON_OPEN_GROUND
    return _restock(play.state, told, count) if len(tile.links) >= count else told


@misreading("zombies.stock-zombies", stocking.stock)
def buildings_by_their_exits(inner: Inner[Told], play: Zombies, seat: int, place: Place) -> Told:
    told = inner(play, seat, place)
    return _restock(play.state, told, told.args["exits"])


@misreading("zombies.stock-counters", stocking.stock)
def one_counter_a_building(inner: Inner[Told], play: Zombies, seat: int, place: Place) -> Told:
    town, told = play.state, inner(play, seat, place)
    for square in [at for at in town.city.at[place].marks if at in town.counters][1:]:
        del town.counters[square]
    told.args["counters"] = min(told.args["counters"], 1)
    return told


@misreading("zombies.chase", chase.chase)
def chase_the_active_player(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    return inner(play, play.state.before(seat))


@misreading("zombies.chase", chase.pace_of)
def zombies_run(inner: Inner[int], play: Zombies, foe: str) -> int:
    return inner(play, foe) + 1


def _close_in(town: Town, seat: int, chasers: int | None, room: int) -> Told:
    """So many of the nearest zombies, or all, try a step onto a square that has this much room."""
    prey = town.after(seat)
    goal = town.players[prey].square
    distances = town.city.distances(goal)
    nearest = [at for at in distances if at != goal for _ in town.zombies.get(at, ())]
    steps: list[chase.ZombieStep] = []
    for origin in nearest[:chasers]:
        there = town.route(origin, goal)[0]
        if town.crowd(there) < room:
            steps.append((origin, there, foe := town.take_zombie(origin)))
            town.add_zombie(there, foe)
    return chase.tell_chase(town, seat, prey, steps)


@misreading("zombies.chase", chase.chase)
def every_zombie_moves(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    return _close_in(play.state, seat, None, MOST_ZOMBIES)


@misreading("zombies.chase", chase.chase)
def three_on_a_square(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    return _close_in(play.state, seat, play.state.house_rules.chasers, MOST_ZOMBIES + 1)


@misreading("zombies.chase-nearest", chase.chase)
def blocked_zombies_count(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    return _close_in(play.state, seat, play.state.house_rules.chasers, MOST_ZOMBIES)


@misreading("zombies.repopulate", chase.repopulate)
def no_new_zombies(inner: Inner, play: Zombies) -> None:
    return None


@misreading("zombies.repopulate", chase.repopulate)
def new_zombies_beside_pawns(inner: Inner, play: Zombies) -> Told | None:
    tiles, zombies = play.state.city.tiles, play.state.zombies.keys()
    return chase.add_zombies(play.state, [tile for tile in tiles if not zombies & tile.links])


@misreading("zombies.repopulate", chase.repopulate)
def only_one_new_zombie(inner: Inner, play: Zombies) -> Told | None:
    return chase.add_zombies(play.state, chase.empty_tiles(play.state)[:1])
