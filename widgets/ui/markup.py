"""Building HTML and SVG. Whatever is not already `Markup` is escaped, so names stay text."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup, escape

Child = str | int | Iterable[str] | None
Regions = dict[str, Markup]
"""Pieces of a page by name. Only those that changed are sent and redrawn."""


def el(tag: str, /, *children: Child, **attributes: object) -> Markup:
    """An element. `class_` is `class`, `data_rule` is `data-rule`, and None or False omits one."""
    opening = "".join([_attribute(name, value) for name, value in attributes.items()])
    closing = "" if tag == "input" else f"</{tag}>"
    return Markup(f"<{tag}{opening}>{_content(children)}{closing}")


def joined(*children: Child) -> Markup:
    return Markup(_content(children))


@lru_cache(maxsize=1024, typed=True)
def _attribute(name: str, value: object) -> str:
    if name.startswith("aria_") and isinstance(value, bool):
        value = str(value).lower()
    if value is None or value is False:
        return ""
    return f' {name.rstrip("_").replace("_", "-")}="{"" if value is True else escape(value)}"'


def _content(children: Iterable[Child]) -> str:
    pieces: list[str] = []
    for child in children:
        if isinstance(child, Markup):
            pieces.append(child)
        elif isinstance(child, str | int):
            pieces.append(escape(child))
        elif child is not None:
            pieces.append(_content(child))
    return "".join(pieces)


def classes(*always: str, **when: object) -> str:
    return " ".join([*always, *(name for name, applies in when.items() if applies)])


def button(
    action: str,
    /,
    *children: Child,
    value: object = None,
    label: object = None,
    **attributes: object,
) -> Markup:
    """It sends `action` and `value` to the screen. A `label` is its name and its tooltip."""
    if label:
        attributes |= {"aria_label": label, "title": label}
    return el(
        "button", *children, type="button", data_action=action, data_value=value, **attributes
    )


@lru_cache(maxsize=256)
def slot(name: str, tag: str = "div", /, **attributes: object) -> Markup:
    """The place in one region where another is shown."""
    return el(tag, data_part=name, **attributes)


def svg(width: int, height: int, /, *children: Child, **attributes: object) -> Markup:
    return el("svg", *children, viewBox=f"0 0 {width} {height}", **attributes)
