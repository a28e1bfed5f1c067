"""A game's options: their values, how those are typed, and the layers of rules that they add."""

import re
from collections.abc import Collection, Mapping
from numbers import Integral
from typing import Any, cast

from rulesengine.core.errors import PasoError, shown
from rulesengine.core.house_rules import HouseRule
from rulesengine.core.ruleset import Ruleset

OptionValue = bool | int | str | Collection[str]

Option = Mapping[Any, Ruleset | None]
"""Its values, each with the layer that it adds. One is chosen, and the first is the default."""


class AnyOf(dict[str, Ruleset | None]):
    """An option of which any values are chosen, as a tuple in this order. By default, none."""


_ALL, _NONE = "all", "none"
_BETWEEN_VALUES = re.compile(r"[\s,;+]+")


def usual_value(option: Option) -> OptionValue:
    return () if isinstance(option, AnyOf) else next(iter(option))


def layers(option: Option, value: Any) -> list[Ruleset]:
    chosen = value if isinstance(option, AnyOf) else [value]
    return [layer for each in chosen if (layer := option[each])]


def spell(value: OptionValue) -> str:
    """A value as it is typed in a link or on the command line."""
    return (",".join(value) or _NONE) if isinstance(value, tuple) else str(value).lower()


def usage(option: Option) -> str:
    if isinstance(option, AnyOf):
        return "|".join((_NONE, _ALL, spell(tuple(option))))
    if isinstance(option, HouseRule):
        return f"{option.least}..{option.most} ({usual_value(option)})"
    return "|".join(map(spell, option))


def check_option(options: Mapping[str, Option], name: str, value: object) -> OptionValue:
    """A value that was given in Python."""
    option = _find(options, name)
    if isinstance(option, AnyOf):
        return _subset(name, option, value)
    if isinstance(option, HouseRule):  # pandas hands out NumPy's integers
        is_whole = isinstance(value, Integral) and not isinstance(value, bool)
        return _in_range(name, option, int(cast(int, value)) if is_whole else None, value)
    if any(type(valid) is type(value) and valid == value for valid in option):  # 1 is not True here
        return cast(OptionValue, value)
    listed = ", ".join(map(repr, option))
    raise PasoError("error-option-value", name=name, value=shown(value), valid=listed)


def read_option(
    options: Mapping[str, Option], name: str, text: str, earlier: Mapping[str, Any] | None = None
) -> tuple[str, OptionValue]:
    """An option as typed: `("Set-Size", " 4")` gives `("set_size", 4)`.

    An `AnyOf` that is typed twice adds to its `earlier` value.
    """
    name = name.strip().lower().replace("-", "_")
    option = _find(options, name)
    if isinstance(option, AnyOf):
        return name, _subset(name, option, ",".join((*(earlier or {}).get(name, ()), text)))
    values = {spell(value): value for value in option}
    if isinstance(option, HouseRule):
        return name, _in_range(name, option, values.get(text.strip()), text)
    if text.strip().lower() not in values:
        raise PasoError("error-option-value", name=name, value=shown(text), valid=", ".join(values))
    return name, values[text.strip().lower()]


def _find(options: Mapping[str, Option], name: str) -> Option:
    if name not in options:
        raise PasoError("error-option", value=shown(name), valid=", ".join(options) or "-")
    return options[name]


def _in_range(name: str, option: HouseRule, number: int | None, given: object) -> int:
    if number is None or number not in option:
        limits = {"least": option.least, "most": option.most}
        raise PasoError("error-option-range", name=name, value=shown(given), **limits)
    return number


def _subset(name: str, option: AnyOf, value: object) -> tuple[str, ...]:
    if isinstance(value, str):
        value = _BETWEEN_VALUES.split(value)
    chosen = set()
    for each in value if isinstance(value, list | tuple | set | frozenset) else [value]:
        word = each.strip().lower() if isinstance(each, str) else None
        if word not in (*option, _ALL, _NONE, ""):
            valid = ", ".join(option)
            raise PasoError("error-option-subset", name=name, value=shown(each), valid=valid)
        chosen.add(word)
    return tuple(each for each in option if chosen & {each, _ALL})
