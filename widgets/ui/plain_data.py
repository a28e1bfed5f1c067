"""A screen's state as JSON and back. The annotations of its dataclass say what each value is."""

import json
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

hints_of: Callable[[type], dict[str, Any]] = cache(get_type_hints)


def as_json(data: object) -> str:
    return json.dumps(data, default=vars)


def restored(hint: Any, value: Any) -> Any:
    """A field that is missing takes its default. A value of another type is a `TypeError`."""
    kind, inner = get_origin(hint) or hint, get_args(hint)
    if kind is UnionType:
        return value if type(value) in inner else restored(inner[0], value)
    if is_dataclass(kind) and isinstance(kind, type) and isinstance(value, dict):
        hints = hints_of(kind)
        return kind(**{name: restored(hints[name], value[name]) for name in hints if name in value})
    if kind is dict and isinstance(value, dict):
        return {key: restored(inner[1], each) for key, each in value.items()}
    if kind in (list, tuple) and isinstance(value, list):
        return kind(restored(inner[0], each) for each in value)
    if kind is Any:
        return restored(tuple[Any, ...], value) if isinstance(value, list) else value
    if type(value) is kind or (kind, type(value)) == (float, int):
        return value
    raise TypeError(f"not a {hint}")
