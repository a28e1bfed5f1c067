"""A hint: what the careful bot would do in a person's seat, and why."""

from typing import NamedTuple

from rulesengine import Game
from rulesengine.core import Action, Catalog, Choice, Message
from rulesengine.teaching.course import find_course
from rulesengine.teaching.scenario import careful_choice
from widgets.ui import Markup, Words, button, el, icon


class Hint(NamedTuple):
    action: Action
    who: str
    sentences: list[Message]
    text: Catalog

    @classmethod
    def of(cls, game: Game, choice: Choice) -> "Hint":
        course = find_course(game.box)
        action, reason = careful_choice(game, choice)
        advice, habit = course.advice(game.state, choice, action)
        why = Message(reason.key, **reason.args, who=choice.who) if reason else habit
        return cls(action, choice.who, [advice, *filter(None, [why])], course.text)

    def draw(self, words: Words) -> Markup:
        said = Words(self.text, words.langs).all(self.sentences)
        label = el("b", words("hint.from", who=self.who))
        return el("div", label, el("p", said, class_="prose"), class_="hint", data_hint=True)


def hint_button(words: Words) -> Markup:
    return button("hint", icon("hint"), words("hint"), class_="chip ask", aria_keyshortcuts="H")
