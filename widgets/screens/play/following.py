"""Following a game at a real table: people enter each roll and draw, and correct what differs."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Self

from markupsafe import Markup

from rulesengine import Game, PasoError
from rulesengine.core.asks import Action, Ask, Chance, Choice, as_action
from rulesengine.core.messages import Refusal
from rulesengine.core.settings import read_number
from widgets.screens.play.choosing import Choosing
from widgets.screens.play.question import Question
from widgets.ui.entering import chance_key, chance_prompt
from widgets.ui.game_view import GameView, Scene, persons_ask
from widgets.ui.icons import icon
from widgets.ui.markup import Child, button, el
from widgets.ui.notices import dialog, dismiss_button
from widgets.ui.rules import rule_chips
from widgets.ui.screen import Handlers, Place
from widgets.ui.words import Words


class Following(Choosing):
    def __init__(
        self, game: Game, view: GameView, ask: Ask | None, moved: Callable[[], None]
    ) -> None:
        super().__init__(game, view, ask, moved)
        assert view.table
        self._table = view.table
        self._given: list[object] = []  # towards an entry that takes several answers
        self._moment = game.cursor, game.entry
        self._correcting = False
        self._stem: Action | None = None  # a correction that still needs its target

    def at(self, ask: Ask | None) -> Self:
        following = super().at(ask)
        following._correcting = self._correcting and not (self._stem or self._game.over)
        if self._given and following._moment == self._moment:  # Back and Next lose nothing
            following._take_up(self._given)
        return following

    def place(self) -> Place:
        return super().place() | {"given": json.dumps(self._given)}

    def return_to(self, place: Place) -> None:
        super().return_to(place)
        with suppress(KeyError, ValueError, TypeError, PasoError):  # another tab has played on
            given = [
                as_action(each) if isinstance(each, list) else each
                for each in json.loads(place["given"])
            ]
            if given and persons_ask(self._game, *given):
                self._take_up(given)

    def _take_up(self, given: list[object]) -> None:
        self._given = given
        if self.ask:
            self._give(given)

    @property
    def aiming(self) -> bool:
        return self._stem is not None

    def handlers(self, stale: bool) -> Handlers:
        anywhere: Handlers = {
            "correct": self._open_corrections,
            "cards": self._open_corrections,  # a player's panel
            "close-corrections": self._close_corrections,
            "fix": self._fix,  # three quick presses of + are three more
        }
        here: Handlers = {"enter": self._enter, "undo": self._undo}
        if self._stem:
            here["touch"] = self._aim
        return super().handlers(stale) | anywhere | ({} if stale else here)

    # Rolls and draws

    def _enter(self, text: str) -> None:
        chance, outcome = self.ask, read_number(text)
        if isinstance(chance, Chance) and outcome in chance.weights:
            if chance.why_not(outcome):
                key = chance_key(chance, self._view.text)
                self._refusal = Refusal(chance.rule, f"{key}.impossible")
            else:
                self._give([*self._given, outcome])

    def _answer(self, question: Question, action: Action) -> None:
        self._give([*self._given, action])

    def _give(self, answers: list[object]) -> None:
        if ask := persons_ask(self._game, *answers):
            self.ask, self._given, self._refusal = ask, answers, None
            self.question = Question(ask) if isinstance(ask, Choice) else None
        else:
            self._make(lambda game: game.answer(*answers))

    def _undo(self, _: str) -> None:
        if self._given:
            self._give(self._given[:-1])
        elif self._game.cursor == len(self._game.entries):
            self._game.undo()

    # Corrections

    @cached_property
    def _corrections(self) -> Choice | None:
        return self._game.corrections

    def _open_corrections(self, _: str) -> None:
        self._correcting, self._stem, self._refusal = not self._game.over, None, None

    def _close_corrections(self, _: str) -> None:
        self._correcting, self._stem, self._refusal = False, None, None

    def _targets(self, stem: Action) -> list[Action]:
        choice = self._corrections
        return [each for each in choice.candidates if each[:-1] == stem] if choice else []

    def _fix(self, text: str) -> None:
        action = tuple(map(read_number, text.split()))
        if self._correcting and (targets := self._targets(action)):
            refusals = [*map(self._why_no_correction, targets)]
            self._stem, self._refusal = (None, refusals[0]) if all(refusals) else (action, None)
        elif self._correcting:
            self._correct(action)

    def _aim(self, piece: str) -> None:
        if self._stem and (target := self._table.target_of(piece)) is not None:
            self._correct((*self._stem, target))

    def _why_no_correction(self, action: Action) -> Refusal | None:
        assert self._corrections
        return self._corrections.why_not(action)

    def _correct(self, action: Action) -> None:
        self._refusal = self._why_no_correction(action)
        if not self._refusal:
            self._make(lambda game: game.correct(action))

    # Drawing

    def scene(self) -> Scene:
        if self._stem is None:
            return super().scene()
        legal = (each for each in self._targets(self._stem) if not self._why_no_correction(each))
        pieces = tuple(self._table.piece_at(action[-1]) for action in legal)
        return replace(Scene.of(self._game, None), on_offer=pieces)

    def prompt(self, scene: Scene, words: Words, hints: bool = True) -> Markup:
        if self._stem and self._corrections:
            cancel = button("correct", words("correct.cancel"), aria_keyshortcuts="Escape")
            return el(
                "div",
                el("p", words(f"aim-{self._stem[0]}"), class_="what prose"),
                el("div", cancel, class_="actions"),
                rule_chips(self._game.box, words, self._corrections.rule),
                class_="prompt",
                data_explanation=True,
                data_rule=self._corrections.rule,
            )
        if isinstance(self.ask, Chance):
            return chance_prompt(scene, self.ask, self._given, self._table, words)
        return super().prompt(scene, words, hints)

    def dialog(self, words: Words) -> Markup | None:
        if self._unconfirmed or self._stem or not (self._correcting and self._corrections):
            return super().dialog(words)
        choice, game = self._corrections, self._game

        def fix(action: Action, *label: Child, **attributes: object) -> Markup:
            refused = action in choice.candidates and choice.why_not(action) is not None
            value = " ".join(map(str, action))
            return button("fix", *label, value=value, aria_disabled=refused or None, **attributes)

        done = game.entry if game.entry and game.entry.rule == choice.rule else None
        undo = button("undo", icon("undo"), words("undo"))
        can_undo = done and game.cursor == len(game.entries)
        news = self._why_not(words, chips=False) or (words.of(done.message) if done else None)
        close = dismiss_button("close-corrections", words("correct.done"))
        return dialog(
            words.plain("correct"),
            el("h2", words.of(choice.prompt)),
            self._table.corrections(game.state, fix, words),
            el(
                "footer",
                el("div", news, role="status", class_="prose"),
                el("div", undo if can_undo else None, close, class_="actions"),
            ),
            data_corrections=True,
        )

    def notice(self, words: Words) -> Markup:
        return Markup() if self._correcting and not self._stem else super().notice(words)
