"""Positions as JSON. A state's type annotations say what each value must be when it is read."""

import marshal
from collections.abc import Callable, Iterator, Mapping
from dataclasses import MISSING, fields, is_dataclass, replace
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin, get_type_hints

from rulesengine.core import Box
from rulesengine.core.changes import Absent, mutable_fields
from rulesengine.files.fields import LONGEST_TEXT, MOST_ITEMS, Field, KeyPath

LARGEST = 1_000_000  # of any number in a position

_IN_THE_HEADER = ("names", "parts", "house_rules")

Annotation = Any
Reader = Callable[[Any, KeyPath], Any]
"""Takes a value from a file, and its place. It makes a `Field` only if the value is not clean."""
Changer = Callable[[Any, Any, KeyPath], Any]
"""Takes a value, a change from a file and its place, and gives the new value."""


class Target(NamedTuple):
    """The part of a position that a change replaces."""

    order: tuple[int | str, ...]  # sorts changes as `differences` lists them
    keys: tuple[Any, ...]
    change: Changer


@cache
def _annotations(kind: Any) -> dict[str, Annotation]:
    annotations = get_type_hints(kind)
    return {each.name: annotations[each.name] for each in fields(kind)}


@cache
def _shape(annotation: Annotation) -> tuple[Any, tuple[Annotation, ...], bool]:
    """An annotation's type, what that holds, and whether it may be None."""
    kind: Any = get_origin(annotation) or annotation
    inner = get_args(annotation)
    if kind in (Union, UnionType):
        others = [each for each in inner if each is not NoneType]
        return *_shape(others[0] if len(others) == 1 else Any)[:2], NoneType in inner
    return kind, inner, annotation is Any


def _key(key: Any) -> str:
    return ",".join(map(str, key)) if isinstance(key, tuple) else str(key)


def _whole(value: Any, at: KeyPath) -> Any:
    clean = type(value) is int and -LARGEST <= value <= LARGEST
    return value if clean else Field(value, at).number(-LARGEST, LARGEST)


def text(value: Any, at: KeyPath) -> Any:
    clean = type(value) is str and len(value) <= LONGEST_TEXT and value.isprintable()
    return value if clean else Field(value, at).text()


def items(value: Any, at: KeyPath, least: int = 0, most: int = MOST_ITEMS) -> Any:
    """A list's items, numbered."""
    if type(value) is not list or not least <= len(value) <= most:
        Field(value, at).items(least, most)
    return enumerate(value)


def _pair(value: Any) -> tuple[int, int] | None:
    """A quick way to read two whole numbers, such as a square: most lists in a save are that."""
    if type(value) is list and len(value) == 2:
        x, y = value
        if type(x) is int is type(y) and abs(x) <= LARGEST >= abs(y):
            return x, y
    return None


def plain(value: Any, at: KeyPath) -> Any:
    """Where anything may be, as in a message's arguments, it is a simple value or a tuple."""
    kind = type(value)
    if value is None or (kind is int and -LARGEST <= value <= LARGEST):
        return value
    if kind is str and len(value) <= LONGEST_TEXT and value.isprintable():
        return value
    if kind is list and len(value) <= MOST_ITEMS:
        return _pair(value) or tuple([plain(item, (at, n)) for n, item in enumerate(value)])
    return (items if kind is list else _SIMPLE.get(kind, text))(value, at)


def remembering(read: Reader) -> Reader:
    """A game repeats itself, so a value is read once and then shared. Nobody may change it."""
    known: dict[bytes, Any] = {}

    def recall(value: Any, at: KeyPath) -> Any:
        key = marshal.dumps(value, 2)  # as exact as `repr`, and quicker
        return known[key] if key in known else known.setdefault(key, read(value, at))

    return recall


def _or_none(read: Reader) -> Reader:
    return lambda value, at: None if value is None else read(value, at)


_SIMPLE: dict[Annotation, Reader] = {
    int: _whole,
    str: text,
    bool: lambda value, at: Field(value, at).flag(),
    float: lambda value, at: Field(value, at).amount(-LARGEST, LARGEST),
}


class Values:
    """`readers` are used in place of the usual ones, for the annotations that they are under."""

    def __init__(self, box: Box[Any], readers: Mapping[Annotation, Reader] = {}) -> None:
        self._named = box.parts.named() if box.parts else {}
        self._readers = {Any: plain, **_SIMPLE, **readers}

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

    def reader(self, annotation: Annotation) -> Reader:
        if annotation not in self._readers:
            kind, inner, optional = _shape(annotation)
            read = self._reader_of(kind, inner)
            self._readers[annotation] = _or_none(read) if optional else read
        return self._readers[annotation]

    def _reader_of(self, kind: Any, inner: tuple[Annotation, ...]) -> Reader:
        if kind in self._readers:
            return self._readers[kind]
        if kind in self._named:
            return lambda value, at: self._named[kind][Field(value, at).word(self._named[kind])]
        if kind not in (tuple, list, set, dict):
            return self.record_reader(kind)
        readers = [self.reader(each) for each in inner or (None, ...)]
        first, size = readers[0], len(readers)
        if kind is dict:
            return lambda value, at: {
                self._read_key(key, inner[0], item.path): readers[1](*item)
                for key, item in Field(value, at).pairs()
            }
        if kind is tuple and ... not in inner:
            quick = _pair if inner == (int, int) else lambda value: None
            return lambda value, at: (
                quick(value)
                or tuple([readers[n](item, (at, n)) for n, item in items(value, at, size, size)])
            )
        return lambda value, at: kind([first(item, (at, n)) for n, item in items(value, at)])

    def record_reader(self, kind: Any, **given: Any) -> Reader:
        """For a dataclass. A field with a default may be missing. `given` ones are elsewhere."""

        @cache  # it is put off until needed, since a dataclass may hold another of its own kind
        def layout() -> tuple[dict[str, Reader], dict[str, None]]:
            own = [each for each in fields(kind) if each.name not in given]
            needed = [each.name for each in own if each.default is each.default_factory is MISSING]
            readers = {each.name: self.reader(_annotations(kind)[each.name]) for each in own}
            return readers, dict.fromkeys(needed)

        def read(value: Any, at: KeyPath) -> Any:
            readers, needed = layout()
            if type(value) is not dict or not needed.keys() <= value.keys() <= readers.keys():
                table = Field(value, at).table(needed, [n for n in readers if n not in needed])
                value = {name: each.value for name, each in table.items()}
            return kind(**{n: readers[n](item, (at, n)) for n, item in value.items()}, **given)

        return read

    def _read_key(self, key: str, annotation: Annotation, at: KeyPath) -> Any:
        return self.reader(annotation)(key.split(",") if get_args(annotation) else key, at)

    def target(self, annotation: Annotation, path: list[str], at: KeyPath) -> Target:
        """Where a dotted path leads, from a value with this annotation."""
        kind, inner, _ = _shape(annotation)
        if not path:
            return Target((), (), self._replacer(annotation))
        part = Field(path[0].strip(), at)
        key: Any
        order: int | str
        if kind is list:
            key = order = part.number(0, MOST_ITEMS)
        elif kind is dict:
            order = repr(key := self._read_key(part.value, inner[0], at))
        elif kind not in self._named and hasattr(kind, "__dataclass_fields__"):
            names = [name for name in _annotations(kind) if name not in _IN_THE_HEADER]
            order = names.index(key := part.word(names, "file-key"))
        else:
            raise part.wrong("save-path")
        held = inner[-1] if kind in (list, dict) else _annotations(kind)[key]
        rest = self.target(held, path[1:], at)
        if kind in (list, dict) or mutable_fields(kind):
            return Target((order, *rest.order), (key, *rest.keys), rest.change)

        def in_a_copy(frozen: Any, new: Any, at: KeyPath) -> Any:
            if type(frozen) is not kind or rest.keys:
                raise Field(part.value, at).wrong("save-path")
            return replace(frozen, **{key: rest.change(getattr(frozen, key), new, at)})

        return Target((), (), in_a_copy)

    def _replacer(self, annotation: Annotation) -> Changer:
        """A list or a tuple may keep its beginning and get a new end."""
        (kind, inner, _), read = _shape(annotation), self.reader(annotation)
        if kind in _SIMPLE:
            return lambda old, new, at: read(new, at)
        read = remembering(read)

        def replaced(old: Any, new: Any, at: KeyPath) -> Any:
            if type(new) is not dict or type(old) not in (list, tuple):
                return read(new, at)
            keep: Any = new.get("keep")
            add: Any = new.get("add")
            clean = len(new) == 2 and type(keep) is int and type(add) is list
            if not (clean and 0 <= keep <= min(len(old), MOST_ITEMS - len(add))):
                table = Field(new, at).table(("keep", "add"))
                keep = table["keep"].number(0, len(old))
                add = [each.value for each in table["add"].items(0, MOST_ITEMS - keep)]
            if kind is tuple and ... not in inner:
                return read(self.write(old[:keep]) + add, at)
            return old[:keep] + read(add, (at, "add")) if add else old[:keep]

        return replaced


def _shared(before: Any, after: Any) -> int:
    """How many items two sequences begin with in common."""
    differing = (n for n, pair in enumerate(zip(before, after, strict=False)) if pair[0] != pair[1])
    return next(differing, min(len(before), len(after)))
