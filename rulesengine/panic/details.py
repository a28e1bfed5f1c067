"""What the table's drawing reads from an entry, and whether a save's entry has it right."""

from rulesengine.core.timeline import Entry
from rulesengine.panic.table import Table
from rulesengine.panic.tokens import COLOURS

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
