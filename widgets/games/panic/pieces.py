"""The small pieces, as SVG drawn around (0, 0). Every colour comes with a shape of its own."""

from functools import cache
from math import cos, pi, sin
from pathlib import Path

from rulesengine.panic.tokens import CLOCK, COLOUR_OF, JOKER, PLAIN, SAW, SPENT
from widgets.ui import Markup, el, joined
from widgets.ui.shapes import CREAM, INK, at, disc, line, read_drawings, tile

STEEL = "#eef3f5"
DARK_SLATE, NIGHT = "#234450", "#171a3d"
PAINT = {"red": "#de4439", "blue": "#2b7de0", "green": "#22995a", "yellow": "#f7c325"}
PIECES = read_drawings(Path(__file__).with_name("pieces.svg"))


def _toothed(teeth: int, *tooth: tuple[float, float]) -> str:
    """A closed path that repeats one tooth, given as (share of its turn, radius) corners."""
    corners = (
        (2 * pi * (n + share) / teeth, radius) for n in range(teeth) for share, radius in tooth
    )
    return "M" + " ".join(f"{r * sin(turn):.1f},{-r * cos(turn):.1f}" for turn, r in corners) + "Z"


@cache
def blade() -> Markup:
    teeth = _toothed(10, (0, 15), (0.15, 10.5))
    return joined(
        el("path", d=teeth, fill=STEEL, stroke=INK, stroke_width=1.2, stroke_linejoin="round"),
        disc(5.5, "#8fa1ab"),
        disc(2.4, INK),
    )


@cache
def gears() -> Markup:
    cog = _toothed(8, (0, 14), (0.3, 14), (0.45, 10), (0.85, 10))
    gear = joined(el("path", d=cog, fill=STEEL, stroke=INK, stroke_width=1.3), disc(4, INK))
    return joined(at(-6, 6, gear), at(10, -10, gear, scale=0.72))


def _sphere(colour: str) -> Markup:
    shine = line("M-15-7A16.5 16.5 0 0 1-7-15", "#fff", 2.4, opacity=0.55)
    return joined(disc(21, PAINT[colour], stroke=CREAM, stroke_width=2), shine, PIECES[colour])


def _joker() -> Markup:
    quarters = (
        el("path", d="M0 0V-21A21 21 0 0 1 21 0Z", fill=paint, transform=f"rotate({90 * turn})")
        for turn, paint in enumerate(PAINT.values())
    )
    sparkle = el("path", d=_toothed(4, (0, 15), (0.5, 5)), fill="#fff", stroke=INK)
    return joined(quarters, disc(21, "none", stroke=CREAM, stroke_width=2), sparkle)


@cache
def token(name: str) -> Markup:
    """A token 44 wide. Good ones are round, and bad ones are square."""
    plain = PLAIN.get(name, name)
    if name in SPENT.values():
        return joined(el("g", token(plain), opacity=0.45), line("M-17 17 17-17", CREAM, 3.5))
    if plain in (SAW, CLOCK):
        ground = tile(40, 40, 8, INK if plain == SAW else "#6b3fa0", stroke=CREAM, stroke_width=2)
        return joined(ground, blade() if plain == SAW else PIECES["clock"])
    if plain != JOKER:
        return _sphere(name)
    if name == JOKER:
        return _joker()
    return joined(_joker(), at(8, 8, _sphere(COLOUR_OF[name]), scale=0.66))
