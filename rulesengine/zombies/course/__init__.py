"""The course for Zombies!!!: its lessons, exercises and misreadings."""

from pathlib import Path

from rulesengine.teaching.subject import Subject
from rulesengine.zombies.box import BOX
from rulesengine.zombies.course.advice import advice
from rulesengine.zombies.course.facts import facts, targets
from rulesengine.zombies.course.misreadings import MISREADINGS
from rulesengine.zombies.course.positions import arrange, describe
from rulesengine.zombies.course.whole import make_whole

SUBJECT = Subject(
    box=BOX,
    folder=Path(__file__).parent,
    arrange=arrange,
    describe=describe,
    facts=facts,
    targets=targets,
    misreadings=MISREADINGS,
    quiet=frozenset({"no-chase"}),
    advice=advice,
    make_whole=make_whole,
)
