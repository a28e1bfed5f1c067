from typing import Any

from rulesengine.core import REGISTRY
from widgets.components.base import ScreenWidget
from widgets.components.notebook import NOTEBOOK
from widgets.games import view_of
from widgets.screens.language import LanguageScreen
from widgets.screens.notebook import NotebookNavigator
from widgets.ui import action
from widgets.ui.session import Session


class _Spreading(Session):
    @action("lang-")
    def choose_language(self, lang: str) -> None:
        super().choose_language(lang)
        NOTEBOOK.afterwards(self.spread)

    def spread(self) -> None:
        NOTEBOOK.lang = self.lang
        for widget in list(NOTEBOOK.widgets):
            if not isinstance(widget, LanguageSwitch) or widget._session.lang != self.lang:
                widget.lang = self.lang


class LanguageSwitch(ScreenWidget):
    """Sets the language of every widget in the notebook, and of those that are made later.

    >>> from widgets import Rules
    >>> switch, rules = LanguageSwitch(), Rules("panic", lang="en")
    >>> switch.lang = "es"
    >>> rules.lang, Rules("zombies").lang
    ('es', 'es')
    >>> switch.close()  # new widgets go back to the browser's
    """

    def __init__(self, lang: str | None = None, **kwargs: Any) -> None:
        nav = NotebookNavigator(view_of(next(iter(REGISTRY))), header=False)
        nav.push(LanguageScreen(nav, nav.view, None))
        kwargs.setdefault("layout", {"width": "220px"})
        super().__init__(_Spreading(nav), lang, **kwargs)
        if lang is not None:
            self.lang = lang

    def close(self) -> None:
        if self._ready and self.comm is not None:
            NOTEBOOK.lang = None
        super().close()
