"""The one family of exceptions that bad input raises, and the commonest checks of it."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from rulesengine.core.messages import Refusal
from rulesengine.core.text import CORE_TEXT, Catalog, in_each

_SHOWN_LENGTH = 60


class PasoError(Exception):
    """Something that was asked for cannot be done. It reads as one line, in either language."""

    catalog: Catalog = CORE_TEXT

    def __init__(self, key: str, /, **details: Any) -> None:
        super().__init__(key)
        self.key = key
        self.details = details
        self.lang: str | None = None

    def text(self, lang: str | None) -> str:
        """Its line in "es", "en" or "both"."""
        return in_each(lang, self._line, " / ")

    def _line(self, lang: str) -> str:
        return self.catalog.say(lang, self.key, **self.details)

    def __str__(self) -> str:
        return self.text(self.lang)

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it comes back whole from a worker."""
        return Exception.__new__, (type(self), *self.args), vars(self)


class Refused(PasoError):
    """The rules do not allow an action. `rule` is the id of the rule that forbids it."""

    def __init__(self, refusal: Refusal, catalog: Catalog) -> None:
        super().__init__(refusal.key, **refusal.args)
        self.rule = refusal.rule
        self.catalog = catalog

    def _line(self, lang: str) -> str:
        return f"{super()._line(lang)} [{self.rule}]"


class BotRefused(Refused):
    """A bot has chosen what the rules do not allow."""

    def __init__(self, refusal: Refusal, catalog: Catalog, **culprit: str) -> None:
        super().__init__(refusal, catalog)
        self.culprit = culprit

    def _line(self, lang: str) -> str:
        return f"{CORE_TEXT.say(lang, 'error-bot-action', **self.culprit)} {super()._line(lang)}"


def shown(value: object) -> str:
    """A wrong value as an error quotes it: on one short line, whatever it holds."""
    try:
        text = " ".join(repr(value).split())
    except ValueError:  # an integer with thousands of digits
        text = "..."
    return text if len(text) <= _SHOWN_LENGTH else text[:_SHOWN_LENGTH] + "..."


@contextmanager
def errors_in(lang: str | None) -> Iterator[None]:
    """Make the errors raised inside read in this language."""
    try:
        yield
    except PasoError as error:
        error.lang = error.lang or lang
        raise


def check_type(value: object, kind: Any, wanted: str) -> None:
    if not isinstance(value, kind):
        raise PasoError("error-type", value=shown(value), wanted=wanted)


def one_of(value: object, valid: Collection[str], error: str) -> str:
    """One of the valid words, whatever its letter case and the spaces around it."""
    if isinstance(value, str) and (word := value.strip().lower()) in valid:
        return word
    raise PasoError(error, value=shown(value), valid=", ".join(valid))
