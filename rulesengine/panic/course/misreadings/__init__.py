"""Common ways to get Panic's rules wrong. Each takes the place of a step or a query."""

from rulesengine.panic.course.misreadings import dangers, dice, endings, hands, sets, variants
from rulesengine.panic.course.misreadings.register import MISREADINGS

__all__ = ["MISREADINGS", "dangers", "dice", "endings", "hands", "sets", "variants"]
