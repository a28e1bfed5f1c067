"""Following a game at a real table: people enter each roll and draw, and correct what differs."""

from contextlib import suppress
from dataclasses import replace

from rulesengine.core import Action, Ask, Chance, Choice, Entry, PasoError, Refusal
from rulesengine.core.settings import read_number
from widgets.screens.play.choosing import Choosing
from widgets.screens.play.moves import Move, Touched
from widgets.ui import Child, Markup, Words, action, button, el, icon
from widgets.ui.entering import chance_key, chance_prompt
from widgets.ui.game_view import Scene, persons_ask
from widgets.ui.notices import dialog, dismiss_button
from widgets.ui.rules import prompt_panel


class Following(Choosing):
    def arrive(self, upcoming: Ask | None, asking: bool) -> None:
        self.state.correcting &= not (self.now.stem or self.game.over)
        super().arrive(upcoming, asking)

    def _take_up(self, upcoming: Ask | None) -> None:
        """Answers wait for their question through Back, Next and any correction."""
        super()._take_up(upcoming)
        self._given: tuple[object, ...] = ()
        self._corrections = self.game.corrections if self.state.correcting else None
        if self.ask and self.state.given and self.state.given_for in ((), self._question_key()):
            with suppress(PasoError):  # a correction has made one of them impossible
                if ask := persons_ask(self.game, *self.state.given):
                    self.ask, self._given = ask, self.state.given

    def _question_key(self) -> tuple[object, ...]:
        ask, ahead = self._upcoming, len(self.game.entries) - self.game.cursor
        return (ahead, ask.round, ask.phase, ask.rule, ask.seat) if ask else ()

    @property
    def aiming(self) -> bool:
        return bool(self.now.stem)

    # Rolls and draws

    @action("enter", fresh=True)
    def _enter(self, text: str) -> None:
        chance, outcome = self.ask, read_number(text)
        if isinstance(chance, Chance) and outcome in chance.weights:
            if chance.why_not(outcome):
                key = chance_key(chance, self._view.text)
                self.refuse(Refusal(chance.rule, f"{key}.impossible"))
            else:
                self._give((*self._given, outcome))

    def _answer(self, choice: Choice, action: Action) -> None:
        self._give((*self._given, action))

    def _give(self, answers: tuple[object, ...]) -> None:
        if ask := persons_ask(self.game, *answers):
            self.state.given, self.state.given_for = answers, self._question_key()
            self.ask, self._given, self._hint = ask, answers, None
            self.state.now = Touched(self._at)
        else:
            self._try(("answer", *answers))

    def _make(self, move: Move, is_new: bool) -> None:
        if move[0] == "answer" and is_new:
            self.state.given = ()
        super()._make(move, is_new)
        if move[0] == "correct" and self.state.given:
            self.arrive(self._upcoming, asking=True)

    @action("undo", fresh=True)
    def _undo(self) -> None:
        game = self.game
        if self._given and not self.state.correcting:
            self._give(self._given[:-1])
        elif game.cursor == len(game.entries):
            entered = (n for n in range(game.cursor, 0, -1) if game.entries[n - 1].answers)
            game.go(next(entered, game.cursor))  # past what has only been told since
            if game.entry and not self._is_correction(game.entry):
                self.state.given = ()
            game.undo()

    # Corrections

    def _is_correction(self, entry: Entry) -> bool:
        choice = self._corrections or self.game.corrections
        return choice is not None and entry.rule == choice.rule

    @action("correct", "cards")  # "cards" is a player's panel
    def _open_corrections(self) -> None:
        self.now.stem = self.now.refusal = ()
        self._corrections = self.game.corrections
        self.state.correcting = self._corrections is not None

    @action("close-corrections")
    def _close_corrections(self) -> None:
        self.now.stem = self.now.refusal = ()
        self.state.correcting, self._corrections = False, None

    def _targets(self, stem: Action) -> list[Action]:
        choice = self._corrections
        return [each for each in choice.candidates if each[:-1] == stem] if choice else []

    @action("fix")  # not fresh: three quick presses of + are three more
    def _fix(self, text: str) -> None:
        action = tuple(map(read_number, text.split()))
        if targets := self._targets(action):
            refusals = [*map(self._why_no_correction, targets)]
            self.now.stem = () if all(refusals) else action
            self.refuse(None if self.now.stem else refusals[0])
        elif self._corrections:
            self._correct(action)

    @action("touch", fresh=True)
    def _touch(self, piece: str) -> None:
        if not self.now.stem:
            super()._touch(piece)
        elif (target := self._view.table.target_of(self.now.stem, piece)) is not None:
            self._correct((*self.now.stem, target))

    def _why_no_correction(self, action: Action) -> Refusal | None:
        assert self._corrections
        return self._corrections.why_not(action)

    def _correct(self, action: Action) -> None:
        self.refuse(self._why_no_correction(action))
        if not self.now.refusal:
            self._try(("correct", action))

    # Drawing

    def scene(self) -> Scene:
        if not self.now.stem:
            seat = self.ask.seat if isinstance(self.ask, Chance) else None
            return replace(super().scene(), entering=seat)
        legal = (each for each in self._targets(self.now.stem) if not self._why_no_correction(each))
        pieces = tuple(map(self._view.table.piece_for, legal))
        return replace(Scene.of(self.game, None), on_offer=pieces)

    def prompt(self, scene: Scene, words: Words, hints: bool = True) -> Markup:
        if self.now.stem and self._corrections:
            cancel = button("correct", words("correct.cancel"), aria_keyshortcuts="Escape")
            what = el("p", words(f"aim-{self.now.stem[0]}"), class_="what prose")
            actions = el("div", cancel, class_="actions")
            return prompt_panel(self.game.box, self._corrections.rule, words, what, actions)
        if isinstance(self.ask, Chance):
            return chance_prompt(scene, self.ask, self._given, self._view.table, words)
        return super().prompt(scene, words, hints)

    def dialog(self, words: Words) -> Markup | None:
        if self.now.stem or not self._corrections:
            return None
        choice, game = self._corrections, self.game

        def fix(action: Action, *label: Child, **attributes: object) -> Markup:
            refused = action in choice.candidates and choice.why_not(action) is not None
            value = " ".join(map(str, action))
            return button("fix", *label, value=value, aria_disabled=refused or None, **attributes)

        done = game.entry if game.entry and self._is_correction(game.entry) else None
        undo = button("undo", icon("undo"), words("undo"))
        can_undo = done and game.cursor == len(game.entries)
        news = self._why_not(words, chips=False) or (words.of(done.message) if done else None)
        close = dismiss_button("close-corrections", words("correct.done"))
        return dialog(
            words.plain("correct"),
            el("h2", words.of(choice.prompt)),
            self._view.table.corrections(game.state, fix, words),
            el(
                "footer",
                el("div", news, role="status", class_="prose"),
                el("div", undo if can_undo else None, close, class_="actions"),
            ),
            data_corrections=True,
        )

    def notice(self, words: Words) -> Markup:
        in_dialog = self.state.correcting and not self.now.stem
        return Markup() if in_dialog else self._why_not(words, chips=True)
