"""Drawing in millimetres, for pieces that must fit each other once they are cut out."""

from markupsafe import Markup

from widgets.ui.markup import Child, el
from widgets.ui.shapes import INK, at, die, tile

WIDTH = 186  # of a sheet, as in paper.css
GREY = "#8a9499"
_BLEED = 0.5  # so that a line along the edge keeps its whole width


def plan(width: float, height: float, /, *children: Child, **attributes: object) -> Markup:
    """A drawing that prints at its true size, with (0, 0) at its top left."""
    width, height = width + 2 * _BLEED, height + 2 * _BLEED
    view = f"{-_BLEED} {-_BLEED} {width:g} {height:g}"
    size = {"width": f"{width:g}mm", "height": f"{height:g}mm"}
    return el("svg", *children, viewBox=view, **size, class_="plan", **attributes)


def cut_out(kind: str, width: float, height: float, /, *drawing: Child) -> Markup:
    """A piece around (0, 0), with the dashed line to cut it by."""
    x, y = -width / 2, -height / 2
    # Every side is drawn in the same direction, so that neighbours' dashes coincide.
    sides = f"M{x} {y}h{width}M{x} {-y}h{width}M{x} {y}v{height}M{-x} {y}v{height}"
    return el("g", *drawing, el("path", d=sides, class_="cut", data_piece=kind))


def space(kind: str, width: float, height: float, fill: str = "#fff", edge: float = 0.3) -> Markup:
    """The place, around (0, 0), where a piece of that kind is put."""
    return tile(width, height, 1, fill, stroke=INK, stroke_width=edge, data_space=kind)


def label(
    text: str | int, x: float, y: float, size: float = 3, anchor: str = "middle", **more: object
) -> Markup:
    """Text with a capital, whose middle is at the height `y`."""
    words = str(text)
    place = {"x": f"{x:g}", "y": f"{y + size * 0.36:.2f}", "text_anchor": anchor}
    return el("text", words[:1].upper() + words[1:], **place, font_size=size, **more)


def small_die(face: int, x: float, y: float, size: float) -> Markup:
    return at(x, y, die(face), scale=size / 24, data_face=face)
