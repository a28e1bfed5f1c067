"""The games that can be asked for by name. Each is imported when it is first needed."""

import copyreg
from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from typing import Any, Literal

from rulesengine.core.box import Box
from rulesengine.core.errors import one_of


class Registry(Mapping[str, Box[Any]]):
    def __init__(self) -> None:
        self._addresses: dict[str, dict[str, str]] = {}
        self.view_packages: dict[str, str] = {}

    def register(self, name: str, *, rules: str, view: str) -> None:
        """Name a game's two packages. What each must hold is in docs/adding.md."""
        self.view_packages[name] = view
        self._addresses[name] = {
            "box": f"{rules}.box:BOX",
            "course": f"{rules}.course:COURSE",
            "view": f"{view}.view:VIEW",
        }

    def load(self, name: str, what: Literal["box", "course", "view"]) -> Any:
        return resolve_name(self._addresses[name][what])

    def reduce(self, box: Box[Any]) -> Any:
        """For pickle: a worker imports a registered game, and is not sent a copy."""
        ours = self.get(box.name)
        if ours is box:
            return resolve_name, (self._addresses[box.name]["box"],)
        if ours and box.figures.get("own"):
            return Box.with_parts, (ours, box.parts)
        return object.__reduce_ex__(box, 2)

    def __getitem__(self, name: str) -> Box[Any]:
        box: Box[Any] = self.load(name, "box")
        return box

    def __contains__(self, name: object) -> bool:
        return name in self._addresses

    def __iter__(self) -> Iterator[str]:
        return iter(self._addresses)

    def __len__(self) -> int:
        return len(self._addresses)


REGISTRY = Registry()
copyreg.pickle(Box, REGISTRY.reduce)


def find_box(game: object) -> Box[Any]:
    return game if isinstance(game, Box) else REGISTRY[one_of(game, REGISTRY, "error-game")]
