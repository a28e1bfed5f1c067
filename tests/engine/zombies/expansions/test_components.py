"""What is in each box: the tiles with their shapes and numbers, and a deck of 10."""

import pytest

from rulesengine.zombies.components import STANDARD
from rulesengine.zombies.tiles import Tile
from tests.engine.zombies.expansions.zones import CONNECTIONS, EVERY, WAYS_OUT

STRAIGHT, BEND, T, CROSS = ".r./.r./.r.", ".../.rr/.r.", ".../rrr/.r.", ".r./rrr/.r."
OPEN = "rrr/rrr/rrr"

# Copies, shape, and zombies/lives/bullets if the tile states them. The shape is a layout where
# that is recorded, a word where only the exits are, and None where nothing is.
BOXES = {
    "z2": {
        "front-gate": (1, STRAIGHT, "3/0/0"),
        "secret-lab": (1, "BBB/BDB/.rB", "6/0/0"),
        "motor-pool": (1, ".BB/BDB/BrB", "8/1/1"),
        "armory": (1, "BBB/BDB/.r.", "6/0/6"),
        "mess-hall": (1, "BDB/rrr/...", "3/2/0"),
        "barracks": (1, "DrD/BrB/DrD", "3/1/1"),
        "base-straight": (2, STRAIGHT, "road"),
        "base-bend": (2, BEND, "road"),
        "base-junction": (2, T, "road"),
        "base-crossroads": (2, CROSS, "road"),
        "base-helipad": (1, OPEN, "9/0/0"),
    },
    "z3": {
        "front-door": (1, STRAIGHT, "3/0/0"),
        "pet-shop": (1, "junction", "1/1/1"),
        "lingerie-shop": (1, "junction", "1/0/3"),
        "outfitter": (1, "bend", "5/2/3"),
        "music-shop": (1, "bend", "3/0/0"),
        "appliance-shop": (1, "dead end", "4/0/3"),
        "department-store": (1, "dead end", "7/3/3"),
        "food-court": (1, "dead end", "6/3/1"),
        "second-hand-shop": (1, "straight", "2/0/1"),
        "costume-shop": (1, "straight", "3/0/2"),
        "bookshop": (1, None, "3/1/1"),  # all of it is ours
        "escalator": (1, CROSS, "0/0/0"),
        "mall-crossroads": (3, CROSS, "road"),
        "mall-helipad": (1, OPEN, "9/0/0"),
    },
    "z4": {
        "bridge": (1, "straight", "road"),
        "cabin": (1, None, "9/0/0"),
        "altar": (1, None, "3/2/1"),
        "boathouse": (1, None, "3/1/2"),
        "burnt-cabin": (1, None, "4/1/2"),
        "campground": (1, None, "6/2/3"),
        "abandoned-cars": (1, None, "3/2/1"),
        "shed": (1, None, "3/1/3"),
        "ranger-post": (1, None, "0/3/0"),
        "pet-cemetery": (1, None, "3/0/0"),
        "outhouse": (1, None, "3/1/1"),
        "cave": (2, None, "6/3/3"),
        "woods": (17, OPEN, "open"),
    },
    "z5": {
        "school-entrance": (1, STRAIGHT, "3/0/0"),
        "campus-hospital": (1, None, "8/4/4"),
        "science-centre": (1, None, "6/3/2"),
        "dormitory": (1, None, "6/1/1"),
        "medical-school": (1, None, "6/5/1"),
        "administration": (1, None, "6/1/3"),
        "gym": (1, None, "5/2/2"),
        "recreation-hall": (1, None, "3/1/1"),
        "campus-crossroads": (5, CROSS, "road"),
        "campus-car-park": (2, OPEN, "open"),
        "campus-helipad": (1, OPEN, "9/0/0"),
    },
    "z6": {
        "subway-station": (6, "BDB/rrr/.r.", "2/1/1"),
        "record-shop": (2, "BDB/Drr/Br.", "4/2/3"),
        "bank": (2, "BBB/BDB/.r.", "6/1/1"),
        "liquor-store": (2, "BDB/rrr/...", "3/2/1"),
        "drain-junction": (4, T, "road"),
    },
}
TILES = {name: facts for box in BOXES.values() for name, facts in box.items()}


def tile(name, turns=0):
    return Tile(STANDARD.tiles[name], (0, 0), turns)


def shape_of(exits):
    if exits in ({"north", "south"}, {"east", "west"}):
        return "straight"
    return {1: "dead end", 2: "bend", 3: "junction", 4: "crossroads"}[len(exits)]


@pytest.mark.parametrize(("pack", "total"), list(zip(EVERY, (15, 16, 30, 16, 16), strict=True)))
def test_a_box_has_these_tiles_and_no_others(pack, total):
    copies = {design.name: design.copies for design in STANDARD.tiles_of(pack)}
    assert copies == {name: facts[0] for name, facts in BOXES[pack].items()}
    assert sum(copies.values()) == total


@pytest.mark.parametrize("name", TILES)
def test_a_tile_has_its_numbers_and_its_shape_or_is_marked_as_ours(name):
    design, (_, shape, numbers) = STANDARD.tiles[name], TILES[name]
    stated = f"{design.zombies}/{design.lives}/{design.bullets}"
    assert (stated if design.kind == "named" else design.kind) == numbers
    assert shape in (None, design.layout, shape_of(tile(name).exits))
    assert design.stand_in == (shape != design.layout)


@pytest.mark.parametrize("name", TILES)
def test_a_tile_has_an_indoor_square_for_each_counter(name):
    design = STANDARD.tiles[name]
    assert design.layout.count("B") + design.layout.count("D") >= design.lives + design.bullets


@pytest.mark.parametrize("name", TILES)
def test_every_square_is_reached_from_an_exit_without_leaving_the_tile(name):
    laid = tile(name)
    reached = {laid.exit_square(min(laid.exits))}
    for _ in range(9):
        reached |= {there for here in reached for there in laid.links[here]}
    assert reached == {square for square, mark in laid.marks.items() if mark != "."}
    assert laid.centre in reached  # where a new zombie appears


@pytest.mark.parametrize("name", [name for name in BOXES["z4"] if tile(name).indoors])
def test_no_neighbour_can_block_a_door_in_the_woods(name):
    laid = tile(name)
    doors = [square for square, mark in laid.marks.items() if mark == "D"]
    assert doors
    assert all(set(laid.links[door]) & set(laid.roads) for door in doors)
    assert {here for here, _ in laid.crossings} <= set(laid.roads)


def test_the_cabin_is_2_by_2_over_the_centre_with_one_door():
    cabin = tile("cabin")
    columns, rows = map(set, zip(*cabin.indoors, strict=True))
    assert (len(cabin.indoors), len(columns), len(rows)) == (4, 2, 2)
    assert (cabin.centre in cabin.indoors, cabin.design.layout.count("D")) == (True, 1)


@pytest.mark.parametrize("pack", EVERY)
def test_each_zone_has_one_connection_and_one_way_out_and_the_underground_neither(pack):
    designs = STANDARD.tiles_of(pack)
    connections = [design.name for design in designs if design.connection]
    ways_out = [design.name for design in designs if design.escape]
    expected = ([], []) if pack == "z6" else ([CONNECTIONS[pack]], [WAYS_OUT[pack]])
    assert (connections, ways_out) == expected


def test_the_lab_has_infected_the_woods_have_dogs_and_all_else_has_zombies():
    special = {"secret-lab": "infected"} | dict.fromkeys(BOXES["z4"], "dog")
    kinds = {name: STANDARD.tiles[name].foe for name in TILES}
    assert kinds == dict.fromkeys(TILES, "zombie") | special


@pytest.mark.parametrize("pack", EVERY)
def test_a_deck_has_10_cards_of_5_kinds_or_more_and_its_items_are_found_in_its_buildings(pack):
    cards = STANDARD.cards_of(pack)
    assert (sum(card.copies for card in cards), len(cards) >= 5) == (10, True)
    buildings = {name for name in BOXES[pack] if tile(name).indoors}
    assert {card.building for card in cards} - {None} <= buildings
