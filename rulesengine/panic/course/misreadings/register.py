"""Where the misreadings are collected."""

from collections.abc import Callable

from rulesengine.core import Told
from rulesengine.teaching.course import Misreadings

Step = Callable[..., Told | None]  # the true step, which a misreading is given first

MISREADINGS = Misreadings()
misreading = MISREADINGS.of
