"""The Rules screen's further sections: the published rules compared, and every tile and card."""

from functools import lru_cache
from typing import Any

from rulesengine.core import Box
from rulesengine.zombies.components import Components
from rulesengine.zombies.expansions.z3 import MALL
from rulesengine.zombies.rules.stocking import zombies_for
from rulesengine.zombies.tiles import CITY, ORIGIN, Design, Tile
from widgets.games.zombies.cards import face
from widgets.games.zombies.geometry import TILE
from widgets.games.zombies.ground import whole_tile
from widgets.games.zombies.pieces import FIGURES, FOES
from widgets.ui import Markup, Regions, Words, el, joined
from widgets.ui.shapes import framed

_DIFFERENCES = ("players", "movement", "tiles", "winning", "fleeing", "cards", "zombies", "healing")


@lru_cache(maxsize=4)
def appendix(box: Box[Any], words: Words) -> Regions:
    parts: Components = box.parts
    expansions = {
        pack: joined(
            el("h3", words("its-tiles")),
            _gallery(parts, pack, words),
            el("h3", words("its-cards")),
            _deck(parts, pack, words),
        )
        for pack in parts.packs
        if pack != CITY
    }
    base_game = {"gallery": _gallery(parts, CITY, words), "deck": _deck(parts, CITY, words)}
    return {**expansions, "compare": comparison(words), **base_game}


def _gallery(parts: Components, pack: str, words: Words) -> Markup:
    return el("div", (_tile(design, words) for design in parts.tiles_of(pack)), class_="gallery")


def _deck(parts: Components, pack: str, words: Words) -> Markup:
    faces = (
        face(card, parts, card.city or pack == MALL, words, el("small", copies))
        for card in parts.cards_of(pack)
        for copies in [words("copies", count=card.copies)]
    )
    return el("div", faces, class_="deck")


def comparison(words: Words) -> Markup:
    sides = ("published", "here")
    head = el("tr", el("td"), (el("th", words(f"compare.{side}"), scope="col") for side in sides))
    rows = (
        el(
            "tr",
            el("th", words(f"compare-{topic}"), scope="row"),
            (el("td", words(f"compare-{topic}.{side}")) for side in sides),
        )
        for topic in _DIFFERENCES
    )
    return el("table", el("thead", head), el("tbody", rows), class_="compare")


def stock(design: Design, words: Words, tooltip: bool = False) -> Markup:
    """What a tile is stocked with, as pictures and numbers."""
    zombies = zombies_for(Tile(design, ORIGIN))
    counts = {"zombies": zombies, "lives": design.lives, "bullets": design.bullets}
    label, icons = words.plain("tile-stock", **counts), stock_icons(design.foe)
    shown = (el("span", icons[name], count) for name, count in counts.items() if count)
    return el("span", shown, class_="stock", role="img", aria_label=label, title=tooltip and label)


def stock_icons(foe: str) -> dict[str, Markup]:
    zombie = framed(FOES[foe], 36)
    return {
        "zombies": zombie,
        "lives": framed(FIGURES["heart"], 22),
        "bullets": framed(FIGURES["bullet"], 22),
    }


def _tile(design: Design, words: Words) -> Markup:
    caption = (
        el("b", words(f"name-{design.name}")),
        stock(design, words, tooltip=True),
        el("small", words("copies", count=design.copies)) if design.copies != 1 else None,
        el("span", words("our-layout"), class_="origin stand-in") if design.stand_in else None,
    )
    drawing = whole_tile(design, 0, words.first(f"name-{design.name}"))
    return el("figure", framed(drawing, TILE), el("figcaption", *caption))
