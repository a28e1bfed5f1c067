"""The Ladder's course. It has no exercises to touch, and so no `targets`."""

from pathlib import Path

from rulesengine import Message
from rulesengine.teaching.course import Course, Misreadings
from rulesengine.teaching.material import Material
from tests.third_game.rules.box import BOX, gain

MISREADINGS = Misreadings()


@MISREADINGS.of("ladder.leap", gain)
def odd_counts(inner, play, face):
    return face


def arrange(game, rungs):
    ladder = game.state
    ladder.phase, ladder.rungs = "play", list(rungs)
    return game.from_position(ladder)


def aspects(game):
    players = enumerate(zip(game.state.names, game.state.rungs, strict=True))
    return {f"rung {seat}": Message("aspect-rung", who=who, value=n) for seat, (who, n) in players}


COURSE = Course(
    box=BOX,
    folder=Path(__file__).parent,
    arrange=arrange,
    describe=lambda game, position: aspects(game).values(),
    aspects=aspects,
    misreadings=MISREADINGS,
    material=Material(BOX, Path(__file__).with_name("lookup")),
)
