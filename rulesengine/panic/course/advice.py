"""The careful bot's choice as a hint, with the habit behind it."""

from typing import Any

from rulesengine.core import Action, Choice, Message
from rulesengine.panic.table import Table
from rulesengine.panic.tokens import in_order


def advice(table: Table, choice: Choice, action: Action) -> tuple[Message, Message]:
    args: dict[str, Any] = {}
    key = f"advice-{action[0]}"
    match action:
        case ("swap", *tokens):
            key, args = key if tokens else "advice-swap-none", {"tokens": in_order(tokens)}
        case ("saw" | "pull" | "motor" | "attach", name):
            args = {"name": name}
        case ("attack", rival, _):
            args = {"other": table.names[rival]}
        case ("trade", given, other, taken):
            args = {"given": (given,), "other": table.names[other], "taken": (taken,)}
        case ("pass",):
            key = "advice-no-trade" if choice.prompt.key == "ask-trade" else "advice-no-six"
    return Message(key, **args), Message(f"{key}.why", **args)
