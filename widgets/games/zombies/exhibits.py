"""Each piece, card and tile by itself, for the glossary and the look-up."""

from typing import Any

from rulesengine.core import Box
from rulesengine.teaching.material import TERM
from rulesengine.zombies.components import FACE_DOWN, Components
from widgets.games.zombies.cards import emblem
from widgets.games.zombies.geometry import SQUARE, TILE
from widgets.games.zombies.ground import ground, whole_tile
from widgets.games.zombies.pieces import FIGURES, FOES, counter, pawn
from widgets.ui import Markup, Words, joined
from widgets.ui.shapes import CREAM, GOLD, at, die, framed, tile

# Each with the size of the box that it fills.
_FIGURES = {
    "pawn": (pawn(("A",), 0), 48),
    **{foe: (figure, 44) for foe, figure in FOES.items()},
    "life": (FIGURES["heart"], 26),
    "bullet": (FIGURES["bullet"], 26),
    "counter": (counter(FACE_DOWN), 32),
    "die": (die(6), 38),
    "helicopter": (FIGURES["helicopter"], 72),
    "card": (FIGURES["card-back"], 24),
    "jeep": (at(0, -6, FIGURES["jeep"]), 52),
    "trapdoor": (FIGURES["trapdoor"], 48),
}
_TILES = {
    "tile": "junction",
    "building": "gas-station",
    "connection": "front-gate",
    "town-square": "town-square",
    "helipad": "helipad",
}
_CARDS = {"item": "bandages", "weapon": "big-hammer"}


def exhibit(box: Box[Any], name: str, words: Words) -> Markup | None:
    parts: Components = box.parts
    kind, _, name = name.partition(".")
    if kind == "card":
        return emblem(parts.cards[name])
    if kind == "tile":
        return framed(whole_tile(parts.tiles[name], 0, words.first(f"name-{name}")), TILE)
    if kind != TERM:
        return None
    if name in _FIGURES:
        return framed(*_FIGURES[name])
    if name in _TILES:
        return framed(ground(parts.tiles[_TILES[name]], 0), TILE)
    if name in _CARDS:
        return emblem(parts.cards[_CARDS[name]])
    if name == "square":
        lit = tile(SQUARE, SQUARE, 4, GOLD, stroke=CREAM, stroke_width=3)
        return framed(joined(ground(parts.tiles["car-park"], 0), lit), TILE)
    return None
