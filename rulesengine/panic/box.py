"""Panic on the Table, put together for the kernel."""

from pathlib import Path

from rulesengine.core import Box, Catalog
from rulesengine.core.box import random_bot, read_rules
from rulesengine.core.text import CORE_TEXT
from rulesengine.panic.careful import careful
from rulesengine.panic.components import MOST_PLAYERS, STANDARD
from rulesengine.panic.following import correct, following
from rulesengine.panic.house_rules import USUAL, clash
from rulesengine.panic.rules.consequences import queue_consequences
from rulesengine.panic.rules.endings import SURVIVED
from rulesengine.panic.rules.round import PHASES
from rulesengine.panic.rules.setup import new_table
from rulesengine.panic.soundness import CHECKS, DETAILS, sound_details
from rulesengine.panic.table import base
from rulesengine.panic.variants.easy import easy
from rulesengine.panic.variants.last import last
from rulesengine.panic.variants.options import kept_once, no_blackout, no_jokers, no_refill, sets_of

_HERE = Path(__file__).parent
_ROUND_CAP = 200

BOX = Box(
    name="panic",
    players=range(2, MOST_PLAYERS + 1),
    usual_players=3,
    phases=tuple(PHASES),
    rules=read_rules(_HERE / "rules.toml"),
    text=Catalog(_HERE / "text", CORE_TEXT),
    start=new_table,
    base=base,
    options={
        "mode": {"normal": None, "easy": easy, "last": last},
        "jokers": {True: None, False: no_jokers},
        "set_size": {3: None, 4: sets_of(4), 5: sets_of(5)},
        "blackout": {True: None, False: no_blackout},
        "refill_first": {True: None, False: no_refill},
        "kept_twice": {True: None, False: kept_once},
    },
    house_rules=USUAL,
    clash=clash,
    bots={"careful": careful, "random": random_bot},
    parts=STANDARD,
    figures={**STANDARD.figures(), "rounds": _ROUND_CAP, "own": 0},
    winning=SURVIVED,
    round_cap=_ROUND_CAP,
    checks=CHECKS,
    queue_consequences=queue_consequences,
    details=DETAILS,
    sound_details=sound_details,
    following=following,
    correction=correct(),
)
