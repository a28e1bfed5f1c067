"""The six parts of a game on the screen. `PlayScreen` has them all, and a `PartScreen` one."""

from dataclasses import replace
from functools import cached_property

from rulesengine.core import Choice
from rulesengine.teaching.odds import Odds
from widgets.screens.play import panels
from widgets.screens.play.controls import Controls, controls, following_controls
from widgets.screens.play.odds import odds_panel
from widgets.screens.play.stepping import Stepping
from widgets.ui import Markup, Regions, Words, classes, el
from widgets.ui.game_view import Scene


class Parts:
    """For one frame."""

    def __init__(self, stepping: Stepping, words: Words) -> None:
        self.stepping, self.words = stepping, words
        self.game, self._view, self._choosing = stepping.game, stepping.view, stepping.choosing

    @cached_property
    def scene(self) -> Scene:
        return self._choosing.scene()

    def strip(self, ahead: bool) -> Markup:
        """If `ahead`, it shows the phase of the question, where that is not the entry's."""
        if ahead:
            return panels.phase_strip(self.scene, self.words, self._choosing.ask)
        return panels.phase_strip(Scene.of(self.game, None), self.words)

    def board(self, can_restart: bool = False) -> Regions:
        """With the ending, and with why the last touch was refused."""
        return {
            "ending": panels.ending(self.game, self._view, self.words, can_restart),
            "notice": self._choosing.notice(self.words),
            **self.stepping.board(self.scene, self.words).regions,
        }

    def question(self) -> Markup:
        """What the board asks of a person, if anything."""
        return self._choosing.prompt(self.scene, self.words)

    def explanation(self, brief: bool = False) -> Markup:
        return panels.explanation(self.game, self.words, brief)

    def buttons(self, extras: bool) -> Controls:
        """The `extras`, Cards and Correct, go with a board."""
        game, stepping = self.game, self.stepping
        followed = game.settings.followed
        has_own_turn = game.box.has_turns and game.settings.people and not followed
        return Controls(
            at_start=game.cursor == 0,
            waits=stepping.waits or self._choosing.aiming,
            over=game.over,
            speed=stepping.state.speed if stepping.state.auto else None,
            can_skip=stepping.can_skip if has_own_turn else None,
            has_cards=extras and self._view.hand is not None and not followed,
            has_corrections=extras and game.box.correction is not None,
        )

    def styles(self, now: Controls) -> str:
        """The classes that say how crowded the row of controls is."""
        return classes(
            with_cards=now.has_cards,
            with_turns=now.can_skip is not None,
            on_auto=now.speed,
            rounds_behind=self.game.entries and self.game.entries[-1].round > self.game.state.round,
            followed=self.game.settings.followed,
        )

    def controls(self, now: Controls, can_leave: bool = False) -> Markup:
        if not self.game.settings.followed:
            return controls(now, self.words)
        can_undo = 0 < self.game.cursor == len(self.game.entries)
        return following_controls(now, can_undo, can_leave, self.words)

    def log(self) -> Regions:
        return self.stepping.log.draw(self.words)

    def odds(self) -> Markup:
        if figures := self.figures():
            return odds_panel(figures, self.words)
        return el("div", el("p", self.words("odds-none"), class_="small prose"), class_="odds")

    def figures(self) -> Odds | None:
        """The odds of the next choice, be it a bot's, for what has been picked so far."""
        choice = self.scene.choice or self.game.ask
        if isinstance(choice, Choice) and (odds := self._view.odds.get(choice.prompt.key)):
            return odds(replace(self.scene, choice=choice), choice)
        return None
