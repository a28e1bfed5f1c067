"""The small pieces, as SVG drawn around (0, 0). Every colour comes with a shape of its own."""

from functools import cache
from math import cos, pi, sin

from rulesengine.panic.tokens import CLOCK, COLOUR_OF, JOKER, PLAIN, SAW, SPENT
from widgets.ui import Markup, el, joined
from widgets.ui.shapes import CREAM, GOLD, INK, RED, at, disc, line, tile

STEEL = "#eef3f5"
DARK_SLATE, NIGHT, MINT = "#234450", "#171a3d", "#35b879"
PAINT = {"red": "#de4439", "blue": "#2b7de0", "green": "#22995a", "yellow": "#f7c325"}


def _toothed(teeth: int, *tooth: tuple[float, float]) -> str:
    """A closed path that repeats one tooth, given as (part of its turn, radius) corners."""
    corners = (
        (2 * pi * (n + part) / teeth, radius) for n in range(teeth) for part, radius in tooth
    )
    return "M" + " ".join(f"{r * sin(turn):.1f},{-r * cos(turn):.1f}" for turn, r in corners) + "Z"


def _star(radius: float, fill: str) -> Markup:
    return el("path", d=_toothed(5, (0, radius), (0.5, radius * 0.45)), fill=fill)


@cache
def blade() -> Markup:
    teeth = _toothed(10, (0, 15), (0.15, 10.5))
    return joined(
        el("path", d=teeth, fill=STEEL, stroke=INK, stroke_width=1.2, stroke_linejoin="round"),
        disc(5.5, "#8fa1ab"),
        disc(2.4, INK),
    )


@cache
def badge() -> Markup:
    shield = "M0-19 7-15 16-16V1C16 10 8 16 0 20-8 16-16 10-16 1V-16L-7-15Z"
    return joined(
        el("path", d=shield, fill=GOLD, stroke=INK, stroke_width=1.5), _star(10, "#1d4f9e")
    )


@cache
def gears() -> Markup:
    cog = _toothed(8, (0, 14), (0.3, 14), (0.45, 10), (0.85, 10))
    gear = joined(el("path", d=cog, fill=STEEL, stroke=INK, stroke_width=1.3), disc(4, INK))
    return joined(at(-6, 6, gear), at(10, -10, gear, scale=0.72))


@cache
def moon() -> Markup:
    return el("path", d="M3-10A10 10 0 1 0 10 4 8.5 8.5 0 0 1 3-10Z", fill=GOLD)


@cache
def motor(off: bool) -> Markup:
    housing = tile(40, 30, 7, "#6d8590" if off else "#f09a3e", stroke=INK, stroke_width=1.4)
    fins = line("M-15-7v14M15-7v14", INK, 1.6, opacity=0.5)
    if off:
        token = joined(
            disc(14, MINT, stroke=INK, stroke_width=1.4), line("M-4-5v10M4-5v10", INK, 4)
        )
        return joined(housing, fins, el("g", token, class_="lands"))
    return joined(housing, fins, el("path", d="M3-11-7 2H-1L-3 11 7-2H1Z", fill=INK))


def _colour_mark(colour: str) -> Markup:
    return {
        "red": el("path", d="M0-11 10 7H-10Z", fill="#fff"),
        "blue": disc(7.5, "none", stroke="#fff", stroke_width=4.5),
        "green": tile(16, 16, 2, "#fff"),
        "yellow": _star(12, INK),
    }[colour]


def _sphere(colour: str) -> Markup:
    shine = line("M-15-7A16.5 16.5 0 0 1-7-15", "#fff", 2.4, opacity=0.55)
    return joined(
        disc(21, PAINT[colour], stroke=CREAM, stroke_width=2), shine, _colour_mark(colour)
    )


def _joker() -> Markup:
    quarters = (
        el("path", d="M0 0V-21A21 21 0 0 1 21 0Z", fill=paint, transform=f"rotate({90 * turn})")
        for turn, paint in enumerate(PAINT.values())
    )
    sparkle = el("path", d=_toothed(4, (0, 15), (0.5, 5)), fill="#fff", stroke=INK)
    return joined(quarters, disc(21, "none", stroke=CREAM, stroke_width=2), sparkle)


def _clock() -> Markup:
    return joined(disc(14, "#fff"), line("M0-9V0L6 4", INK, 2.6), disc(2, RED))


@cache
def token(name: str) -> Markup:
    """A token 44 wide. Good ones are round, and bad ones are square."""
    plain = PLAIN.get(name, name)
    if name in SPENT.values():
        return joined(el("g", token(plain), opacity=0.45), line("M-17 17 17-17", CREAM, 3.5))
    if plain in (SAW, CLOCK):
        ground = tile(40, 40, 8, INK if plain == SAW else "#6b3fa0", stroke=CREAM, stroke_width=2)
        return joined(ground, blade() if plain == SAW else _clock())
    if plain != JOKER:
        return _sphere(name)
    if name == JOKER:
        return _joker()
    return joined(_joker(), at(8, 8, _sphere(COLOUR_OF[name]), scale=0.66))


@cache
def pile(face_down: bool) -> Markup:
    fill = "#7d5a3c" if face_down else "#8fa1ab"
    heap = (
        disc(13, fill, x, y, stroke=CREAM, stroke_width=1.5) for x, y in ((-8, 5), (8, 6), (0, -5))
    )
    mark = "M-4-8a4 4 0 1 1 4 4v1M0 1.5h0" if face_down else "M-4-9 4-1M4-9-4-1"
    return joined(heap, line(mark, CREAM if face_down else INK, 2.4))
