"""The course for Zombies!!!: its lessons, exercises and misreadings."""

from pathlib import Path

from rulesengine.teaching.course import Course
from rulesengine.zombies.box import BOX
from rulesengine.zombies.course.advice import advice
from rulesengine.zombies.course.facts import facts, targets
from rulesengine.zombies.course.lookup import MATERIAL
from rulesengine.zombies.course.misreadings import MISREADINGS
from rulesengine.zombies.course.positions import arrange, describe
from rulesengine.zombies.course.whole import make_whole

COURSE = Course(
    box=BOX,
    folder=Path(__file__).parent,
    arrange=arrange,
    describe=describe,
    facts=facts,
    targets=targets,
    misreadings=MISREADINGS,
    quiet=frozenset({"no-chase"}),
    advice=advice,
    material=MATERIAL,
    make_whole=make_whole,
)
