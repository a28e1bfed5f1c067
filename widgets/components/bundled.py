"""Displaying a widget under ipywidgets 7, which Colab has, as under 8."""

from typing import Any

from ipywidgets import Widget


class Bundled(Widget):  # type: ignore[misc]
    """It is displayed by its `_repr_mimebundle_`, until it is closed."""

    # IPython would prefer version 7's, which leaves out the picture, the words and the metadata.
    _ipython_display_ = None
    _repr_mimebundle_: Any

    def close(self) -> None:
        super().close()
        self._repr_mimebundle_ = None
