"""The previous player puts zombies and face-down counters on each new tile."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import Any

from rulesengine.core import Action, Message, Refusal, Told
from rulesengine.core.asks import only
from rulesengine.core.messages import citing
from rulesengine.zombies.components import BULLET, FACE_DOWN, LIFE
from rulesengine.zombies.tiles import ZOMBIE, Place, Square, Tile
from rulesengine.zombies.town import Zombies, base

COUNTER = "counter"
ON_OPEN_GROUND = 4

Piece = tuple[str, Square]


def zombies_for(tile: Tile) -> int:
    by_kind = {"road": len(tile.exits), "open": ON_OPEN_GROUND}
    return by_kind.get(tile.design.kind, tile.design.zombies)


@base.step("zombies.stock-zombies")
def stock(play: Zombies, seat: int, place: Place) -> Told:
    town = play.state
    tile = town.city.at[place]
    design, counters = tile.design, tile.design.lives + tile.design.bullets
    taken = town.zombies.keys() & tile.marks  # a card may have got there first
    for_counters = _ways_to_put(COUNTER, counters, tile, set())
    ways = product(for_counters, _ways_to_put(ZOMBIE, zombies_for(tile), tile, taken))
    candidates = dict.fromkeys(("stock", *first, *second) for first, second in ways)
    action: Action = next(iter(candidates))
    zombies = sum(kind == ZOMBIE for kind, _ in action[1:])
    facts: dict[str, Any] = {"tile": tile.name, "place": place, "foe": design.foe}
    facts |= {"zombies": zombies, "counters": counters}
    if len(candidates) > 1:
        key = "refuse-stock-indoors" if tile.indoors else "refuse-stock-road"
        elsewhere = Refusal("zombies.stock-zombies", key, tile=tile.name, ways=design.pack.ways)
        prompt, refusal = Message("ask-stock", **facts), only(candidates, elsewhere)
        action = play.choose(seat, prompt, candidates, refusal, any_order=True, suggestion=action)
    for kind, square in action[1:]:
        if kind == ZOMBIE:
            town.add_zombie(square, design.foe)
        else:
            town.counters[square] = FACE_DOWN
    if counters:
        town.face_down[place] = {LIFE: design.lives, BULLET: design.bullets}
    outside = tile.indoors and any(square in tile.roads for _, square in action[1:])
    also = citing({"zombies.stock-counters": True, design.rule: True})
    also += citing({town.parts.foes[design.foe].rule: zombies > 0})
    also += citing({"zombies.stock-overflow": outside or zombies < zombies_for(tile)})
    facts |= {"exits": len(tile.exits), "ways": design.pack.ways}
    facts |= {"lives": design.lives, "bullets": design.bullets}
    layer = town.names[town.after(seat)]
    return Told(f"stock-{design.kind}", seat, also=also, **facts, layer=layer)


def _ways_to_put(kind: str, count: int, tile: Tile, taken: set[Square]) -> Iterator[list[Piece]]:
    """One to a square: indoors first, then outside, and what is still left stays in the box.

    The first way is the suggested one: on the middle of each side, then in the corners.
    """
    x, y = tile.centre
    free = [square for square in tile.marks if square not in taken]
    free.sort(key=lambda at: (1, 2, 0).index(abs(at[0] - x) + abs(at[1] - y)))
    indoors = [(kind, at) for at in free if at in tile.indoors]
    outside = [(kind, at) for at in free if at in tile.roads]
    inside = min(count, len(indoors))
    for first in combinations(indoors, inside):
        for rest in combinations(outside, min(count - inside, len(outside))):
            yield sorted(first + rest)
