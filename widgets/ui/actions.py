"""From a press in the browser to the method that handles it."""

import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from inspect import signature
from typing import Any, NamedTuple, TypeVar

from widgets.ui.files import Upload

Method = TypeVar("Method", bound=Callable[..., None])

_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,9}")


class Request(NamedTuple):
    """What someone pressed: an element's `data-action` and `data-value`."""

    action: str
    value: str = ""
    stale: bool = False  # it was made on a frame that showed another position
    file: Upload = Upload()  # one that was picked
    confirmed: bool = False  # it is the answer to `Navigator.confirm`


Handler = Callable[[Request], None]


class Declared(NamedTuple):
    names: tuple[str, ...]
    fresh: bool
    confirmed: bool


_DECLARED: dict[Callable[..., None], Declared] = {}


def action(*names: str, fresh: bool = False, confirmed: bool = False) -> Callable[[Method], Method]:
    """Make a method the handler of these actions. One that ends in "-" handles all that begin so.

    Its parameters are `str`, `int` or `Upload`. They are read from the value, where "=" or a space
    separates them and the last takes the rest. A value that does not fit them is ignored, as is a
    stale press if the action must be `fresh`, and a direct one if it must be `confirmed`.
    """

    def declare(method: Method) -> Method:
        _DECLARED[method] = Declared(names, fresh, confirmed)
        return method

    return declare


def action_of(handler: Any) -> str:
    return _DECLARED[handler.__func__].names[0]


def find_handler(owners: Iterable[object], name: str) -> Handler | None:
    """That of the first owner that has one."""
    family, dash, member = name.partition("-")
    for owner in owners:
        methods = _methods(type(owner))  # type: ignore[arg-type]
        if name in methods:
            return partial(_call, owner, methods[name], None)
        if family + dash in methods:
            return partial(_call, owner, methods[family + dash], member)
    return None


@cache
def _methods(kind: type) -> dict[str, Callable[..., None]]:
    members = (each for base in reversed(kind.__mro__) for each in vars(base).values())
    declared = (each for each in members if callable(each) and each in _DECLARED)
    return {name: method for method in declared for name in _DECLARED[method].names}


def _call(owner: object, method: Callable[..., None], member: str | None, request: Request) -> None:
    declared = _DECLARED[method]
    if (declared.fresh and request.stale) or (declared.confirmed and not request.confirmed):
        return
    _, *parameters = signature(method).parameters.values()
    fields = re.split(
        "[= ]", request.value if member is None else member, maxsplit=len(parameters) - 1 or -1
    )
    arguments: list[object] = []
    for parameter, text in zip(parameters, [*fields, *[""] * len(parameters)], strict=False):
        if parameter.annotation is Upload:
            arguments.append(request.file)
        elif parameter.annotation is str:
            arguments.append(text)
        elif _WHOLE_NUMBER.fullmatch(text):
            arguments.append(int(text))
        elif text or parameter.default is parameter.empty:
            return
    method(owner, *arguments)
