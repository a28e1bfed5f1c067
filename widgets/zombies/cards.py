"""Cards as people read them, and a seat's hand with what can be done with each card."""

from functools import lru_cache

from markupsafe import Markup

from rulesengine.core.asks import Action
from rulesengine.core.messages import Message
from rulesengine.zombies.components import Card, Components
from rulesengine.zombies.expansions.z3 import MALL
from rulesengine.zombies.rules.effects import EFFECTS, Lasting
from rulesengine.zombies.tiles import CITY
from rulesengine.zombies.town import HAND, SECRET, TABLE, Town
from widgets.art import Scene
from widgets.markup import Child, button, classes, el, joined, svg
from widgets.shapes import icon
from widgets.words import Words
from widgets.zombies.asking.aiming import Aiming, effect_of
from widgets.zombies.emblems import EMBLEMS
from widgets.zombies.pieces import zombie


def family(card: Card) -> str:
    return "item" if card.building else card.aim


@lru_cache(maxsize=128)
def emblem(card: Card) -> Markup:
    drawing = el("path", d=EMBLEMS[card.name])
    return svg(24, 24, drawing, class_=f"icon emblem {family(card)}", aria_hidden=True)


def card_text(card: Card, parts: Components, mall: bool, words: Words) -> Markup:
    sentences = [effect_of(card, parts.reach)]
    if card.where:
        sentences.append(Message(f"where-{card.aim}-{card.where}"))
    if card.where == "street" and parts.packs[card.deck].is_open:
        sentences.append(Message("where-open-ground"))
    elif mall and (note := "city" if card.city else card.where):
        sentences.append(Message(f"in-the-mall.{note}"))
    if card.building:
        sentences.append(
            Message("item-lasting" if _lasts(card) else "item-once", tile=card.building)
        )
    say = words.catalog.say
    return words.each(lambda lang: " ".join(say(lang, each.key, **each.args) for each in sentences))


def _lasts(card: Card) -> bool:
    return isinstance(EFFECTS[card.effect], Lasting)


def face_in(town: Town, name: str, words: Words, *below: Child) -> Markup:
    return face(town.parts.cards[name], town.parts, MALL in town.decks, words, *below)


def face(card: Card, parts: Components, mall: bool, words: Words, *below: Child) -> Markup:
    """With `mall`, it also says what becomes of it there."""
    deck = None if card.deck == CITY else joined(" · ", words.first(f"name-{card.deck}"))
    sort = el("small", words(f"card-{family(card)}"), deck)
    title = el("div", el("h4", words(f"name-{card.name}")), sort)
    return el(
        "article",
        el("header", emblem(card), title),
        el("p", card_text(card, parts, mall, words)),
        *below,
        class_=f"card {family(card)}",
        data_card=card.name,
    )


def hand(scene: Scene, seat: int, words: Words) -> Markup:
    town: Town = scene.state
    aiming = Aiming(scene, scene.choice) if scene.choice else None

    def held(name: str, zone: str) -> Markup:
        if name == SECRET:
            back = {"class_": "card back", "role": "img", "aria_label": words.plain("card-covered")}
            return el("div", icon(zombie(), 36), **back)
        uses = _uses(aiming, town.parts.cards[name], zone, words) if aiming else None
        return face_in(town, name, words, uses)

    return joined(
        el(
            "section",
            el("h3", words(f"zone-{zone}")),
            el(
                "div",
                [held(name, zone) for name in cards],
                class_=classes("deck", covered=SECRET in cards),
            )
            if cards
            else el("p", words(f"zone-{zone}.empty"), class_="small"),
        )
        for zone in (HAND, TABLE)
        for cards in [town.players[seat].cards_in(zone)]
    )


def _uses(aiming: Aiming, card: Card, zone: str, words: Words) -> Markup:
    def offer(start: Action, label: str, style: str | None = None) -> Markup:
        piece, legal = " ".join(("card", *start)), aiming.why_not(start) is None
        return button(
            "touch",
            words(label),
            value=piece,
            class_=style if legal else None,
            aria_disabled=None if legal else True,
            data_choice=piece if legal else None,
        )

    play = ("use" if zone == TABLE else "play", card.name)
    label = "card-use" if zone == TABLE else "card-put" if card.building else "card-play"
    refusal = aiming.why_not(play)
    buttons = (
        el("p", words.of(refusal), class_="small") if refusal else offer(play, label, "primary"),
        offer(("offer", card.name, zone), "card-trade"),
        offer(("discard", card.name, zone), "card-discard"),
    )
    return el("div", buttons, class_="uses")
