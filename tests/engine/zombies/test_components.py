"""The 30 tiles: their layouts and numbers, how they turn, and their doors."""

import pytest

from rulesengine.zombies.components import STANDARD
from rulesengine.zombies.tiles import Tile

NAMED = {  # layout, zombies, lives, bullets
    "town-square": (".r./rrr/.r.", 0, 0, 0),
    "helipad": ("rrr/rrr/rrr", 9, 0, 0),
    "army-surplus": ("BDB/rrr/...", 2, 0, 2),
    "drug-store": ("BDB/rrr/...", 3, 3, 0),
    "gas-station": ("BDB/rrr/.r.", 3, 1, 2),
    "skate-shop": ("BDB/rrr/.r.", 3, 0, 1),
    "florist": ("BDB/rrr/.r.", 3, 1, 1),
    "hardware-store": ("BDB/Drr/Br.", 3, 1, 2),
    "toy-store": ("BBB/Drr/Br.", 3, 1, 1),
    "hospital": ("BBB/BDB/BrB", 8, 4, 0),
    "garden-store": ("BBB/BDB/BrB", 6, 2, 3),
    "police-station": ("BBB/BDB/.r.", 6, 2, 4),
    "sports-store": ("BBB/BDB/.r.", 6, 2, 4),
    "fire-station": ("BBB/BDB/.rB", 6, 4, 2),
}
STREETS = {  # copies, walkable squares, exits
    "straight": (4, 3, "north south"),
    "bend": (4, 3, "east south"),
    "junction": (4, 4, "east south west"),
    "crossroads": (3, 5, "north east south west"),
    "car-park": (1, 9, "north east south west"),
}


def tile(name, turns=0, place=(0, 0)):
    return Tile(STANDARD.tiles[name], place, turns)


def test_the_box_has_these_30_tiles_and_no_others():
    assert {design.name for design in STANDARD.tiles_of("z1")} == {*NAMED, *STREETS}
    assert sum(design.copies for design in STANDARD.tiles_of("z1")) == 30


@pytest.mark.parametrize("name", NAMED)
def test_a_named_tile_has_its_layout_and_numbers(name):
    design = STANDARD.tiles[name]
    assert (design.layout, design.zombies, design.lives, design.bullets) == NAMED[name]
    assert design.copies == 1


@pytest.mark.parametrize("name", STREETS)
def test_a_street_tile_has_its_shape_and_no_indoors(name):
    copies, squares, exits = STREETS[name]
    street = tile(name)
    assert (street.design.copies, len(street.roads), street.indoors) == (copies, squares, [])
    assert street.exits == set(exits.split())


def test_only_the_two_uncertain_layouts_are_marked_as_ours():
    ours = {design.name for design in STANDARD.tiles_of("z1") if design.stand_in}
    assert ours == {"toy-store", "fire-station"}


@pytest.mark.parametrize(
    ("name", "exits"),
    [
        ("hospital", ["south", "west", "north", "east"]),
        ("drug-store", ["east west", "north south", "east west", "north south"]),
        ("toy-store", ["east south", "south west", "west north", "north east"]),
        ("florist", ["east south west", "south west north", "west north east", "north east south"]),
    ],
)
def test_exits_turn_clockwise(name, exits):
    assert [tile(name, turns).exits for turns in range(4)] == [set(e.split()) for e in exits]


@pytest.mark.parametrize(
    ("turns", "rows"),
    [(0, "BBB BDB .rB"), (1, ".BB rDB BBB"), (2, "Br. BDB BBB"), (3, "BBB BDr BB.")],
)
def test_squares_turn_with_the_tile_and_are_never_mirrored(turns, rows):
    marks = tile("fire-station", turns, (2, -1)).marks
    assert ["".join(marks[x, y] for x in (5, 6, 7)) for y in (-4, -3, -2)] == rows.split()


@pytest.mark.parametrize(
    ("name", "turns", "ways_in"),
    [
        ("drug-store", 0, {((0, 0), (0, -1))}),
        ("drug-store", 1, {((0, 0), (1, 0))}),
        ("gas-station", 2, {((0, 0), (0, 1))}),
        ("hardware-store", 0, {((0, 0), (0, -1)), ((0, 0), (-1, 0))}),
        ("toy-store", 0, {((0, 0), (-1, 0))}),
        ("hospital", 0, {((0, 1), (0, 0))}),
        ("fire-station", 3, {((1, 0), (0, 0))}),
    ],
)
def test_street_and_building_meet_only_at_a_door(name, turns, ways_in):
    shop = tile(name, turns)
    steps = {(here, there) for here, theres in shop.links.items() for there in theres}
    assert {(a, b) for a, b in steps if a in shop.roads and b in shop.indoors} == ways_in
    assert steps == {(there, here) for here, there in steps}


@pytest.mark.parametrize("name", [*NAMED, *STREETS])
def test_every_square_of_a_tile_can_be_reached_from_its_centre(name):
    links, reached = tile(name).links, {(0, 0)}
    for _ in range(8):
        reached |= {there for here in reached for there in links[here]}
    assert len(reached) == 9 - STANDARD.tiles[name].layout.count(".")
