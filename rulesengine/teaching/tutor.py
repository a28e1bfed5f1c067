"""The `Tutor` that `Game` is given."""

from rulesengine.teaching.situations import situation

__all__ = ["situation"]
