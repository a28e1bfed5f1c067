"""The register that each module of misreadings adds to."""

from collections.abc import Callable
from typing import TypeVar

from rulesengine.teaching.course import Misreadings

T = TypeVar("T")
Inner = Callable[..., T]
"""The true step or query, with what it gives."""

MISREADINGS = Misreadings()
misreading = MISREADINGS.of
