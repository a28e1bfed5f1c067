"""The tiles and cards, read from tiles.toml, cards.toml and a file for each expansion."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar

from rulesengine.core import Catalog
from rulesengine.core.box import read_toml
from rulesengine.files.fields import Field
from rulesengine.zombies.editing import LAST_CARD, editable, edited_copies, edited_tiles
from rulesengine.zombies.tiles import CITY, CROSSROADS, ZOMBIE, Design, Pack

LIFE, BULLET, FACE_DOWN = "life", "bullet", "face-down"


@dataclass(frozen=True)
class Card:
    name: str
    deck: str
    copies: int
    effect: str
    amount: int = 0
    aim: str = "self"
    where: str | None = None
    building: str | None = None
    foe: str = ZOMBIE
    city: bool = False


@dataclass(frozen=True)
class Foe:
    """A kind of zombie."""

    bite: float = 1  # the lives that a miss costs
    rule: str | None = None


@dataclass(frozen=True)
class Components:
    depth: ClassVar[int] = 2  # of the tables in an owner's file

    packs: dict[str, Pack]
    tiles: dict[str, Design]
    cards: dict[str, Card]
    foes: dict[str, Foe]
    reach: int  # how far from your pawn a card may be aimed at a square

    @classmethod
    def read(cls, folder: Path) -> "Components":
        files = {CITY: read_toml(folder / "tiles.toml") | read_toml(folder / "cards.toml")}
        files |= {path.stem: read_toml(path) for path in sorted(folder.glob("expansions/*.toml"))}
        parts = cls({}, {}, {}, {}, files[CITY]["reach"])
        for name, file in files.items():
            pack = parts.packs[name] = Pack(name, **file["pack"])
            for tile, data in file["tiles"].items():
                parts.tiles[tile] = Design(tile, pack, **{"foe": pack.foe} | data)
            for card, data in file["cards"].items():
                parts.cards[card] = Card(card, name, **data)
            for foe, data in file.get("foes", {}).items():
                parts.foes[foe] = Foe(**data)
        return parts

    def data(self) -> dict[str, Any]:
        cards = sorted(self.cards.values(), key=lambda card: card.name == LAST_CARD)
        return {
            pack: {
                "tiles": {
                    design.name: {key: getattr(design, key) for key in editable(design)}
                    for design in self.tiles_of(pack)
                },
                "cards": {card.name: card.copies for card in cards if card.deck == pack},
            }
            for pack in self.packs
        }

    def edited(self, data: Field, text: Catalog) -> "Components":
        packs, tiles, cards = data.table(self.packs), dict(self.tiles), dict(self.cards)
        for pack in self.packs:
            tables, names = packs[pack].table(("tiles", "cards")), self.cards_of(pack)
            tiles |= edited_tiles(pack, self.tiles_of(pack), tables["tiles"], text)
            copies = edited_copies(pack, [card.name for card in names], tables["cards"], text)
            cards |= {name: replace(cards[name], copies=count) for name, count in copies.items()}
        return replace(self, tiles=tiles, cards=cards)

    def named(self) -> dict[type, dict[str, Any]]:
        return {Design: self.tiles}

    def tiles_of(self, pack: str) -> list[Design]:
        return [design for design in self.tiles.values() if design.pack.name == pack]

    def cards_of(self, pack: str) -> list[Card]:
        return [card for card in self.cards.values() if card.deck == pack]

    def connection_to(self, zone: str) -> str:
        return next(design.name for design in self.tiles_of(zone) if design.connection)

    def figures(self) -> dict[str, int]:
        """The numbers that rule texts quote: the base game's `tiles`, `z2tiles`, and so on."""
        kinds = sum(card.copies > 0 for card in self.cards_of(CITY))
        figures = {"reach": self.reach, "kinds": kinds}
        for pack in self.packs:
            prefix = "" if pack == CITY else pack
            figures[f"{prefix}tiles"] = sum(design.copies for design in self.tiles_of(pack))
            figures[f"{prefix}cards"] = sum(card.copies for card in self.cards_of(pack))
        return figures | {"pile": figures["tiles"] - 1 - len(CROSSROADS)}


STANDARD = Components.read(Path(__file__).parent)
