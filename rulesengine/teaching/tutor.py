"""The `Tutor` that `Game` is given."""

from rulesengine.teaching.advice import hint, odds
from rulesengine.teaching.examples import example
from rulesengine.teaching.situations import situation

__all__ = ["example", "hint", "odds", "situation"]
