"""The course for Zombies!!!: its lessons, exercises and misreadings."""

from pathlib import Path
from typing import Any

from rulesengine.core import Action, Choice, Message
from rulesengine.teaching.course import Course
from rulesengine.zombies.box import BOX
from rulesengine.zombies.course.aspects import aspects, targets
from rulesengine.zombies.course.fitting import fit
from rulesengine.zombies.course.lookup import MATERIAL
from rulesengine.zombies.course.misreadings import MISREADINGS
from rulesengine.zombies.course.placing import spelt
from rulesengine.zombies.course.positions import (
    NOT_PICTURED,
    THE_REST,
    arrange,
    describe,
    drawable,
    make_whole,
)
from rulesengine.zombies.odds import QUESTIONS, odds_at
from rulesengine.zombies.town import Town


def advice(town: Town, choice: Choice, action: Action) -> tuple[Message, None]:
    """The careful bot's choice as a hint. The bot gives its own reason."""
    args: dict[str, Any] = {}
    key = f"advice-{action[0]}"
    match action:
        case ("draw", zone):
            key, args = f"advice-{choice.prompt.key}", {"zone": zone}
        case ("go" | "flee", square):
            args = {"square": spelt(square)}
        case ("lay" | "replace", place, turns):
            args = {"place": spelt(place), "turns": turns}
        case ("shoot", bullets):
            args = {"bullets": bullets}
        case ("give", card, _):
            args = {"card": card}
    return Message(key, **args), None


COURSE = Course(
    box=BOX,
    folder=Path(__file__).parent,
    arrange=arrange,
    usual_fields={"phase": "move", "pile": THE_REST},
    drawable=drawable,
    describe=describe,
    not_pictured=NOT_PICTURED,
    fit=fit,
    aspects=aspects,
    targets=targets,
    misreadings=MISREADINGS,
    quiet=frozenset({"no-chase"}),
    advice=advice,
    odds=dict.fromkeys(QUESTIONS, odds_at),
    material=MATERIAL,
    make_whole=make_whole,
)
