"""Copying positions, and the reversible difference between two of them."""

from collections import deque
from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any, NamedTuple, TypeVar, cast

T = TypeVar("T")

_ATOMS = frozenset({bool, int, float, str, tuple, type(None)})  # `clone` is not called for these
_CONTAINERS, _INDEXED = (dict, list, set, deque), (dict, list)


class Absent(Enum):
    KEY = "absent"


class Change(NamedTuple):
    """One value that changed. `Absent.KEY` stands for a dict key that came or went."""

    path: tuple[Any, ...]
    before: Any
    after: Any


@cache
def mutable_fields(kind: Any) -> tuple[str, ...]:
    if is_dataclass(kind) and not cast(Any, kind).__dataclass_params__.frozen:
        return tuple(field.name for field in fields(kind))
    return ()


def clone(value: T) -> T:
    """A deep copy that shares whatever cannot change, such as a game's components."""
    original: Any = value
    kind: Any = type(value)
    copy = original
    if kind is dict:
        flat = _ATOMS.issuperset(map(type, original.values()))
        copy = original.copy() if flat else {key: clone(item) for key, item in original.items()}
    elif kind is list:
        flat = _ATOMS.issuperset(map(type, original))
        copy = original.copy() if flat else [clone(item) for item in original]
    elif kind is set:
        copy = original.copy()
    elif names := mutable_fields(kind):
        copy = object.__new__(kind)
        for name in names:
            item = getattr(original, name)
            setattr(copy, name, item if type(item) in _ATOMS else clone(item))
    elif isinstance(original, _CONTAINERS):  # such as a Counter, in someone's own game
        copy = deepcopy(original)
    return copy  # type: ignore[no-any-return]  # a cast would cost a call


def differences(before: Any, after: Any, path: tuple[Any, ...] = ()) -> Iterator[Change]:
    if before == after:
        return
    kind: Any = type(before)
    if kind is not type(after):
        yield Change(path, clone(before), clone(after))
    elif names := mutable_fields(cast(Any, kind)):
        for name in names:
            yield from differences(getattr(before, name), getattr(after, name), (*path, name))
    elif kind is dict:
        gone = Absent.KEY
        changed = (key for key in before | after if before.get(key, gone) != after.get(key, gone))
        for key in sorted(changed, key=repr):  # going back may reorder a dict, but not its changes
            yield from differences(before.get(key, gone), after.get(key, gone), (*path, key))
    elif kind is list and len(before) == len(after):
        for index, (old, new) in enumerate(zip(before, after, strict=True)):
            yield from differences(old, new, (*path, index))
    else:
        yield Change(path, clone(before), clone(after))


def redo(state: object, changes: Iterable[Change]) -> None:
    for path, _, after in changes:
        put(holder_of(state, path), path[-1], after)


def undo(state: object, changes: Iterable[Change]) -> None:
    for path, before, _ in changes:
        put(holder_of(state, path), path[-1], before)


def holder_of(state: Any, path: tuple[Any, ...]) -> Any:
    for key in path[:-1]:
        state = state[key] if isinstance(state, _INDEXED) else getattr(state, key)
    return state


def put(holder: Any, key: Any, value: Any) -> None:
    value = value if type(value) in _ATOMS else clone(value)
    if value is Absent.KEY:
        del holder[key]
    elif isinstance(holder, _INDEXED):
        holder[key] = value
    else:
        setattr(holder, key, value)
