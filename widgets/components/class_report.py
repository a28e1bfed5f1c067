from collections.abc import Collection, Sequence
from copy import copy
from typing import Any

from rulesengine import Game
from rulesengine.core.errors import errors_in, shown
from rulesengine.core.text import BOTH, legible
from rulesengine.game.results import Row
from rulesengine.teaching.report import plain_text, tables
from rulesengine.teaching.report.positions import exercise_against
from rulesengine.teaching.report.reading import Files, ReportError
from rulesengine.teaching.report.totals import Report
from widgets.components.base import ScreenWidget
from widgets.components.traits import spoken
from widgets.screens.notebook import NotebookSession
from widgets.screens.own_games import GameGiven, games_given
from widgets.screens.report.screen import report_navigator
from widgets.screens.report.stored import stored_report
from widgets.ui import Navigator, assets


class ClassReport(ScreenWidget):
    """Who understood what: pupils by rules, and the commonest misreadings, each with a position.

    `files` is a folder of exported progress, a file, a list of either, or contents by name.
    One that is damaged or repeated is named, and the rest are read.

    >>> report = ClassReport("exports", lang="en")  # doctest: +SKIP
    >>> ana = b'''{"kind": "pasoapaso-progress", "format": 1, "lessons": [], "exercises": 1,
    ...     "rules": {"panic.set": {"streak": 0, "due": 3}}}'''
    >>> report = ClassReport({"Ana.json": ana, "Luis.json": b""}, lang="en")
    >>> [(row["pupil"], row["rule"], row["standing"]) for row in report.rows()]
    [('Ana', 'panic.set', 'missed')]
    >>> report.problems()
    [{'file': 'Luis.json', 'cause': 'The file is empty.'}]
    """

    _arguments, _needs = "files, lang, games, layout", assets.PLAY | {"course", "report"}

    def __init__(
        self,
        files: Files,
        lang: str | None = None,
        *,
        games: Sequence[GameGiven] | None = None,
        **kwargs: Any,
    ) -> None:
        with errors_in(spoken(lang)):
            self._class = Report.of(files, games_given(games))
            super().__init__(NotebookSession(report_navigator(self._class)), lang, **kwargs)

    def rows(self) -> list[Row]:
        """A flat dict for each pupil and rule that they have tried, for pandas.

        >>> pandas.DataFrame(report.rows()).groupby("title").misses.sum()  # doctest: +SKIP
        """
        return list(tables.rows(self._class, self._spoken))

    def misreadings(self) -> list[Row]:
        """A flat dict for each that was chosen. The one that most pupils chose is first.

        >>> report.misreadings()[0]["text"]  # doctest: +SKIP
        'Taking two spheres for a set'
        """
        return [tables.misreading_row(each, self._spoken) for each in self._class.misreadings]

    def position(self, misreading: str) -> Game:
        """A game just before that misreading matters. Stepping on shows what the rule does.

        >>> Stepper(report.position(report.misreadings()[0]["id"]))  # doctest: +SKIP
        """
        wanted = misreading.strip().lower() if isinstance(misreading, str) else None
        with errors_in(self._spoken):
            found = (e for e in self._class.misreadings if wanted in (e.id, e.misreading.name))
            if (common := next(found, None)) is None:
                raise ReportError("error-misreading", value=shown(misreading))
            if (exercise := exercise_against(common.course, common.misreading.name)) is None:
                raise ReportError("error-no-position", value=shown(misreading))
        game = copy(exercise.game)
        game.lang = self._spoken
        return game

    def problems(self) -> list[Row]:
        """The `file` and the `cause`, for each that is damaged, repeated or in doubt.

        >>> [each["file"] for each in report.problems()]  # doctest: +SKIP
        ['ana (1).json']
        """
        return tables.problem_rows(self._class, self._spoken)

    @property
    def _spoken(self) -> str:
        return BOTH if len(self._languages) > 1 else self._languages[0]

    def _games(self, nav: Navigator) -> Collection[str]:
        return [game.course.box.name for game in self._class.games]

    def __repr__(self) -> str:
        lines = (line for lang in self._languages for line in plain_text.lines(self._class, lang))
        return legible("\n".join((indent or "") + text for indent, text in lines))

    def _stored(self) -> dict[str, str]:
        return {"text/plain": repr(self), "text/html": stored_report(self._class, self._languages)}
