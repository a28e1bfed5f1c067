"""Whether a position is a possible one, and whether an entry has what the drawing reads."""

from rulesengine.core import FACES, Entry
from rulesengine.core.box import Check
from rulesengine.panic.table import Table
from rulesengine.panic.tokens import COLOURS, PLAIN


def _swapped(table: Table) -> bool:
    return all(0 <= player.swapped <= table.house_rules.hand_size for player in table.players)


def _motors(table: Table) -> bool:
    return {motor for each in table.players for motor in each.motors_off} <= {*table.parts.motors}


def _rolls(table: Table) -> bool:
    return {face for each in table.players for face in each.rolls} <= {*FACES}


def _hands(table: Table) -> bool:
    hands = [player.hand for player in table.players]
    held = {PLAIN.get(token, token) for token in set().union(*hands)}
    return max(map(len, hands)) <= table.house_rules.hand_size and held <= table.parts.tokens.keys()


def _saws(table: Table) -> bool:
    tracks = table.parts.red.items()
    return all(0 <= each.saws.get(saw, -1) <= red for each in table.players for saw, red in tracks)


def _is_bag(bag: dict[str, int], table: Table) -> bool:
    return bag.keys() == table.parts.tokens.keys() and min(bag.values()) >= 0


CHECKS = (
    Check("players", lambda table: len(table.players) == len(table.names)),
    Check("marker", lambda table: table.marker in range(table.parts.gears + 1)),
    Check("blackout", lambda table: table.blackout in (None, table.parts.blackout)),
    Check("set_size", lambda table: 1 <= table.set_size <= table.house_rules.hand_size),
    Check(
        "allowance",
        lambda table: 0 <= table.allowance <= max(table.house_rules.hand_size, *table.parts.dice),
    ),
    Check("players.motors_off", _motors),
    Check("players.swapped", _swapped),
    Check("players.rolls", _rolls),
    Check("players.hand", _hands),
    Check("players.saws", _saws),
    Check("pile", lambda table: _is_bag(table.pile, table)),
    Check("discards", lambda table: _is_bag(table.discards, table)),
)

DETAILS = {"nth": int, **dict.fromkeys(("tokens", "given", "taken"), tuple[str, ...])}


def sound_details(entry: Entry, table: Table) -> dict[str, bool]:
    args = entry.message.args
    match entry.message.key:
        case "saw-token" | "clock":
            return {"nth": "nth" in args}
        case "attach":
            return {"colour": args.get("colour") in COLOURS}
        case "attack":
            return {"other": args.get("other") in table.names}
    return {}
