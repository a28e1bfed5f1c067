"""What the look-up knows of Zombies!!!, its cards and its tiles, and the cards that it lacks."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rulesengine.core import Box, Message
from rulesengine.core.box import read_toml
from rulesengine.core.messages import citing
from rulesengine.core.rules import OWN
from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.material import Material, Thing
from rulesengine.zombies.box import BOX
from rulesengine.zombies.cards import Card
from rulesengine.zombies.components import STANDARD, Components
from rulesengine.zombies.expansions.z3 import MALL
from rulesengine.zombies.rules.stocking import zombies_for
from rulesengine.zombies.small_print import card_sentences
from rulesengine.zombies.tiles import ORIGIN, Design, Tile

_HERE = Path(__file__).parent
_WHAT_IT_HOLDS = frozenset(
    ("how-many", "zombie", "life", "bullet", "counter", "place", "carry", "box", "inside")
)
_WHETHER_IT_IS_HERE = frozenset(("box", "pile", "where", "why", "not", "published", "find"))
_PUBLISHED = read_toml(_HERE / "published.toml")


def _components(box: Box[Any]) -> Iterator[Thing]:
    parts: Components = box.parts
    yield from (_card(card, parts) for card in parts.cards.values())
    yield from map(_tile, parts.tiles.values())
    yield from (_published(name, data) for name, data in _PUBLISHED.items())


def _card(card: Card, parts: Components) -> Thing:
    sentences = card_sentences(card, parts, mall=card.city or card.deck == MALL)
    sentences.append(Message("card-copies", count=card.copies, pack=card.deck))
    rules: dict[str | None, bool] = {
        "zombies.weapons": card.effect == "weapon",
        "zombies.cards-target": card.aim == "rival",
        "zombies.mall": card.city,
        "zombies.cards-play": True,
        "zombies.cards": True,
    }
    id_, title = f"zombies.card.{card.name}", f"name-{card.name}"
    return Thing(id_, OWN if card.is_own else "stand-in", title, tuple(sentences), citing(rules))


def _tile(design: Design) -> Thing:
    stock = {"lives": design.lives, "bullets": design.bullets, "foe": design.foe}
    sentences = (
        Message("tile-gets", zombies=zombies_for(Tile(design, ORIGIN)), **stock),
        Message("tile-copies", count=design.copies, pack=design.pack.name),
    )
    rules = (
        (design.rule, True),
        ("zombies.goal", design.escape),
        ("zombies.zones", design.connection),
        ("zombies.stock-zombies", True),
        ("zombies.stock-counters", design.lives or design.bullets),
        (design.pack.rule, True),
    )
    related = tuple(dict.fromkeys(rule for rule, applies in rules if rule and applies))
    is_ours = design == STANDARD.tiles.get(design.name)
    origin = OWN if not is_ours else "stand-in" if design.stand_in else "box"
    id_, title = f"zombies.tile.{design.name}", f"name-{design.name}"
    return Thing(id_, origin, title, sentences, related, asked_with=_WHAT_IT_HOLDS)


def _published(name: str, data: dict[str, Any]) -> Thing:
    sentences = [Message("published-card", card=f"published-{name}"), Message("published-text")]
    if namesake := STANDARD.cards.get(name):
        sentences.append(Message("published-namesake", pack=namesake.deck))
    listed = ((lang, each) for lang in LANGUAGES for each in data.get(lang, "").split(", "))
    return Thing(
        f"zombies.published.{name}",
        "box",
        f"name-published-{name}",
        tuple(sentences),
        related=("zombies.cards", "zombies.corrections"),
        also_called=tuple((lang, each) for lang, each in listed if each),
        asked_with=_WHETHER_IT_IS_HERE if data.get("everyday") else None,
    )


MATERIAL = Material(BOX, _HERE, _components)
