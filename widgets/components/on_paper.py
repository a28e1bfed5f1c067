"""An IPython extension for an export, where every widget has to be read with no script."""

from typing import Any

from ipywidgets import HTML, Box, Button, Output, Widget

from widgets.components.base import ScreenWidget
from widgets.ui import Markup, el, joined


def load_ipython_extension(shell: Any) -> None:
    shell.display_formatter.formatters["text/html"].for_type(Widget, lambda each: str(_html(each)))


def _html(widget: Any) -> Markup:
    """A stock box gives what is in it, and a stock control its label and its value."""
    if isinstance(widget, ScreenWidget):
        return widget._on_paper()
    if not type(widget).__module__.startswith("ipywidgets"):
        return el("pre", repr(widget))
    if isinstance(widget, Box):
        return joined(map(_html, widget.children))
    if isinstance(widget, HTML):
        return Markup(widget.value)
    value = getattr(widget, "label", getattr(widget, "value", None))
    if isinstance(widget, Button | Output) or isinstance(value, bytes | memoryview | None):
        return Markup()
    label = getattr(widget, "description", "").rstrip(": ")
    return el("p", el("b", f"{label}: ") if label else None, str(value))
