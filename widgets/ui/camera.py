"""A window onto a map that is larger than the screen. static/camera.js moves it."""

from markupsafe import Markup

from widgets.ui.icons import icon
from widgets.ui.markup import Child, el, slot
from widgets.ui.words import Words


def map_window(words: Words, *overlays: Child) -> Markup:
    """It shows the regions "world" and "viewpoint". It keeps clear of `data-covers`."""
    zoom = (
        el(
            "button",
            icon(f"zoom-{way}"),
            type="button",
            title=words.plain(f"zoom-{way}"),
            aria_label=words.plain(f"zoom-{way}"),
            data_zoom=way,
        )
        for way in ("in", "out", "fit")
    )
    return el(
        "div",
        slot("world", class_="world"),
        slot("viewpoint", hidden=True),
        *overlays,
        el("div", zoom, class_="zoom"),
        class_="map",
        role="application",
        tabindex=0,
        aria_label=words.plain("map"),
    )


def viewpoint(bounds: object, focus: object, detail: object, moment: object, final: bool) -> Markup:
    """Boxes, as "left top right bottom": the whole map, and what to show at a new moment.

    The detail takes the place of a focus that would be too small to touch. Where a touch is
    `final`, one on something too small for a finger only zooms in.
    """
    boxes = {"data_bounds": bounds, "data_focus": focus, "data_detail": detail}
    written = {name: box and str(box) for name, box in boxes.items()}
    return el("i", **written, data_moment=str(moment), data_final=final)
