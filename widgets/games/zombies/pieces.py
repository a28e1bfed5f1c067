"""The figures and counters, as SVG drawn around (0, 0) to fit one square."""

from functools import cache, lru_cache
from typing import Any

from rulesengine.zombies.components import BULLET, LIFE
from widgets.ui import Markup, el, joined
from widgets.ui.shapes import CREAM, GOLD, INK, RED, at, disc, line, tile

SKIN, RAGS, WOOD, MINT = "#9bd66b", "#6b4f9e", "#8a5a34", "#8ff0e2"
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
_HEART = "M0 7C-10 0-8-7-3.5-7-1.5-7 0-5.5 0-4 0-5.5 1.5-7 3.5-7 8-7 10 0 0 7Z"


@cache
def zombie() -> Markup:
    """Arms out, one eye wider than the other, and nothing to frighten a child."""
    outline: dict[str, Any] = {"stroke": INK, "stroke_width": 1.2}
    return joined(
        line("M-12 2-5 7H5L12 2", INK, 5.6),
        line("M-12 2-5 7H5L12 2", SKIN, 3.4),
        el("path", d="M-7 3H7V15L4 13 1 15-2 13-7 15Z", fill=RAGS, **outline),
        tile(17, 16, 5.5, SKIN, y=-4, **outline),
        el("path", d="M-7-6a3.4 3.4 0 1 0 0-.1M1.5-5.5a2.4 2.4 0 1 0 0-.1", fill="#fff"),
        line("M-3-5.6h0M4-5.5h0", INK, 2.4),
        line("M-4 .5 4 0M-2-.8V1.6M2-1V1.4M-2-12l-1-2.5M1-12l1.5-2.5", INK, 1),
    )


@cache
def infected() -> Markup:
    """A scientist in a safety suit, with a glow that comes out in spikes."""
    outline: dict[str, Any] = {"stroke": INK, "stroke_width": 1.2, "stroke_linejoin": "round"}
    glow = "M0-18 4-12 11-15 10-8 17-6 12-1 15 5H-15L-12-1-17-6-10-8-11-15-4-12Z"
    return joined(
        el("path", d=glow, fill="#5ef2d6", **outline),
        el("path", d="M-10 15-7 3A9.5 9.5 0 1 1 7 3L10 15H2L0 10-2 15Z", fill="#f7e04b", **outline),
        tile(13, 8, 4, INK, y=-4),
        line("M-3-4h0M3-4h0", "#5ef2d6", 3),
    )


@cache
def dog() -> Markup:
    """From the side, on four legs."""
    outline: dict[str, Any] = {"stroke": INK, "stroke_width": 1.2, "stroke_linejoin": "round"}
    body = (
        "M-15-8Q-12-7-10-2H2L3-8 2-15 7-11 10-14 11-8 17-6V-1L10 0Q10 5 9 7V14H5L4 8H-5L-6 14H-10"
        "Q-13 6-12 1-16-3-15-8Z"
    )
    return joined(
        el("path", d=body, fill="#cfe3a0", **outline),
        line("M2.5-2 9.5 1", RED, 2.2),
        disc(2.4, "#fff", 8, -6.5),
        line("M8.6-6.5h0M16.5-5h0", INK, 2.2),
        line("M-7 3H0M-5 1.5V4.5M-2 1.5V4.5", INK, 1),
    )


FOES = {"zombie": zombie, "infected": infected, "dog": dog}


@cache
def jeep() -> Markup:
    """From the side, with room for a pawn behind its windscreen."""
    body = "M-18 3H6L9-4H11L9 3H19V12H-18Z"
    return joined(
        el("path", d=body, fill=INK, stroke="#fff", stroke_width=4, stroke_linejoin="round"),
        el("path", d=body, fill="#7f9140", stroke=INK, stroke_width=1.4, stroke_linejoin="round"),
        (disc(4, "#b9c0c4", x, 13, stroke=INK, stroke_width=3.4) for x in (-10, 11)),
        disc(1.6, GOLD, 17, 6),
    )


@cache
def trapdoor() -> Markup:
    return joined(
        tile(36, 36, 4, GOLD),
        tile(28, 28, 2, WOOD, stroke=INK, stroke_width=1.4),
        line("M-7-13V13M0-13V13M7-13V13", INK, 0.8),
        line("M-14-8H-6M-14 8H-6", INK, 3),
        disc(4, "none", 6, stroke=GOLD, stroke_width=2),
    )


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
        return joined(at(-4, -5, pawn(names, seat), scale=0.8), jeep())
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
def heart() -> Markup:
    return el("path", d=_HEART, fill="#f0483e", stroke=CREAM, stroke_width=1)


@cache
def bullet() -> Markup:
    outline: dict[str, Any] = {"stroke": INK, "stroke_width": 1}
    return joined(
        el("path", d="M-3.5-1Q-3.5-6 0-8.5 3.5-6 3.5-1Z", fill="#e58a3a", **outline),
        tile(7, 8.5, 0.5, GOLD, y=3.3, **outline),
    )


@cache
def card_back() -> Markup:
    return joined(tile(12, 16, 2, RAGS, stroke=CREAM, stroke_width=1.2), disc(2.6, SKIN))


@cache
def counter(kind: str) -> Markup:
    face = {LIFE: heart(), BULLET: bullet()}.get(kind)
    chip = disc(11, CREAM if face else WOOD, stroke=INK if face else CREAM, stroke_width=1.6)
    return joined(chip, face or label("?", 15, CREAM))


@cache
def fight_badge(zombies: int) -> Markup:
    burst = "M0-11 3-6 9-8 7-2 12 2 6 4 6 10 1 7-3 11-5 5-11 5-7 0-10-6-4-6Z"
    return joined(
        el("path", d=burst, fill=RED, stroke="#fff", stroke_width=1.4, stroke_linejoin="round"),
        label("!" * zombies, 11, "#fff"),
    )


@cache
def helicopter() -> Markup:
    """From the side, about 60 wide."""
    outline = {"stroke": INK, "stroke_width": 1.4, "stroke_linejoin": "round"}
    body = "M-28-9H-24L-21-4-6-6Q-2-11 8-11 24-10 25 3 25 10 14 10H2Q-4 10-8 2L-26 0Z"
    return joined(
        line("M-2 16H22Q25 16 26 14M4 10V16M16 10V16M7-11V-16", CREAM, 2),
        el("path", d=body, fill="#ff8f2e", **outline),
        el("path", d="M10-8Q21-7 22 2H10Z", fill="#c9f1fa", **outline),
        line("M-15-17H29M-30-13-22-5", CREAM, 2.4),
    )


@cache
def open_trapdoor() -> Markup:
    """Seen from the front, with a light below."""
    outline = {"stroke": INK, "stroke_width": 1.4, "stroke_linejoin": "round"}
    return joined(
        el("path", d="M-13-17H13L12 1H-12Z", fill=WOOD, **outline),
        line("M-6-16V0M0-16V0M6-16V0", INK, 0.8),
        el("path", d="M-12 1H12L19 15H-19Z", fill=GOLD, **outline),
        line("M-4 14V-4M4 14V-4M-4 10H4M-4 5H4M-4 0H4", CREAM, 1.6),
    )


ESCAPES = {"helicopter": helicopter, "trapdoor": open_trapdoor}
