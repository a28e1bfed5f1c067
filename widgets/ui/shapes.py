"""What every game's drawing is made of, as SVG drawn around (0, 0).

Each `at` is a transform, which costs the browser time on every frame. What is repeated many
times, such as squares and dice, takes an x and a y instead.
"""

import re
from collections import Counter
from functools import cache, lru_cache, partial
from hashlib import sha256
from pathlib import Path
from xml.etree import ElementTree

from markupsafe import Markup

from widgets.ui.markup import Child, el, joined, svg

INK, CREAM, GOLD, RED = "#1c2b33", "#fbf3e0", "#ffc933", "#d9382f"
SLATE, BOARD = "#2f5866", "#193540"
_ROUNDED = {"stroke_linecap": "round", "stroke_linejoin": "round"}
_SVG = "http://www.w3.org/2000/svg"
_NOT_XML = re.compile("[\ufffe\uffff]")
_SHAPES = re.compile(r"(?:<(?:path|rect|circle) [^>]*></\w+>)+")

_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


def read_drawings(file: Path) -> dict[str, Markup]:
    """The fixed drawings in an SVG file: what is inside each group that has an id."""

    def markup(node: ElementTree.Element) -> Markup:
        tag, text = node.tag.removeprefix(f"{{{_SVG}}}"), (node.text or "").strip()
        return el(tag, text, map(markup, node), **node.attrib)

    groups = ElementTree.parse(file).iterfind("*[@id]")
    return {group.attrib["id"]: joined(map(markup, group)) for group in groups}


def at(x: float, y: float, /, *children: Child, scale: float = 1, **attributes: object) -> Markup:
    scaled = "" if scale == 1 else f" scale({scale:g})"
    return el("g", *children, transform=f"translate({x:g} {y:g}){scaled}", **attributes)


def disc(radius: float, fill: str, x: float = 0, y: float = 0, **attributes: object) -> Markup:
    return el("circle", cx=x or None, cy=y or None, r=radius, fill=fill, **attributes)


def tile(
    width: float,
    height: float,
    round_: float,
    fill: str,
    x: float = 0,
    y: float = 0,
    **more: object,
) -> Markup:
    corner = {"x": f"{x - width / 2:g}", "y": f"{y - height / 2:g}"}
    return el("rect", **corner, width=width, height=height, rx=round_, fill=fill, **more)


def line(path: str, colour: str, width: float, **attributes: object) -> Markup:
    stroke = {"stroke": colour, "stroke_width": width, **_ROUNDED}
    return el("path", d=path, fill="none", **stroke, **attributes)


@lru_cache(maxsize=64)
def framed(drawing: Markup, size: int = 48) -> Markup:
    """A piece by itself, to stand among HTML."""
    return svg(size, size, at(size / 2, size / 2, drawing), aria_hidden=True)


@cache
def die(face: int | None, x: float = 0, y: float = 0, size: int = 24) -> Markup:
    """With no face, it is a die that has yet to be rolled."""
    outline = partial(tile, size, size, size / 5, x=x, y=y, stroke_width=size / 20)
    if face is None:
        return outline("none", stroke=CREAM, stroke_dasharray="4 3")
    pips = "".join(f"M{x + size / 4 * dx:g} {y + size / 4 * dy:g}h0" for dx, dy in _PIPS[face])
    return joined(outline("#fff", stroke=INK), line(pips, INK, size / 5))


def shown_die(face: int, **attributes: object) -> Markup:
    """A die among HTML. A screen reader says its face, unless it is given another label."""
    named: dict[str, object] = {"role": "img", "aria_label": face}
    return el("span", framed(die(face), 28), **named | attributes)


def still(
    width: float, height: float, ground: str, /, *drawing: Child, corner: int = 18, **more: object
) -> Markup:
    """A picture that needs no page around it."""
    size = {"width": f"{width:g}", "height": f"{height:g}"}
    backdrop = el("rect", **size, rx=corner, fill=ground, class_="backdrop")
    view = f"0 0 {width:g} {height:g}"
    content = _without_repeats(joined(backdrop, *drawing))
    content = Markup(_NOT_XML.sub("\ufffd", content))  # an old save may have such a name
    return el("svg", content, xmlns=_SVG, viewBox=view, font_family="sans-serif", **more)


def _without_repeats(drawing: Markup) -> Markup:
    """Each zombie, saw or token is drawn once and then reused, which halves a stored notebook."""
    repeated = (run for run, count in Counter(_SHAPES.findall(drawing)).items() if count > 1)
    # By content, since one page may have many pictures.
    ids = {run: "s" + sha256(run.encode()).hexdigest()[:8] for run in repeated}
    shapes = "".join(f'<g id="{id_}">{run}</g>' for run, id_ in ids.items())
    body = _SHAPES.sub(lambda m: f'<use href="#{ids[m[0]]}"/>' if m[0] in ids else m[0], drawing)
    return Markup(f"<defs>{shapes}</defs>{body}")


def cover_of(*drawing: Child) -> Markup:
    ground = el("rect", width=380, height=340, rx=28, fill=SLATE)
    return svg(380, 340, ground, *drawing, aria_hidden=True)
