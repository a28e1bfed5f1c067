"""The course for Panic on the Table: its lessons, exercises and misreadings."""

from pathlib import Path

from rulesengine.panic.box import BOX
from rulesengine.panic.course.advice import advice
from rulesengine.panic.course.facts import facts, targets
from rulesengine.panic.course.lookup import MATERIAL
from rulesengine.panic.course.misreadings import MISREADINGS
from rulesengine.panic.course.positions import arrange, describe
from rulesengine.teaching.course import Course

_NOTHING_HAPPENS = (
    "no-set kept-none no-saws no-clocks roll-none draw-none rest trade-none no-refill"
)

COURSE = Course(
    box=BOX,
    folder=Path(__file__).parent,
    arrange=arrange,
    describe=describe,
    facts=facts,
    targets=targets,
    misreadings=MISREADINGS,
    quiet=frozenset(_NOTHING_HAPPENS.split()),
    advice=advice,
    material=MATERIAL,
)
