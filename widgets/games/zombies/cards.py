"""Cards as people read them, and a seat's hand with what can be done with each card."""

from functools import lru_cache
from pathlib import Path

from rulesengine.core import Action
from rulesengine.zombies.cards import Card
from rulesengine.zombies.components import Components
from rulesengine.zombies.expansions.z3 import MALL
from rulesengine.zombies.small_print import card_sentences
from rulesengine.zombies.tiles import CITY
from rulesengine.zombies.town import HAND, SECRET, TABLE, Town
from widgets.games.zombies.asking.aiming import Aiming
from widgets.games.zombies.pieces import FIGURES
from widgets.ui import Child, Markup, Words, button, classes, el, joined, svg
from widgets.ui.game_view import Scene
from widgets.ui.shapes import framed, read_drawings

EMBLEMS = read_drawings(Path(__file__).with_name("emblems.svg"))


def family(card: Card) -> str:
    return "item" if card.building else card.aim


@lru_cache(maxsize=128)
def emblem(card: Card) -> Markup:
    drawing = EMBLEMS["own" if card.is_own else card.name]
    return svg(24, 24, drawing, class_=f"icon emblem {family(card)}", aria_hidden=True)


def face_in(town: Town, name: str, words: Words, *below: Child) -> Markup:
    return face(town.parts.cards[name], town.parts, MALL in town.decks, words, *below)


def face(card: Card, parts: Components, mall: bool, words: Words, *below: Child) -> Markup:
    deck = None if card.deck == CITY else joined(" · ", words.first(f"name-{card.deck}"))
    sort = el("small", words(f"card-{family(card)}"), deck)
    title = el("div", el("h4", words(f"name-{card.name}")), sort)
    return el(
        "article",
        el("header", emblem(card), title),
        el("p", words.all(card_sentences(card, parts, mall))),
        *below,
        class_=f"card {family(card)}",
        data_card=card.name,
    )


def hand(scene: Scene[Town], seat: int, words: Words) -> Markup:
    town = scene.state
    aiming = Aiming(scene, scene.choice) if scene.choice else None

    def held(name: str, zone: str) -> Markup:
        if name == SECRET:
            back = {"class_": "card back", "role": "img", "aria_label": words.plain("card-covered")}
            return el("div", framed(FIGURES["zombie"], 36), **back)
        uses = _uses(aiming, town.parts.cards[name], zone, words) if aiming else None
        return face_in(town, name, words, uses)

    def section(zone: str) -> Markup:
        if cards := town.players[seat].cards_in(zone):
            faces = (held(name, zone) for name in cards)
            shown = el("div", faces, class_=classes("deck", covered=SECRET in cards))
        else:
            shown = el("p", words(f"zone-{zone}.empty"), class_="small")
        return el("section", el("h3", words(f"zone-{zone}")), shown)

    return joined(section(HAND), section(TABLE))


def _uses(aiming: Aiming, card: Card, zone: str, words: Words) -> Markup:
    def offer(start: Action, label: str, style: str | None = None) -> Markup:
        piece = " ".join(("card", *start))
        if aiming.why_not(start) is None:
            return button("touch", words(label), value=piece, class_=style, data_choice=piece)
        return button("touch", words(label), value=piece, aria_disabled=True)

    play = ("use" if zone == TABLE else "play", card.name)
    label = "card-use" if zone == TABLE else "card-put" if card.building else "card-play"
    refusal = aiming.why_not(play)
    buttons = (
        el("p", words.of(refusal), class_="small") if refusal else offer(play, label, "primary"),
        offer(("offer", card.name, zone), "card-trade"),
        offer(("discard", card.name, zone), "card-discard"),
    )
    return el("div", buttons, class_="uses")
