"""The map's and the chase's shortcuts, against slow readings of the rules on random towns."""

from itertools import pairwise, product

from hypothesis import given
from hypothesis import strategies as st

from rulesengine.zombies.components import STANDARD
from rulesengine.zombies.rules.chase import plans
from rulesengine.zombies.rules.fitting import misfit, ways_to_fit, zone_closed_by
from rulesengine.zombies.tiles import Tile
from tests.engine.zombies.positions import at

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
designs = st.sampled_from(STANDARD.tiles_of("z1"))


def plus(spot, step, times=1):
    return spot[0] + times * step[0], spot[1] + times * step[1]


def marks_of(tiles):
    return {square: mark for tile in tiles for square, mark in tile.marks.items()}


def fits(marks, tile):
    """Across each shared side both middle squares are road or neither is, and once both are."""
    sides = [
        (tile.marks[plus(tile.centre, step)] == "r", marks[there] == "r")
        for step in STEPS
        if (there := plus(tile.centre, step, 2)) in marks
    ]
    return (True, True) in sides and all(mine == theirs for mine, theirs in sides)


def fitting(tiles, design):
    marks, taken = marks_of(tiles), {tile.place for tile in tiles}
    places = sorted({plus(place, step) for place in taken for step in STEPS} - taken)
    laid = (Tile(design, place, turns) for place, turns in product(places, range(4)))
    return [tile for tile in laid if fits(marks, tile)]


def neighbours(marks, here):
    for step in STEPS:
        there = plus(here, step)
        pair = {marks[here], marks.get(there, ".")}
        if all((a + 1) // 3 == (b + 1) // 3 for a, b in zip(here, there, strict=True)):
            if "." not in pair and pair != {"r", "B"}:
                yield there
        elif pair == {"r"} and (here[0] % 3 == 0 or here[1] % 3 == 0):
            yield there


def distances(marks, origin):
    found, edge, steps = {}, {origin}, 0
    while edge:
        found |= dict.fromkeys(edge, steps)
        edge = {there for here in edge for there in neighbours(marks, here)} - found.keys()
        steps += 1
    return found


@st.composite
def towns(draw):
    """A town of up to 17 tiles, and a square that has zombies close by."""
    town = at("move").state
    for design in draw(st.lists(designs, min_size=3, max_size=12)):
        if tiles := fitting(town.city.tiles, design):
            town.city = town.city.with_tile(draw(st.sampled_from(tiles)))
    marks = marks_of(town.city.tiles)
    square = draw(st.sampled_from(sorted(spot for spot, mark in marks.items() if mark != ".")))
    for near in sorted(spot for spot, steps in distances(marks, square).items() if steps <= 4):
        for _ in range(draw(st.sampled_from([0, 0, 1, 2]))):
            town.add_zombie(near)
    return town, square


@given(towns(), designs)
def test_a_tile_fits_exactly_where_its_squares_match_its_neighbours(position, design):
    town, _ = position
    expected = {(tile.place, tile.turns) for tile in fitting(town.city.tiles, design)}
    empty = set(product(range(-7, 8), repeat=2)) - town.city.at.keys()
    empty |= {place for place, _ in expected}
    allowed = {spot for spot in product(empty, range(4)) if not misfit(town, Tile(design, *spot))}
    assert allowed == {(tile.place, tile.turns) for tile in ways_to_fit(town, design)} == expected


@given(towns(), designs, designs)
def test_a_tile_closes_the_map_exactly_when_the_next_then_fits_nowhere(position, design, following):
    town, _ = position
    for tile in fitting(town.city.tiles, design)[:4]:
        closed = not fitting([*town.city.tiles, tile], following)
        assert bool(zone_closed_by(town, tile, {"z1": frozenset(following.edges)})) == closed


@given(towns())
def test_every_square_is_reached_by_streets_and_doors_in_the_fewest_steps(position):
    town, origin = position
    marks = marks_of(town.city.tiles)
    assert town.city.distances(origin) == distances(marks, origin)
    assert set(town.city.distances(origin)) == {spot for spot, mark in marks.items() if mark != "."}


@given(towns())
def test_a_route_is_a_shortest_way_and_none_of_those_has_fewer_zombies(position):
    town, origin = position
    marks = marks_of(town.city.tiles)
    steps, fewest = distances(marks, origin), {origin: 0}
    for goal in sorted(steps, key=steps.get)[1:]:
        before = [spot for spot in neighbours(marks, goal) if steps[spot] < steps[goal]]
        fewest[goal] = town.crowd(goal) + min(fewest[spot] for spot in before)
        route = town.route(origin, goal)
        assert all(there in neighbours(marks, here) for here, there in pairwise((origin, *route)))
        assert (route[-1], len(route)) == (goal, steps[goal])
        assert sum(map(town.crowd, route)) == fewest[goal]


@given(towns())
def test_the_chase_offers_what_moving_the_nearest_zombie_three_times_can_give(position):
    town, prey = position
    marks = marks_of(town.city.tiles)
    steps = distances(marks, prey)

    def outcomes(waiting, moves):
        standing = waiting + [goal for _, goal in moves]
        possible = {
            (here, there)
            for here in waiting
            for there in neighbours(marks, here)
            if steps[there] < steps[here] and standing.count(there) < 2
        }
        if len(moves) == 3 or not possible:
            yield tuple(sorted(moves))
            return
        nearest = min(steps[here] for here, _ in possible)
        for here, there in possible:
            if steps[here] == nearest:
                others = waiting.copy()
                others.remove(here)
                yield from outcomes(others, [*moves, (here, there)])

    zombies = [spot for spot, kinds in town.zombies.items() for _ in kinds]
    assert {tuple(step[:2] for step in plan) for plan in plans(town, prey, {"zombie": 1})} == set(
        outcomes(zombies, [])
    )
