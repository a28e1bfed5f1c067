"""A hint: what the careful bot would do in a person's seat, and why."""

from rulesengine.teaching import advice
from widgets.ui import Markup, Words, button, el, icon


class Hint(advice.Hint):
    def draw(self, words: Words) -> Markup:
        said = Words(self.text, words.langs).all(self.sentences)
        label = el("b", words("hint.from", who=self.who))
        return el("div", label, el("p", said, class_="prose"), class_="hint", data_hint=True)


def hint_button(words: Words) -> Markup:
    return button("hint", icon("hint"), words("hint"), class_="chip ask", aria_keyshortcuts="H")
