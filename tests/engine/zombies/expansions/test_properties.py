"""Fitting, closing, walking and running, against slow readings of the rules on random maps."""

from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from rulesengine.zombies.components import STANDARD
from rulesengine.zombies.rules.chase import plans
from rulesengine.zombies.rules.fitting import misfit, ways_to_fit, zone_closed_by
from rulesengine.zombies.tiles import Tile
from tests.engine.zombies.expansions.zones import EVERY
from tests.engine.zombies.positions import at

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # clockwise
GATES = [("front-gate", (2, 0), 1), ("bridge", (0, 2), 2)]
PACES = {"zombie": 1, "dog": 2, "infected": 2}
designs = st.sampled_from(
    [
        *(design for pack in ("z2", "z4") for design in STANDARD.tiles_of(pack)),
        *(STANDARD.tiles[name] for name in ("bend", "junction", "bank", "front-door", "woods")),
    ]
)


def plus(spot, step, times=1):
    return spot[0] + times * step[0], spot[1] + times * step[1]


def zone_of(design):
    return {"z6": "z1"}.get(design.pack.name, design.pack.name)


def is_woods(tile):
    return tile.design.pack.name == "z4" and tile.name != "bridge"


def leads_to(tile, step):
    """The zone of that side's exit, if it has one. Unturned, a connection has the town south."""
    if tile.marks[plus(tile.centre, step)] != "r":
        return None
    towards_town = tile.design.connection and step == STEPS[(2 + tile.turns) % 4]
    return "z1" if towards_town else zone_of(tile.design)


def fits(laid, tile):
    """Exits meet exits of their zone, only woods end at a closed side, and it joins its pile's."""
    joined = set()
    for step in STEPS:
        if other := laid.get(plus(tile.place, step)):
            mine, theirs = leads_to(tile, step), leads_to(other, plus((0, 0), step, -1))
            if mine and theirs:
                if mine != theirs:
                    return False
                joined.add(mine)
            elif (mine and not is_woods(tile)) or (theirs and not is_woods(other)):
                return False
    return ("z1" if tile.design.connection else zone_of(tile.design)) in joined


def empty_places(laid):
    return sorted({plus(place, step) for place in laid for step in STEPS} - laid.keys())


def fitting(laid, design):
    tiles = (Tile(design, *spot) for spot in product(empty_places(laid), range(4)))
    return [tile for tile in tiles if fits(laid, tile)]


def neighbours(squares, here):
    for step in STEPS:
        there = plus(here, step)
        if there in squares:
            mine, theirs = squares[here], squares[there]
            pair = {mine.marks[here], theirs.marks[there]}
            if mine is theirs:
                if pair != {"r", "B"}:
                    yield there
            elif pair == {"r"}:
                in_the_middle = here == plus(mine.centre, step)
                if in_the_middle or (is_woods(mine) and is_woods(theirs)):
                    yield there


def squares_of(town):
    tiles = town.city.tiles
    return {square: tile for tile in tiles for square, mark in tile.marks.items() if mark != "."}


def distances(squares, origin):
    found, edge, steps = {}, {origin}, 0
    while edge:
        found |= dict.fromkeys(edge, steps)
        edge = {there for here in edge for there in neighbours(squares, here)} - found.keys()
        steps += 1
    return found


@st.composite
def towns(draw):
    """A town with an army base and woods, which have no more than their one connection each."""
    town = at("move", expansions=EVERY, tiles=GATES).state
    for design in draw(st.lists(designs, min_size=6, max_size=14)):
        if not design.connection and (tiles := fitting(town.city.at, design)):
            town.city = town.city.with_tile(draw(st.sampled_from(tiles)))
    return town


@given(towns(), designs)
def test_a_tile_fits_exactly_where_its_sides_suit_its_neighbours(town, design):
    if design.name in ("front-gate", "bridge"):  # those are down
        design = STANDARD.tiles["school-entrance"]
    expected = fitting(town.city.at, design)
    tried = (Tile(design, *spot) for spot in product(empty_places(town.city.at), range(4)))
    assert [tile for tile in tried if not misfit(town, tile)] == expected
    assert ways_to_fit(town, design) == expected


@given(towns(), designs, st.sampled_from(["base-bend", "base-helipad", "armory", "cave", "woods"]))
def test_a_tile_closes_a_zone_exactly_when_it_leaves_no_place_for_the_next(town, design, name):
    following, laid = STANDARD.tiles[name], town.city.at
    at_stake = zone_of(design) == following.zone or fitting(laid, following)
    for tile in fitting(laid, design)[:4]:
        closed = at_stake and not fitting(laid | {tile.place: tile}, following)
        found = zone_closed_by(town, tile, {following.zone: frozenset(following.edges)})
        assert found == (following.zone if closed else None)


@given(towns())
def test_every_square_is_reached_and_zones_are_crossed_only_onto_a_connection(town):
    squares = squares_of(town)
    assert distances(squares, (0, 0)).keys() == squares.keys()
    for here, tile in squares.items():
        assert sorted(town.city.links[here]) == sorted(neighbours(squares, here))
        for other in map(squares.get, town.city.links[here]):
            zones = {zone_of(tile.design), zone_of(other.design)}
            assert len(zones) == 1 or tile.design.connection or other.design.connection


@given(towns(), st.data())
def test_the_chase_offers_what_running_the_nearest_three_in_turn_can_give(town, data):
    squares = squares_of(town)
    prey = data.draw(st.sampled_from(sorted(squares)))
    steps = distances(squares, prey)
    for near in sorted(square for square in steps if steps[square] <= 4):
        for _ in range(data.draw(st.sampled_from([0, 0, 1, 2]))):
            town.add_zombie(near, data.draw(st.sampled_from(list(PACES))))

    def ahead(here):
        return {there for there in neighbours(squares, here) if steps[there] < steps[here]}

    def outcomes(waiting, moves):
        standing = [here for here, _ in waiting] + [goal for _, goal, _ in moves]
        possible = set()
        for here, kind in waiting:
            one = ahead(here)
            two = {there for step in one for there in ahead(step)} if PACES[kind] == 2 else ()
            one, two = ([goal for goal in ring if standing.count(goal) < 2] for ring in (one, two))
            possible |= {(here, goal, kind) for goal in two or one}
        if len(moves) == 3 or not possible:
            yield tuple(sorted(moves))
            return
        nearest = min(steps[here] for here, _, _ in possible)
        for here, goal, kind in possible:
            if steps[here] == nearest:
                others = waiting.copy()
                others.remove((here, kind))
                yield from outcomes(others, [*moves, (here, goal, kind)])

    zombies = [(square, kind) for square, kinds in town.zombies.items() for kind in kinds]
    assert set(plans(town, prey, PACES)) == set(outcomes(zombies, []))
