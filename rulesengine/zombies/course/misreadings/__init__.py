"""Common ways to get the rules of Zombies!!! wrong. Each takes the place of a step or a query."""

from rulesengine.zombies.course.misreadings import board, cards, expansions, fights, walks
from rulesengine.zombies.course.misreadings.register import MISREADINGS

__all__ = ["MISREADINGS", "board", "cards", "expansions", "fights", "walks"]
