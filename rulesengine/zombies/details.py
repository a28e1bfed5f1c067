"""What the map's drawing reads from an entry, and whether a save's entry has it right."""

from collections.abc import Callable
from typing import Any

from rulesengine.core import FACES, Entry
from rulesengine.zombies.tiles import Square
from rulesengine.zombies.town import Town

DETAILS = {
    **dict.fromkeys(("die", "prey", "spent"), int),
    **dict.fromkeys(("square", "place"), Square),
    **dict.fromkeys(("path", "squares", "rolls"), tuple[Square, ...]),
}

_WALKS = ("walk", "flee", "step-aside", "card-push")

_TESTS: dict[str, Callable[[Any, Town], bool]] = {
    **dict.fromkeys(("who", "target"), lambda name, town: name in town.names),
    **dict.fromkeys(("path", "squares"), lambda squares, town: bool(squares)),
    "prey": lambda seat, town: 0 <= seat < len(town.names),
    "die": lambda face, town: face in FACES,
    "rolls": lambda rolls, town: all(0 <= n < len(town.names) and die in FACES for n, die in rolls),
    "card": lambda card, town: card in town.parts.cards,
    "pack": lambda pack, town: pack in town.parts.packs,
}


def sound_details(entry: Entry, town: Town) -> dict[str, bool]:
    key, args = entry.message.key, entry.message.args
    sound = {name: _TESTS[name](value, town) for name, value in args.items() if name in _TESTS}

    def is_step(step: object) -> bool:
        match step:
            case (origin, goal, foe):
                return {origin, goal} <= town.city.links.keys() and foe in town.parts.foes
        return False

    if key in ("turn", "warm-up"):
        sound["active"] = town.active is not None
    if key in _WALKS:
        sound["path"] = bool(args.get("path"))
    if key == "chase":
        sound["steps"] = type(args.get("steps")) is tuple and all(map(is_step, args["steps"]))
    if key == "take-off":
        sound["seat"] = entry.seat is not None
        sound["escape"] = args.get("escape") in {tile.design.escape for tile in town.city.ways_out}
    return sound
