"""Building HTML and SVG. Whatever is not already `Markup` is escaped, so names stay text."""

from collections.abc import Iterable

from markupsafe import Markup, escape

Child = str | int | Iterable[str] | None
Parts = dict[str, Markup]
"""Pieces of a page by name. Only those that changed are sent and redrawn."""


def el(tag: str, /, *children: Child, **attributes: object) -> Markup:
    """An element. `class_` is `class`, `data_rule` is `data-rule`, and None or False omits one."""
    opening = [tag]
    for name, value in attributes.items():
        if name.startswith("aria_") and isinstance(value, bool):
            value = str(value).lower()
        if value is not None and value is not False:
            text = "" if value is True else escape(value)
            opening.append(f'{name.rstrip("_").replace("_", "-")}="{text}"')
    closing = "" if tag == "input" else f"</{tag}>"
    return Markup(f"<{' '.join(opening)}>{joined(*children)}{closing}")


def joined(*children: Child) -> Markup:
    pieces: list[str] = []
    for child in children:
        if isinstance(child, str | int):
            pieces.append(escape(child))
        elif child is not None:
            pieces.extend(map(escape, child))
    return Markup("".join(pieces))


def classes(*always: str, **when: object) -> str:
    return " ".join([*always, *(name for name, applies in when.items() if applies)])


def button(action: str, /, *children: Child, value: object = None, **attributes: object) -> Markup:
    """A button that sends `action` and `value` to the screen."""
    return el(
        "button", *children, type="button", data_action=action, data_value=value, **attributes
    )


def slot(name: str, tag: str = "div", /, **attributes: object) -> Markup:
    """The place in one part where another is shown."""
    return el(tag, data_part=name, **attributes)


def svg(width: int, height: int, /, *children: Child, **attributes: object) -> Markup:
    return el("svg", *children, viewBox=f"0 0 {width} {height}", **attributes)
