"""The tiles and cards, read from tiles.toml, cards.toml and a file for each expansion."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar

from rulesengine.core import Catalog
from rulesengine.core.box import read_toml
from rulesengine.core.text import CORE_TEXT, WORDS
from rulesengine.files.fields import Field
from rulesengine.zombies.cards import Card
from rulesengine.zombies.editing import edited_tiles, tile_data
from rulesengine.zombies.own_cards import LAST_CARD, card_data, edited_cards
from rulesengine.zombies.tiles import CITY, CROSSROADS, DOOR, Design, Pack

LIFE, BULLET, FACE_DOWN = "life", "bullet", "face-down"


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
    made_from: "Components | None" = field(default=None, compare=False, repr=False)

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
                "tiles": {design.name: tile_data(design) for design in self.tiles_of(pack)},
                "cards": {card.name: card_data(card) for card in cards if card.deck == pack},
            }
            for pack in self.packs
        }

    def edited(self, data: Field, text: Catalog) -> "Components":
        """A file stands by itself, so it is always our own pieces that it changes."""
        ours, packs = self.made_from or self, data.table(self.packs)
        text = text.quoting({name: each for name, each in text.figures.items() if name != WORDS})
        tables = {name: packs[name].table(("tiles", "cards")) for name in self.packs}
        tiles, cards, taken = dict(ours.tiles), dict(ours.cards), set[str]()
        for name, pack in self.packs.items():
            tiles |= edited_tiles(pack, ours.tiles_of(name), tables[name]["tiles"], taken, text)
        inside = [name for name, design in tiles.items() if DOOR in design.layout]
        for name in self.packs:
            listed = tables[name]["cards"]
            cards |= edited_cards(name, ours.cards_of(name), listed, inside, taken, text)
        return replace(ours, tiles=tiles, cards=cards, made_from=ours)

    def named(self) -> dict[type, dict[str, Any]]:
        return {Design: self.tiles}

    def tiles_of(self, pack: str) -> list[Design]:
        return [design for design in self.tiles.values() if design.pack.name == pack]

    def cards_of(self, pack: str) -> list[Card]:
        return [card for card in self.cards.values() if card.deck == pack]

    def connection_to(self, zone: str) -> str:
        return next(design.name for design in self.tiles_of(zone) if design.connection)

    def figures(self) -> dict[str, Any]:
        """The numbers that rule texts quote: the base game's `tiles`, `z2tiles`, and so on."""
        kinds = sum(card.copies > 0 for card in self.cards_of(CITY))
        figures: dict[str, Any] = {"kinds": kinds, WORDS: frozenset(self._own_words())}
        for pack in self.packs:
            prefix = "" if pack == CITY else pack
            figures[f"{prefix}tiles"] = sum(design.copies for design in self.tiles_of(pack))
            figures[f"{prefix}cards"] = sum(card.copies for card in self.cards_of(pack))
        return figures | {"pile": figures["tiles"] - 1 - len(CROSSROADS)}

    def _own_words(self) -> Iterator[tuple[tuple[str, str], str]]:
        for card in self.cards.values():
            yield from (((lang, f"name-{card.name}"), name) for lang, name in card.called)
            yield from (((lang, f"name-{card.name}.text"), text) for lang, text in card.text)
        for design in self.tiles.values():
            for lang, name in design.called:
                yield (lang, f"name-{design.name}"), name
                # Quotation marks spare it an article, which in Spanish would need its gender.
                yield (lang, f"name-{design.name}.the"), CORE_TEXT.say(lang, "quoted", text=name)


STANDARD = Components.read(Path(__file__).parent)
