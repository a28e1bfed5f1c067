"""A row of buttons of which one is on."""

from collections.abc import Iterable

from markupsafe import Markup

from widgets.ui.markup import button, el, joined
from widgets.ui.navigator import Navigator
from widgets.ui.words import Words


def switch(action: str, label: str, positions: Iterable[tuple[str, Markup, bool]]) -> Markup:
    buttons = (button(action, text, value=value, aria_pressed=on) for value, text, on in positions)
    return el("div", buttons, class_="switch", role="group", aria_label=label)


def game_switch(nav: Navigator, words: Words) -> Markup:
    if len(nav.games) == 1:
        return Markup()
    games = []
    for name, box in nav.games.items():
        lang = words.langs[0]
        edition = box.text.say(lang, "title.edition") if box.text.has(lang, "title.edition") else ""
        label = joined(words.each(box.short_title), el("small", edition))
        games.append((name, label, name == nav.view.box.name))
    return el("div", switch("game", words.plain("games"), games), class_="games option")
