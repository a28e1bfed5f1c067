"""What an owner may change or add of the tiles, and what the rules need of them."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from rulesengine.core import Catalog
from rulesengine.files.fields import Field, folded
from rulesengine.files.wording import read_wording, written
from rulesengine.zombies import tiles
from rulesengine.zombies.tiles import (
    CITY,
    CROSSROADS,
    SIDES,
    TOWN_SQUARE,
    Design,
    Pack,
    Phrase,
    Tile,
)

MOST_COPIES, SMALLEST_PACK = 30, 4

_MOST_TILES, _MOST_ADDED, _LONGEST_NAME, _SQUARES = 80, 100, 30, 9
_STOCK = ("zombies", "lives", "bullets")
_MARKS = (tiles.ROAD, tiles.INDOORS, tiles.DOOR, tiles.UNNAMED, "/")
_MARK_OF = {mark.lower(): mark for mark in _MARKS}
_ID = re.compile(rf"[a-z][a-z0-9-]{{0,{_LONGEST_NAME - 1}}}")
_MEANS_SOMETHING_ELSE = ("life", "bullet", "rest")  # in actions and positions


def listed(
    field: Field,
    needed: Collection[str],
    ours: Collection[str],
    signs: Collection[str],
    taken: set[str],
    text: Catalog,
) -> dict[str, Field]:
    """A pack's tiles or cards. One that is not ours is the owner's if it has a key among `signs`.

    Any other is read as a misspelling. `taken` gathers the names that the file has added.
    """
    added = [
        folded(name)
        for name, each in field.pairs()
        if folded(name) not in ours
        and isinstance(each.value, dict)
        and any(folded(key) in signs for key in each.value)
    ]
    if len(added) > _MOST_ADDED:
        raise field.wrong("parts-too-many", text, count=len(added), most=_MOST_ADDED)
    for name in added:
        if not _ID.fullmatch(name):
            raise Field(name, field.path).wrong("parts-id", text, most=_LONGEST_NAME)
        if name in {*_MEANS_SOMETHING_ELSE, *taken} or text.has("en", f"name-{name}"):
            raise field.wrong("parts-id.taken", text, id=name)
    taken.update(added)
    return field.table(needed, [*ours, *added])


def name_in(values: Mapping[str, Field], id_: str = "") -> Phrase:
    """With none given, one is made of the `id_`, if there is one."""
    given = values.get("name", Field(id_.replace("-", " ").capitalize()) if id_ else None)
    return tuple(read_wording(given, _LONGEST_NAME).items()) if given else ()


def edited_tiles(
    pack: Pack, ours: list[Design], field: Field, taken: set[str], text: Catalog
) -> dict[str, Design]:
    designs = {design.name: design for design in ours}
    for name, each in listed(field, designs, designs, ("name",), taken, text).items():
        design = designs.get(name) or _blank(name, pack, each)
        designs[name] = _design(design, each, text)
    # The town has its first five tiles, the Helipad, and enough for a quick game.
    least = 1 + len(CROSSROADS) + 1 + tiles.QUICK_TILES if pack.name == CITY else SMALLEST_PACK
    count = sum(design.copies for design in designs.values())
    if not least <= count <= _MOST_TILES:
        raise field.wrong("parts-pile", text, count=count, least=least, most=_MOST_TILES)
    return designs


def tile_data(design: Design) -> dict[str, Any]:
    """As a file has it."""
    name = {"name": written(dict(design.called))} if design.called else {}
    kind = {"kind": design.kind} if design.is_own else {}
    return name | kind | {key: getattr(design, key) for key in _editable(design)}


def _editable(design: Design) -> tuple[str, ...]:
    return ("layout", "copies", *(_STOCK if design.kind == "named" else ()))


def _blank(name: str, pack: Pack, field: Field) -> Design:
    kind = dict(field.pairs()).get("kind", Field("named")).word(("named", "road", "open"))
    return Design(name, pack, "", kind, foe=pack.foe, is_own=True)


def _design(ours: Design, field: Field, text: Catalog) -> Design:
    values = field.table(_editable(ours), ("name", "kind") if ours.is_own else ())
    unique = ours.name == TOWN_SQUARE or ours.escape or ours.connection
    least, most = (1, 1) if unique else (CROSSROADS.count(ours.name), MOST_COPIES)
    stock = [key for key in _STOCK if key in values]
    numbers: dict[str, Any] = {key: values[key].number(0, _SQUARES) for key in stock}
    if ours.name == TOWN_SQUARE:  # it is never stocked
        numbers = {key: values[key].number(0, 0) for key in _STOCK}
    layout = _layout(values["layout"], text)
    copies, stand_in = values["copies"].number(least, most), ours.stand_in and layout == ours.layout
    design = replace(
        ours, layout=layout, copies=copies, stand_in=stand_in, called=name_in(values), **numbers
    )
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
