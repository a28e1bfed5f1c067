"""The Rules screen's further sections: the published rules compared, the tiles and the deck."""

from functools import lru_cache

from markupsafe import Markup

from rulesengine.zombies.components import STANDARD
from rulesengine.zombies.rules.stocking import zombies_for
from rulesengine.zombies.tiles import ORIGIN, Design, Tile
from widgets.markup import Parts, el
from widgets.shapes import icon
from widgets.words import Words
from widgets.zombies.cards import face
from widgets.zombies.geometry import TILE
from widgets.zombies.ground import whole_tile
from widgets.zombies.pieces import bullet, heart, zombie

_DIFFERENCES = ("players", "movement", "tiles", "winning", "fleeing", "cards", "zombies", "healing")


@lru_cache(maxsize=4)
def appendix(words: Words) -> Parts:
    tiles = (_tile(design, words) for design in STANDARD.tiles.values())
    cards = (
        face(card, STANDARD.reach, words, el("small", words("copies", count=card.copies)))
        for card in STANDARD.cards.values()
    )
    return {
        "compare": _comparison(words),
        "gallery": el("div", tiles, class_="gallery"),
        "deck": el("div", cards, class_="deck"),
    }


def _comparison(words: Words) -> Markup:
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


def _tile(design: Design, words: Words) -> Markup:
    zombies, lives, bullets = zombies_for(Tile(design, ORIGIN)), design.lives, design.bullets
    label = words.plain("tile-stock", zombies=zombies, lives=lives, bullets=bullets)
    counts = (
        (icon(zombie(), 32), zombies),
        (icon(heart(), 22), lives),
        (icon(bullet(), 22), bullets),
    )
    stock = (el("span", drawing, count) for drawing, count in counts if count)
    caption = (
        el("b", words(f"name-{design.name}")),
        el("span", stock, class_="stock", role="img", aria_label=label, title=label),
        el("small", words("copies", count=design.copies)) if design.copies > 1 else None,
        el("span", words("origin-stand-in"), class_="origin stand-in") if design.stand_in else None,
    )
    drawing = whole_tile(design, 0, words.first(f"name-{design.name}"))
    return el("figure", icon(drawing, TILE), el("figcaption", *caption))
