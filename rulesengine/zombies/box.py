"""Zombies!!!, put together for the kernel."""

from pathlib import Path

from rulesengine.core import Box, Catalog
from rulesengine.core.box import random_bot, read_rules
from rulesengine.core.text import CORE_TEXT
from rulesengine.zombies.careful import careful
from rulesengine.zombies.components import STANDARD
from rulesengine.zombies.expansions import EXPANSIONS
from rulesengine.zombies.following import correct, following
from rulesengine.zombies.house_rules import USUAL, clash
from rulesengine.zombies.options import gaps_optional, quick, special_zombies
from rulesengine.zombies.rules.cards import any_time
from rulesengine.zombies.rules.consequences import queue_consequences
from rulesengine.zombies.rules.setup import new_town
from rulesengine.zombies.rules.turn import PHASES
from rulesengine.zombies.soundness import CHECKS, DETAILS, sound_details
from rulesengine.zombies.tiles import QUICK_TILES
from rulesengine.zombies.town import Town, base

_HERE = Path(__file__).parent
_ROUND_CAP = 200

BOX = Box(
    name="zombies",
    players=range(3, 13),
    phases=PHASES,
    rules=read_rules(_HERE / "rules.toml"),
    text=Catalog(_HERE / "text", CORE_TEXT),
    start=new_town,
    base=base,
    options={
        "quick": {False: None, True: quick},
        "expansions": EXPANSIONS,
        "special_zombies": {False: None, True: special_zombies},
        "gaps_first": {True: None, False: gaps_optional},
    },
    house_rules=USUAL,
    clash=clash,
    bots={"careful": careful, "random": random_bot},
    parts=STANDARD,
    figures=STANDARD.figures()
    | {"reach": STANDARD.reach, "quickTiles": QUICK_TILES, "rounds": _ROUND_CAP, "own": 0},
    winning=("escaped",),
    round_cap=_ROUND_CAP,
    has_turns=True,
    checks=CHECKS,
    queue_consequences=queue_consequences,
    hide=Town.hide,
    any_time=any_time,
    details=DETAILS,
    sound_details=sound_details,
    following=following,
    correction=correct(),
)
