"""The whole app as a widget, with room below it for the experiments."""

from typing import Any

from ipywidgets import VBox

from rulesengine.core.settings import Settings
from widgets.components.base import ScreenWidget
from widgets.screens.app import AppScreen


class App(ScreenWidget):
    """The whole app. It opens at the place that its link names, and keeps games in the browser."""

    def __init__(self, lang: str | None = None, **kwargs: Any) -> None:
        self._app = AppScreen()
        self._whole: Any = None  # what is displayed: the app, and room for the panel
        self._panel: Any = None
        super().__init__(self._app, lang, _reads_link=True, **kwargs)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """The experiments are stock widgets, which cannot go inside a frame. They go below it."""
        if self._whole is None:
            self._below = VBox(layout={"display": "none"})
            self._whole = VBox([self, self._below], layout={"overflow": "visible"})
            self._app.offer_experiments(self._prepare_panel)
        return self._whole._repr_mimebundle_(**kwargs) | {"text/plain": repr(self)}, {}

    def _prepare_panel(self, first: Settings) -> None:
        if self._panel is None:
            from widgets.components.experiments.panel import Experiments

            self._panel = Experiments(self.lang, _first=first)
            self._below.children = [self._panel]

    def _mirror(self) -> None:
        super()._mirror()
        if self._app.wants_panel:
            self._panel.lang = self._frame["lang"]  # of two, the first
            self._below.layout.display = None
            self._whole.add_class("paso-with-panel")
        elif self._panel is not None:
            self._panel.stop()  # or it would slow the other screens down
            self._below.layout.display = "none"
            self._whole.remove_class("paso-with-panel")

    def close(self) -> None:
        for part in ("_panel", "_below", "_whole"):
            if widget := getattr(self, part, None):
                widget.close()
        super().close()

    def __repr__(self) -> str:
        words = self._session.page.view.text
        return f"Paso a paso · {words.say(self._text_language, 'tagline')}"
