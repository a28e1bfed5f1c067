"""The Cards control: a dialog with each seat's cards, from which a person acts at any time."""

from rulesengine.core.state import OPEN, Viewer
from widgets.screens.play.question import reveal_button
from widgets.ui import Markup, Words, button, el
from widgets.ui.game_view import GameView, Scene
from widgets.ui.notices import dialog, dismiss_button


def hand_dialog(
    view: GameView, scene: Scene, seat: int, viewer: Viewer, notice: Markup, words: Words
) -> Markup:
    names = scene.settings.names
    seats = (button("cards", name, value=n, aria_pressed=n == seat) for n, name in enumerate(names))
    assert view.hand
    return dialog(
        words.plain("cards"),
        el("h2", words("cards.of", who=names[seat])),
        el("div", seats, class_="switch", role="group", aria_label=words.plain("cards.whose")),
        _advice(scene, seat, viewer, words),
        el("div", view.hand(scene, seat, words), class_="holdings"),
        notice,
        el("div", dismiss_button("close-cards", words("close")), class_="actions"),
        data_hand=seat,
    )


def _advice(scene: Scene, seat: int, viewer: Viewer, words: Words) -> Markup:
    who = scene.settings.names[seat]
    if seat not in scene.settings.people:
        key = "cards.watching" if viewer == OPEN else "cards.bot"
    elif viewer == seat:
        key = "cards.any-time" if scene.choice else "cards.over"
    else:
        about = el("p", words("reveal.about", who=who), class_="small prose")
        return el("div", about, reveal_button(who, words), class_="advice")
    return el("p", words(key, who=who), class_="small prose")
