"""What the map's drawing reads from an entry, and whether a save's entry has it right."""

from collections.abc import Callable
from typing import Any

from rulesengine.core.play import FACES
from rulesengine.core.timeline import Entry
from rulesengine.zombies.tiles import Square
from rulesengine.zombies.town import Town

DETAILS = {
    **dict.fromkeys(("die", "prey", "spent"), int),
    **dict.fromkeys(("square", "place"), Square),
    **dict.fromkeys(("path", "squares", "rolls"), tuple[Square, ...]),
}

_WALKS = ("walk", "flee", "step-aside", "card-push")


def sound_details(entry: Entry, town: Town) -> dict[str, bool]:
    key, args = entry.message.key, entry.message.args
    seats, squares, parts = range(len(town.names)), town.city.links.keys(), town.parts
    tests: dict[str, Callable[[Any], bool]] = {
        **dict.fromkeys(("who", "target"), town.names.__contains__),
        **dict.fromkeys(("path", "squares"), bool),
        "prey": seats.__contains__,
        "die": FACES.__contains__,
        "rolls": lambda rolls: all(seat in seats and face in FACES for seat, face in rolls),
        "card": parts.cards.__contains__,
        "pack": lambda pack: bool(parts.tiles_of(pack)),
    }
    sound = {name: test(args[name]) for name, test in tests.items() if name in args}

    def is_step(step: object) -> bool:
        match step:
            case (origin, goal, foe):
                return origin in squares and goal in squares and foe in parts.foes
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
