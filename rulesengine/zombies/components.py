"""The tiles and cards, read from tiles.toml and cards.toml."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulesengine.zombies.tiles import Design

TOWN_SQUARE, HELIPAD = "town-square", "helipad"
CROSSROADS = ("crossroads", "crossroads", "crossroads", "car-park")
ZOMBIE, LIFE, BULLET, FACE_DOWN = "zombie", "life", "bullet", "face-down"


@dataclass(frozen=True)
class Card:
    name: str
    copies: int
    effect: str
    amount: int = 0
    aim: str = "self"
    where: str | None = None
    building: str | None = None
    city: bool = False


@dataclass(frozen=True)
class Components:
    tiles: dict[str, Design]
    cards: dict[str, Card]
    reach: int  # how far from your pawn a card may be aimed at a square

    @classmethod
    def read(cls, folder: Path) -> "Components":
        tiles, cards = (_read(folder / name) for name in ("tiles.toml", "cards.toml"))
        return cls(
            tiles={name: Design(name, **data) for name, data in tiles["tiles"].items()},
            cards={name: Card(name, **data) for name, data in cards["cards"].items()},
            reach=cards["reach"],
        )

    def figures(self) -> dict[str, int]:
        """The numbers that the rules' texts quote."""
        return {
            "tiles": sum(design.copies for design in self.tiles.values()),
            "cards": sum(card.copies for card in self.cards.values()),
            "kinds": len(self.cards),
            "reach": self.reach,
        }


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8-sig"))


STANDARD = Components.read(Path(__file__).parent)
