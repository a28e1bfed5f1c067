"""Helpers for stock ipywidgets."""

from collections.abc import Callable, Iterable
from typing import Any

from ipywidgets import Box, Widget

Callback = Callable[..., None]
Guard = Callable[[Callable[[], None]], Callback]
"""Makes a handler of some work, and sees that a failure is shown."""

_being_set: set[Widget] = set()


def box(look: str, *children: Widget) -> Box:
    """A box that `panel.css` lays out."""
    return Box(children).add_class(f"paso-{look}")


def show(widget: Widget, visible: bool) -> None:
    widget.layout.display = None if visible else "none"


def set_tooltip(control: Widget, text: str) -> None:
    """ipywidgets 7 has another name for a tooltip."""
    control.set_trait("tooltip" if control.has_trait("tooltip") else "description_tooltip", text)


def on_choice(control: Widget, handler: Callback) -> None:
    """Call it when the value changes, unless that is `offer`'s doing."""

    def changed(change: object) -> None:
        if control not in _being_set:
            handler()

    control.observe(changed, "value")


def offer(control: Widget, options: Iterable[tuple[str, Any]], value: Any) -> None:
    """New options select the first of them for a moment, which is nobody's choice."""
    _being_set.add(control)
    try:
        with control.hold_sync():
            control.options = list(options)
            control.value = value
    finally:
        _being_set.remove(control)


def dispose(*widgets: Widget) -> None:
    """Close widgets with all that they hold, which ipywidgets would keep for ever."""
    for widget in widgets:
        dispose(*getattr(widget, "children", ()))
        for each in filter(None, (widget, widget.layout, getattr(widget, "style", None))):
            each.close()
