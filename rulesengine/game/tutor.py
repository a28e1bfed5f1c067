"""What a `Game` asks of teaching, which lies above it and finds each course in the registry."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Final, Protocol

from rulesengine.core import Box

if TYPE_CHECKING:
    from rulesengine.game import Game
    from rulesengine.teaching.advice import Forecast, Hint

FIRST_SEAT_IS_YOURS: Final = "all but seat 0"
"""As `bots`: a person in seat 0, and the usual bot in the others."""


class Tutor(Protocol):
    def situation(
        self, box: Box[Any], fields: Mapping[str, Any], seed: object, bots: object
    ) -> "Game": ...
    def example(
        self, rule_id: object, house_rules: Mapping[str, Any], lang: str | None
    ) -> "Game": ...
    def hint(self, game: "Game", lang: str | None) -> "Hint": ...
    def odds(self, game: "Game", action: object, lang: str | None) -> "Forecast": ...
