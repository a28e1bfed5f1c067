"""The course for Panic on the Table: its lessons, exercises and misreadings."""

from pathlib import Path
from typing import Any

from rulesengine.core import Action, Choice, Message
from rulesengine.panic.box import BOX
from rulesengine.panic.course.aspects import aspects, targets
from rulesengine.panic.course.fitting import fit
from rulesengine.panic.course.misreadings import MISREADINGS
from rulesengine.panic.course.positions import NOT_PICTURED, arrange, assumes, describe, drawable
from rulesengine.panic.odds import swap_odds
from rulesengine.panic.table import Table
from rulesengine.panic.tokens import in_order
from rulesengine.teaching.course import Course
from rulesengine.teaching.material import Material

_NOTHING_HAPPENS = (
    "no-set kept-none no-saws no-clocks roll-none draw-none rest trade-none no-refill"
)


def advice(table: Table, choice: Choice, action: Action) -> tuple[Message, Message]:
    """The careful bot's choice as a hint, with the habit behind it."""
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


COURSE = Course(
    box=BOX,
    folder=Path(__file__).parent,
    arrange=arrange,
    usual_fields={"phase": "swap"},
    drawable=drawable,
    describe=describe,
    not_pictured=NOT_PICTURED,
    assumes=assumes,
    fit=fit,
    aspects=aspects,
    targets=targets,
    misreadings=MISREADINGS,
    quiet=frozenset(_NOTHING_HAPPENS.split()),
    advice=advice,
    odds={"ask-swap": swap_odds},
    material=Material(BOX, Path(__file__).with_name("lookup")),
)
