"""The games that can be asked for by name. Each is imported when it is first needed."""

import copyreg
from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from typing import Any, Literal

from rulesengine.core.box import Box
from rulesengine.core.errors import one_of


class Registry(Mapping[str, Box[Any]]):
    def __init__(self) -> None:
        self._rules_packages: dict[str, str] = {}
        self.view_packages: dict[str, str] = {}

    def register(self, name: str, *, rules: str, view: str) -> None:
        """Name a game's two packages. What each must hold is in docs/adding.md."""
        self._rules_packages[name], self.view_packages[name] = rules, view

    def load(self, name: str, what: Literal["box", "course", "view"]) -> Any:
        """`BOX` from the module `box`, and so on."""
        packages = self.view_packages if what == "view" else self._rules_packages
        return resolve_name(f"{packages[name]}.{what}:{what.upper()}")

    def reduce(self, box: Box[Any]) -> Any:
        """For pickle: a worker imports a registered game, and is not sent a copy."""
        ours = self.get(box.name)
        if ours is box:
            return resolve_name, (f"{self._rules_packages[box.name]}.box:BOX",)
        if ours and box.figures.get("own"):
            return Box.with_parts, (ours, box.parts)
        return object.__reduce_ex__(box, 2)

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
