"""A game in progress: on a page already, or still only in the browser's journal."""

from collections.abc import Callable

from rulesengine import Game, PasoError
from widgets.screens.play.screen import PlayScreen
from widgets.ui.store import Journal


class Underway:
    def __init__(self, journal: Journal, slot: str, page_for: Callable[[Game], PlayScreen]) -> None:
        self._journal, self._slot, self._page_for = journal, slot, page_for
        self.page: PlayScreen | None = None

    @property
    def exists(self) -> bool:
        return self.page is not None or self._journal.has(self._slot)

    @property
    def would_be_lost(self) -> bool:
        """Whether to ask before another game takes its place."""
        return bool(self.page.game.cursor and not self.page.game.over) if self.page else self.exists

    @property
    def is_being_played(self) -> bool:
        """Whether it has people's moves to lose, and not only a seed's."""
        try:
            return self.exists and bool(self.resume().game.settings.people) and self.would_be_lost
        except PasoError:
            return False  # the browser's copy stays where it is

    def resume(self) -> PlayScreen:
        self.page = self.page or self._page_for(self._journal.resume(self._slot))
        return self.page

    def begin(self, game: Game) -> PlayScreen:
        self.page = self._page_for(game)
        self._journal.keep(self._slot, game)
        return self.page
