"""A hint: what the careful bot would do in a person's seat, and why."""

from rulesengine.teaching.advice import Hint
from widgets.ui import Markup, Words, button, el, icon


def hint_panel(hint: Hint, words: Words) -> Markup:
    said = Words(hint.text, words.langs).all(hint.sentences)
    label = el("b", words("hint.from", who=hint.who))
    return el("div", label, el("p", said, class_="prose"), class_="hint", data_hint=True)


def hint_button(words: Words) -> Markup:
    return button("hint", icon("hint"), words("hint"), class_="chip ask", aria_keyshortcuts="H")
