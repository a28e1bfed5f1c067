"""The whole app as a widget, with room below it for the experiments."""

from collections.abc import Collection, Sequence
from os import PathLike
from typing import Any

from ipywidgets import VBox

from rulesengine.core import Box
from rulesengine.core.errors import errors_in
from widgets.components.base import ScreenWidget
from widgets.components.notebook import IN_A_BROWSER
from widgets.components.traits import spoken
from widgets.screens.app import app_session
from widgets.screens.experiments import ExperimentsScreen, PanelState
from widgets.screens.own_games import GameGiven, games_given
from widgets.screens.start.own_parts import with_own_parts
from widgets.ui import assets
from widgets.ui.navigator import Navigator, Route
from widgets.ui.still import LIVE_VIEW


class App(ScreenWidget):
    """The whole app. It opens at the place that its link names, and keeps games in the browser.

    `games` are those that it offers: names, your own `Box`, or the path of a .py file with one.
    `course` is a folder of your own lessons.

    >>> App(lang="es").lang
    'es'
    >>> app = App(games=["zombies"])
    """

    _arguments, _needs = "lang, games, course, layout", assets.EVERYTHING

    def __init__(
        self,
        lang: str | None = None,
        *,
        games: Sequence[GameGiven] | None = None,
        course: str | PathLike[str] | None = None,
        **kwargs: Any,
    ) -> None:
        with errors_in(spoken(lang)):
            offered = games_given(games, course)
        self._whole: Any = None  # what is displayed: the app, and room for the panel
        self._panel: Any = None
        self._panel_state: PanelState | None = None
        self._panel_games: list[Box[Any]] = []
        super().__init__(
            app_session(offered), lang, _reads_link=True, _keeps_progress=True, **kwargs
        )

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """The experiments are stock widgets, which cannot go inside a frame. They go below it."""
        if self._whole is None:
            self._below = VBox(layout={"display": "none"})
            self._whole = VBox([self, self._below], layout={"overflow": "visible"})
            self._whole.add_class("paso-app")
            if not IN_A_BROWSER:
                route = Route(ExperimentsScreen, links=("experiments",))
                self._session.nav.routes["experiments"] = route
        data, metadata = super()._repr_mimebundle_(**kwargs)
        data[LIVE_VIEW] = {**data[LIVE_VIEW], "model_id": self._whole.model_id}
        return data, metadata

    def _games(self, nav: Navigator) -> Collection[str]:
        return nav.games

    def _prepare_panel(self, state: PanelState) -> None:
        from widgets.components.experiments.panel import Experiments

        nav = self._session.nav
        games = [with_own_parts(nav.store, box) for box in nav.games.values()]
        if (
            (old := self._panel) is None
            or state is not self._panel_state
            or games != self._panel_games
        ):
            state.sides = state.sides or [f"game={nav.view.box.name}"]
            self._panel_games = games
            self._panel = Experiments(nav.lang, games=games, _state=state, _changed=self._redraw)
            self._below.children, self._panel_state = [self._panel], state
            if old:
                old.close()

    def _mirror(self) -> None:
        super()._mirror()
        if isinstance(screen := self._session.nav.screen, ExperimentsScreen):
            self._prepare_panel(screen.state)
            self._panel.lang = self._session.nav.lang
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
