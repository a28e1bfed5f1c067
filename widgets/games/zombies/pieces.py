"""The figures and counters, as SVG drawn around (0, 0) to fit one square."""

from functools import cache, lru_cache
from pathlib import Path

from rulesengine.zombies.components import BULLET, LIFE
from widgets.ui import Markup, el, joined
from widgets.ui.shapes import CREAM, INK, at, disc, read_drawings

WOOD, MINT = "#8a5a34", "#8ff0e2"
# A pawn's colour, and that of the letter that tells it apart.
_PAWNS = (
    ("#d92f2f", "#fff"),
    ("#1f6fe0", "#fff"),
    ("#ffd21f", INK),
    ("#ff8f2e", INK),
    ("#ff9ed2", INK),
    ("#38dbe8", INK),
    ("#ffffff", INK),
    ("#9b2fd1", "#fff"),
    ("#14181c", "#fff"),
    ("#7a4a21", "#fff"),
    ("#0b7a6b", "#fff"),
    ("#b9c4ff", INK),
)

FIGURES = read_drawings(Path(__file__).with_name("pieces.svg"))
FOES = {foe: FIGURES[foe] for foe in ("zombie", "infected", "dog")}
ESCAPES = {"helicopter": FIGURES["helicopter"], "trapdoor": FIGURES["open-trapdoor"]}


def _initials(names: tuple[str, ...]) -> list[str]:
    """Each name's first letter, with another of its letters if that is taken."""
    marks: list[str] = []
    for seat, name in enumerate(names):
        first = name[0].upper()
        wanted = (first, *(first + letter for letter in name[1:] if letter.isalnum()))
        marks.append(next((mark for mark in wanted if mark not in marks), f"#{seat + 1}"))
    return marks


@lru_cache(maxsize=64)
def pawn(names: tuple[str, ...], seat: int, driving: bool = False) -> Markup:
    if driving:
        return joined(at(-4, -5, pawn(names, seat), scale=0.8), FIGURES["jeep"])
    mark = _initials(names)[seat]
    paint, ink = _PAWNS[seat]
    shape = "M-11 16Q-11 8-5 4.5A11.5 11.5 0 1 1 5 4.5Q11 8 11 16Z"
    return joined(
        el("path", d=shape, fill=INK, stroke="#fff", stroke_width=5, stroke_linejoin="round"),
        el("path", d=shape, fill=paint, stroke=INK, stroke_width=1.6, stroke_linejoin="round"),
        label(mark, 15 if len(mark) == 1 else 11, ink, y=-5.6),
    )


def label(text: str | int, size: float, fill: str, x: float = 0, y: float = 0) -> Markup:
    """Bold text, centred on a point."""
    style = {"font_size": size, "font_weight": 700, "text_anchor": "middle"}
    return el("text", text, x=x or None, y=f"{y + size * 0.36:.1f}", fill=fill, **style)


@cache
def counter(kind: str) -> Markup:
    face = {LIFE: FIGURES["heart"], BULLET: FIGURES["bullet"]}.get(kind)
    chip = disc(11, CREAM if face else WOOD, stroke=INK if face else CREAM, stroke_width=1.6)
    return joined(chip, face or label("?", 15, CREAM))


@cache
def fight_badge(zombies: int) -> Markup:
    return joined(FIGURES["burst"], label("!" * zombies, 11, "#fff"))
