"""The widgets' traits. A wrong value raises an error that is both ours and traitlets'."""

# Colab's traitlets takes no type arguments at run time.
# mypy: disable-error-code="type-arg"

from typing import Any

from traitlets import Bool, Dict, Instance, Int, TraitError, TraitType, Unicode

from rulesengine import Game, PasoError
from rulesengine.core.errors import check_type, shown
from rulesengine.core.settings import check_language, whole_number
from widgets.ui.header import LANGUAGE_CHOICES


class BadValue(PasoError, TraitError):
    pass


class Checked(TraitType):
    def check(self, value: Any) -> Any:
        return value

    def validate(self, obj: Any, value: Any) -> Any:
        try:
            return self.check(value)
        except PasoError as error:
            raise BadValue(error.key, **error.details) from None

    def __set__(self, obj: Any, value: Any) -> None:
        if self.read_only:
            raise BadValue("error-read-only", name=self.name, value=shown(value))
        super().__set__(obj, value)


class Mirrored(Checked):
    """It follows the screen. While nobody looks at a widget, it is left until it is needed."""

    def get(self, obj: Any, cls: Any = None) -> Any:
        obj._catch_up()
        return super().get(obj, cls)

    def set(self, obj: Any, value: Any) -> None:
        obj._catch_up()
        super().set(obj, value)


class Drawn(Dict):
    """A frame. While nobody looks at a widget, it is not drawn until it is needed."""

    def get(self, obj: Any, cls: Any = None) -> Any:
        obj._draw()
        return super().get(obj, cls)


class Language(Checked, Unicode):
    def check(self, value: Any) -> str:
        return check_language(value, LANGUAGE_CHOICES)


class AGame(Checked, Instance):
    def check(self, value: Any) -> Any:
        check_type(value, Game, "Game")
        return value


class Count(Mirrored, Int):
    def check(self, value: Any) -> int:
        return whole_number(str(self.name), value, 0)


class Word(Mirrored, Unicode):
    pass


class Flag(Mirrored, Bool):
    pass


def spoken(lang: object) -> str | None:
    """The language for errors, given an argument that has not been checked yet."""
    return str(lang) if lang in LANGUAGE_CHOICES else None
