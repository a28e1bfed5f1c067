"""Line icons for the controls, 24 wide, in the colour of their text."""

from functools import cache

from markupsafe import Markup

from widgets.ui.markup import el, svg

_PATHS = {
    "start": "M6 5v14M18 5l-8 7 8 7",
    "back": "M15 5l-8 7 8 7",
    "next": "M9 5l8 7-8 7",
    "next-phase": "M5 5l7 7-7 7M13 5l7 7-7 7",
    "end": "M18 5v14M6 5l8 7-8 7",
    "my-turn": "M3 6l6 6-6 6M16 4a3 3 0 1 0 0 6 3 3 0 1 0 0-6M11 20q0-7 5-7t5 7z",
    "cards": "M10 4h10v15H10zM7 6 2.5 7.5 6 20l4-1",
    "zoom-in": "M12 5v14M5 12h14",
    "zoom-out": "M5 12h14",
    "zoom-fit": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "auto": "M8 5v14l11-7z",
    "pause": "M8 5v14M16 5v14",
    "log": "M4 6h16M4 12h16M4 18h10",
    "close": "M6 6l12 12M18 6L6 18",
    "eye": "M2 12q10-14 20 0-10 14-20 0zM12 11a1 1 0 1 0 0 2 1 1 0 1 0 0-2",
    "options": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "book": "M12 7q-4-3-9-2v13q5-1 9 2 4-3 9-2V5q-5-1-9 2v13",
    "hint": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    "learn": "M2 9l10-5 10 5-10 5zM6 12v5q6 4 12 0v-5",
    "practise": "M12 3a9 9 0 1 0 0 18 9 9 0 1 0 0-18M12 8a4 4 0 1 0 0 8 4 4 0 1 0 0-8",
    "right": "M4 13l5 5L20 6",
    "again": "M4 13a8 8 0 1 0 3-7M6 2v5h5",
    "link": "M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3",
    "table": "M3 9h18M6 9 4 20M18 9l2 11M9 9V4h6v5",
    "save": "M12 4v11M7 11l5 5 5-5M5 20h14",
    "open": "M3 19V6h6l2 3h8v2M3 19l3-8h16l-3 8z",
    "bin": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "undo": "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
    "correct": "M4 20l1-5L16 4l4 4L9 19zM14 7l3 3",
    "leave": "M6 6l12 12M18 6L6 18",
    "list": "M9 6h11M9 12h11M9 18h11M4 6h0M4 12h0M4 18h0",
    "odds": "M5 20v-7M12 20V4M19 20V9",
    "languages": "M12 3a9 9 0 1 0 0 18 9 9 0 1 0 0-18M3 12h18M12 3q-7 9 0 18 7-9 0-18",
    "steps": "M3 20h6v-6h6V8h6V4",
}


@cache
def icon(name: str) -> Markup:
    return svg(24, 24, el("path", d=_PATHS[name]), class_="icon", aria_hidden=True)
