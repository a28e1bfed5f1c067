"""Positions as JSON. A state's type annotations say what each value must be when it is read."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from rulesengine.core.changes import Absent
from rulesengine.files.fields import MOST_ITEMS, Field

LARGEST = 1_000_000  # of any number in a position

_IN_THE_HEADER = ("names", "parts")

Hint = Any


@cache
def _hints(kind: Any) -> dict[str, Hint]:
    hints = get_type_hints(kind)
    return {each.name: hints[each.name] for each in fields(kind)}


@cache
def _shape(hint: Hint) -> tuple[Any, tuple[Hint, ...], bool]:
    """A hint's type, what that holds, and whether it may be None."""
    kind: Any = get_origin(hint) or hint
    inner = get_args(hint)
    if kind in (Union, UnionType):
        others = [each for each in inner if each is not NoneType]
        return *_shape(others[0] if len(others) == 1 else Any)[:2], NoneType in inner
    return kind, inner, hint is Any


def _key(key: Any) -> str:
    return ",".join(map(str, key)) if isinstance(key, tuple) else str(key)


class Values:
    """`named` has the components that are written by name, such as a tile's design, by type."""

    def __init__(self, named: Mapping[type, Mapping[str, Any]]) -> None:
        self._named = named

    # Writing

    def write(self, value: Any) -> Any:
        if type(value) in self._named:
            return value.name
        if isinstance(value, list | tuple | set):
            return [self.write(item) for item in (sorted(value) if type(value) is set else value)]
        if isinstance(value, dict):
            return {_key(key): self.write(item) for key, item in value.items()}
        if is_dataclass(value):
            names = (each.name for each in fields(value) if each.name not in _IN_THE_HEADER)
            return {name: self.write(getattr(value, name)) for name in names}
        return value

    def write_change(
        self, path: tuple[Any, ...], before: Any, after: Any
    ) -> Iterator[tuple[str, Any]]:
        """New values by their dotted paths. Of a list, only the end that differs is written."""
        name, same_kind = ".".join(map(_key, path)), type(before) is type(after)
        if same_kind and is_dataclass(after) and type(after) not in self._named:
            for part in (each.name for each in fields(after)):
                if (old := getattr(before, part)) != (new := getattr(after, part)):
                    yield from self.write_change((*path, part), old, new)
        elif same_kind and isinstance(after, list | tuple) and (keep := _shared(before, after)) > 1:
            yield name, {"keep": keep, "add": self.write(after[keep:])}
        else:
            yield name, after if after is Absent.KEY else self.write(after)

    # Reading

    def read(self, field: Field, hint: Hint, **given: Any) -> Any:
        """`given` are fields of a dataclass that the file holds elsewhere."""
        kind, inner, optional = _shape(hint)
        if field.value is None and optional:
            return None
        if kind is Any:
            kind, inner = _guess(field.value)
        if kind is str:
            return field.text()
        if kind is bool:
            return field.flag()
        if kind is int:
            return field.number(-LARGEST, LARGEST)
        if kind is float:
            return field.amount(-LARGEST, LARGEST)
        if kind is tuple and inner[-1] is not ...:
            return tuple(map(self.read, field.items(len(inner), len(inner)), inner))
        if kind in (tuple, list, set):
            return kind(self.read(item, inner[0]) for item in field.items())
        if kind is dict:
            return {
                self._read_key(key, item, inner[0]): self.read(item, inner[1])
                for key, item in field.pairs()
            }
        if kind in self._named:
            return self._named[kind][field.word(self._named[kind])]
        hints = _hints(kind)
        parts = field.table([name for name in hints if name not in given])
        return kind(**{name: self.read(parts[name], hints[name]) for name in parts}, **given)

    def _read_key(self, key: str, at: Field, hint: Hint) -> Any:
        return self.read(Field(key.split(",") if get_args(hint) else key, at.path), hint)

    def changed(self, holder: Any, hint: Hint, path: list[str], new: Field) -> Any:
        """A copy of `holder` with a new value at a path. What has not changed is shared."""
        kind, inner, _ = _shape(hint)
        if not path:
            if isinstance(holder, list | tuple) and isinstance(new.value, dict):
                return self._with_new_end(holder, inner, new)
            return self.read(new, hint)
        step, rest = Field(path[0].strip(), new.path), path[1:]
        if is_dataclass(holder) and type(holder) not in self._named:
            hints = _hints(kind)
            name = step.word([name for name in hints if name not in _IN_THE_HEADER], "file-key")
            value = self.changed(getattr(holder, name), hints[name], rest, new)
            return replace(holder, **{name: value})  # type: ignore[type-var]
        if type(holder) is list and holder:
            index, items = step.number(0, len(holder) - 1), list(holder)
            items[index] = self.changed(holder[index], inner[0], rest, new)
            return items
        if type(holder) is dict:
            key = self._read_key(step.value, new, inner[0])
            if rest or new.value is not Absent.KEY:
                return holder | {key: self.changed(holder.get(key), inner[1], rest, new)}
            if key in holder:
                return {each: item for each, item in holder.items() if each != key}
        raise step.wrong("save-path")

    def _with_new_end(self, holder: Any, inner: tuple[Hint, ...], new: Field) -> Any:
        parts = new.table(["keep", "add"])
        keep, fixed = parts["keep"].number(0, len(holder)), len(inner) > 1 and inner[-1] is not ...
        hints = inner[keep:] if fixed else inner[:1] * (MOST_ITEMS - keep)
        added = parts["add"].items(len(hints) if fixed else 0, len(hints))
        return holder[:keep] + type(holder)(map(self.read, added, hints))


def _guess(value: Any) -> tuple[type, tuple[Hint, ...]]:
    """Where anything may be, as in a message's arguments, it is a plain value or a tuple."""
    if isinstance(value, list):
        return tuple, (Any, ...)
    return type(value) if type(value) in (bool, int, float) else str, ()


def _shared(before: Any, after: Any) -> int:
    """How many items two sequences begin with in common."""
    differing = (n for n, pair in enumerate(zip(before, after, strict=False)) if pair[0] != pair[1])
    return next(differing, min(len(before), len(after)))
