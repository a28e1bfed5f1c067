"""The panel that asks which face, token or tile came up on the real table."""

from collections.abc import Sequence

from markupsafe import Markup

from rulesengine.core import Catalog, Chance
from rulesengine.core.asks import Outcome
from widgets.ui.game_view import Scene, TableView
from widgets.ui.markup import button, classes, el
from widgets.ui.rules import prompt_panel
from widgets.ui.shapes import die, framed
from widgets.ui.words import Words

_FEW = 8  # outcomes; more of them are sorted by name


def chance_key(chance: Chance, text: Catalog) -> str:
    """A game may word the question for each rule, or once for every draw."""
    own = "enter-" + chance.rule.partition(".")[2]
    return own if text.has("en", own) else "enter-die" if 1 in chance.weights else "enter-draw"


def die_button(action: str, face: int, words: Words, **attributes: object) -> Markup:
    label = words.plain("die-face", face=face)
    return button(action, framed(die(face), 28), value=face, aria_label=label, **attributes)


def chance_prompt(
    scene: Scene, chance: Chance, given: Sequence[object], table: TableView, words: Words
) -> Markup:
    def look(outcome: Outcome) -> tuple[Markup, str]:
        if isinstance(outcome, int):
            return framed(die(outcome), 28), words.plain("die-face", face=outcome)
        return table.outcome(scene.state, outcome, words)

    def offer(outcome: Outcome) -> Markup:
        if isinstance(outcome, int):
            keys = {"aria_keyshortcuts": outcome, "data_choice": outcome}
            return die_button("enter", outcome, words, **keys)
        picture, name = look(outcome)
        legal = bool(chance.weights[outcome])
        marks = {"aria_disabled": not legal or None, "data_choice": outcome if legal else None}
        # Two quick touches are two of that token, as long as the same draw goes on.
        return button(
            "enter", picture, el("small", name), value=outcome, data_repeats=True, **marks
        )

    outcomes = list(chance.weights)
    if many := len(outcomes) > _FEW:
        outcomes.sort(key=lambda outcome: (not chance.weights[outcome], look(outcome)[1]))
    so_far = [
        el("span", picture, role="img", aria_label=name)
        for picture, name in (look(each) for each in given if isinstance(each, int | str))
    ]
    who = "" if chance.seat is None else scene.state.names[chance.seat]
    question = words(chance_key(chance, words.catalog), who=who, nth=len(so_far) + 1)
    what = el("p", question, class_="what prose")
    entered = el("div", [words("entered"), *so_far] if so_far else None, class_="entered small")
    style = classes("outcomes", faces=1 in outcomes, many=many)
    offers = el("div", map(offer, outcomes), class_=style)
    return prompt_panel(scene.settings.box, chance.rule, words, what, entered, offers)
