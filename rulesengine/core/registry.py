"""The games that can be asked for by name. Each is imported when it is first needed."""

import copyreg
import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, Literal

from rulesengine.core.box import Box
from rulesengine.core.errors import one_of

_MAIN = "__main__"
_CELL_OUTPUT = re.compile(r"_+\d*")  # IPython's names for what cells have shown


@dataclass(frozen=True)
class _ByName:
    """It is unpickled as what it names."""

    name: str

    def __reduce__(self) -> tuple[Any, ...]:
        return resolve_name, (self.name,)


def by_name(box: Box[Any], in_main: bool = False) -> _ByName | None:
    """Steps cannot be pickled, so a game goes as a function does: by its name in its module."""
    functions = (box.start, *box.base.steps.values())
    packages = {getattr(each, "__module__", "").partition(".")[0] for each in functions}
    modules = [name for name in list(sys.modules) if name.partition(".")[0] in packages - {_MAIN}]
    for module in [*modules, _MAIN] if in_main else modules:
        for name, value in list(vars(sys.modules[module]).items()):
            if value is box and not _CELL_OUTPUT.fullmatch(name):
                return _ByName(f"{module}:{name}")
    return None


class Registry(Mapping[str, Box[Any]]):
    def __init__(self) -> None:
        self._rules_packages: dict[str, str] = {}
        self.view_packages: dict[str, str] = {}

    def register(self, name: str, *, rules: str, view: str) -> None:
        """Name a game's two packages. What each must hold is in docs/adding.md."""
        self._rules_packages[name], self.view_packages[name] = rules, view

    def has_rules_of(self, box: Box[Any]) -> bool:
        """Whether it is a registered game, be it with other pieces, house rules or lessons."""
        return box.name in self and self[box.name].base is box.base

    def load(self, name: str, what: Literal["box", "course", "view"]) -> Any:
        """`BOX` from the module `box`, and so on."""
        packages = self.view_packages if what == "view" else self._rules_packages
        return resolve_name(f"{packages[name]}.{what}:{what.upper()}")

    def reduce(self, box: Box[Any]) -> Any:
        """For pickle: a worker imports a registered game, and is not sent a copy."""
        ours = self.get(box.name)
        if ours is box:
            return resolve_name, (f"{self._rules_packages[box.name]}.box:BOX",)
        if box.made_from:
            return Box.with_house_rules, (box.made_from, box.changed_figures)
        if ours and box.has_own_parts:
            return Box.with_parts, (ours, box.parts)
        if ours and box.course and self.has_rules_of(box):  # a worker needs no lessons
            return self.reduce(ours)
        named = by_name(box)  # one in a notebook is left for Dask to send whole
        return named.__reduce__() if named else object.__reduce_ex__(box, 2)

    def __getitem__(self, name: str) -> Box[Any]:
        box: Box[Any] = self.load(name, "box")
        return box

    def __contains__(self, name: object) -> bool:
        return name in self._rules_packages

    def __iter__(self) -> Iterator[str]:
        return iter(self._rules_packages)

    def __len__(self) -> int:
        return len(self._rules_packages)


REGISTRY = Registry()
copyreg.pickle(Box, REGISTRY.reduce)


def find_box(game: object) -> Box[Any]:
    return game if isinstance(game, Box) else REGISTRY[one_of(game, REGISTRY, "error-game")]
