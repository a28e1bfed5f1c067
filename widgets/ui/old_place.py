"""Format 1 of a tab's place, which held a few strings about the one screen on show."""

import json
from typing import Any
from urllib.parse import parse_qsl


def from_one_screen(old: dict[str, Any]) -> dict[str, Any]:
    game, tab, topic = old["game"], old["tab"], old.get("topic")
    given = json.loads(old.get("given", "[]"))
    now = {"asking": old.get("moment") != "entry"}
    playing = {"choosing": {"now": now, "odds": bool(old.get("odds")), "given": given}}
    names = json.loads(old.get("names", "[]"))
    setup = {"names": names, "count": len(names), "options": dict(parse_qsl(old.get("options")))}
    stacks: dict[str, dict[str, Any]] = {
        "play": {"start": {}} | ({"game": playing} if old["playing"] == "yes" else {}),
        "rules": {"rules": {"question": old.get("question", "")}},
        "table": {"table": {"setup": setup}},
    }
    if tab == "table" and topic:
        stacks[tab] |= {"guide": None} if topic == "guide" else {"follow": playing}
    elif tab == "learn" and topic:
        stacks[tab] = {"learn": {}, old["stage"]: {"lesson": topic}}
    screens = {
        f"{game} {each}": [{"screen": name, "state": state} for name, state in stack.items()]
        for each, stack in stacks.items()
    }
    return old | {"tab_with_game": "table" if tab == "table" else "play", "stacks": screens}
