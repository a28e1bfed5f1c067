"""The Cards control: a dialog with each seat's cards, from which a person acts at any time."""

from markupsafe import Markup

from rulesengine import Game
from rulesengine.core.state import OPEN, Viewer
from widgets.screens.play.question import Question, reveal_button
from widgets.ui.game_view import GameView, Scene
from widgets.ui.markup import button, el
from widgets.ui.notices import dialog, dismiss_button
from widgets.ui.words import Words


class Hands:
    """It lasts from when the dialog opens until it closes or the game moves."""

    def __init__(self, game: Game, view: GameView, seat: int) -> None:
        self._game, self._view = game, view
        self.seat = seat
        self.viewer: Viewer = game.settings.usual_viewer
        self.question: Question | None = None

    def reveal(self) -> None:
        """Its owner asks to see the hand. A bot's is not for a rival to ask for."""
        if self.seat in self._game.settings.people:
            choice = self._game.any_time(self.seat)
            self.viewer, self.question = self.seat, Question(choice) if choice else None

    @property
    def aiming(self) -> bool:
        """Whether a card is on its way to a target, so that the board must be in view."""
        return bool(self.question and self.question.picked)

    def scene(self) -> Scene:
        if self.question is None:
            return Scene.of(self._game, self.viewer)
        return Scene.of(self._game, self.viewer, self.question.choice, self.question.picked)

    def dialog(self, words: Words, notice: Markup) -> Markup:
        names = self._game.settings.names
        seats = (
            button("cards", name, value=seat, aria_pressed=seat == self.seat)
            for seat, name in enumerate(names)
        )
        assert self._view.hand
        return dialog(
            words.plain("cards"),
            el("h2", words("cards.of", who=names[self.seat])),
            el("div", seats, class_="switch", role="group", aria_label=words.plain("cards.whose")),
            self._advice(names[self.seat], words),
            el("div", self._view.hand(self.scene(), self.seat, words), class_="holdings"),
            notice,
            el("div", dismiss_button("close-cards", words("close")), class_="actions"),
            data_hand=self.seat,
        )

    def _advice(self, who: str, words: Words) -> Markup:
        if self.seat not in self._game.settings.people:
            key = "cards.watching" if self.viewer == OPEN else "cards.bot"
        elif self.viewer == self.seat:
            key = "cards.over" if self._game.over else "cards.any-time"
        else:
            about = el("p", words("reveal.about", who=who), class_="small prose")
            return el("div", about, reveal_button(who, words), class_="advice")
        return el("p", words(key, who=who), class_="small prose")
