"""What an owner may change of the tiles and cards, and what the rules need of them."""

from dataclasses import replace
from typing import Any

from rulesengine.core import Catalog
from rulesengine.files.fields import Field
from rulesengine.zombies import tiles
from rulesengine.zombies.tiles import CITY, CROSSROADS, SIDES, TOWN_SQUARE, Design, Tile

LAST_CARD = "sinkhole"
"""Every file of components ends with it, so one that lacks it has been cut off."""

_MOST_COPIES, _SMALLEST_PACK, _MOST_TILES, _SQUARES = 30, 4, 80, 9
_FIRST_HANDS = 36  # cards, for a table of 12
_STOCK = ("zombies", "lives", "bullets")
_MARKS = (tiles.ROAD, tiles.INDOORS, tiles.DOOR, tiles.UNNAMED, "/")
_MARK_OF = {mark.lower(): mark for mark in _MARKS}


def editable(design: Design) -> tuple[str, ...]:
    return ("layout", "copies", *(_STOCK if design.kind == "named" else ()))


def edited_tiles(pack: str, ours: list[Design], field: Field, text: Catalog) -> dict[str, Design]:
    fields = field.table([design.name for design in ours])
    designs = {design.name: _design(design, fields[design.name], text) for design in ours}
    # The town has its first five tiles, the Helipad, and enough for a quick game.
    least = 1 + len(CROSSROADS) + 1 + tiles.QUICK_TILES if pack == CITY else _SMALLEST_PACK
    count = sum(design.copies for design in designs.values())
    if not least <= count <= _MOST_TILES:
        raise field.wrong("parts-pile", text, count=count, least=least, most=_MOST_TILES)
    return designs


def edited_copies(pack: str, cards: list[str], field: Field, text: Catalog) -> dict[str, int]:
    """A card that the file does not list has no copies."""
    listed = field.table([name for name in cards if name == LAST_CARD], cards)
    copies = {name: listed[name].number(0, _MOST_COPIES) if name in listed else 0 for name in cards}
    count, least = sum(copies.values()), _FIRST_HANDS if pack == CITY else _SMALLEST_PACK
    if count < least:
        raise field.wrong("parts-few-cards", text, count=count, least=least)
    return copies


def _design(ours: Design, field: Field, text: Catalog) -> Design:
    values = field.table(editable(ours))
    unique = ours.name == TOWN_SQUARE or ours.escape or ours.connection
    least, most = (1, 1) if unique else (CROSSROADS.count(ours.name), _MOST_COPIES)
    stock = [key for key in _STOCK if key in values]
    numbers: dict[str, Any] = {key: values[key].number(0, _SQUARES) for key in stock}
    if ours.name == TOWN_SQUARE:  # it is never stocked
        numbers = {key: values[key].number(0, 0) for key in _STOCK}
    layout = _layout(values["layout"], text)
    copies, stand_in = values["copies"].number(least, most), ours.stand_in and layout == ours.layout
    design = replace(ours, layout=layout, copies=copies, stand_in=stand_in, **numbers)
    tile = Tile(design, tiles.ORIGIN)
    if flaw := _flaw_in(tile):
        raise values["layout"].wrong(f"parts-layout.{flaw}", text)
    if (count := design.lives + design.bullets) > len(tile.links):
        raise field.wrong("parts-counters", text, count=count, squares=len(tile.links))
    return design


def _layout(field: Field, text: Catalog) -> str:
    letters = "".join(field.text().lower().replace("\N{HORIZONTAL ELLIPSIS}", "...").split())
    if [*map(len, letters.split("/"))] != [3, 3, 3] or not {*letters} <= _MARK_OF.keys():
        raise field.wrong("parts-layout", text)
    return "".join(_MARK_OF[letter] for letter in letters)


def _flaw_in(tile: Tile) -> str | None:
    design, marks = tile.design, tile.marks
    exits = {side for side in SIDES if marks[tile.exit_square(side)] == tiles.ROAD}
    doors = (square for square in tile.indoors if marks[square] == tiles.DOOR)
    neighbours = ([marks.get(tiles.beside(door, side)) for side in SIDES] for door in doors)
    reached = tile.roads[:1]
    for square in reached:
        reached += [there for there in tile.links[square] if there not in reached]
    first = design.name in (TOWN_SQUARE, *CROSSROADS) or (design.escape and design.zone == CITY)
    flaws = {
        "door": any(tiles.ROAD not in around for around in neighbours),
        "exit": not exits,
        "centre": tile.centre not in tile.links,
        "apart": len(reached) < len(tile.links),
        "building": design.kind != "named" and tile.indoors,
        "four-exits": first and len(exits) < len(SIDES),
        "connection": design.connection and exits != {"north", "south"},
    }
    return next((flaw for flaw, found in flaws.items() if found), None)
