"""Cards as people read them, and a seat's hand with what can be done with each card."""

from functools import lru_cache

from markupsafe import Markup

from rulesengine.core.asks import Action
from rulesengine.core.messages import Message
from rulesengine.zombies.components import Card
from rulesengine.zombies.rules.effects import EFFECTS, Lasting
from rulesengine.zombies.town import HAND, SECRET, TABLE, Town
from widgets.art import Scene
from widgets.markup import Child, button, classes, el, joined, svg
from widgets.shapes import icon
from widgets.words import Words
from widgets.zombies.asking.aiming import Aiming, effect_of
from widgets.zombies.pieces import zombie

_DRAWINGS = {
    "cactus": "M12 21V3M12 15H9a3 3 0 0 1-3-3V8M12 11h3a3 3 0 0 0 3-3V6M8 21h8",
    "hockey-stick": "M18 3 11 19H3v-2M17 20h4",
    "yo-yo": "M11 9a6 6 0 1 0 0 12 6 6 0 1 0 0-12M11 15h0M17 15V3h3",
    "big-hammer": "M5 4h14v6H5zM12 10v11",
    "extinguisher": "M9 21V11a3 3 0 0 1 6 0v10zM12 8V4h5M12 5Q5 5 5 12",
    "roller-skates": "M5 3h7v6l8 2v4H5zM8 19a1 1 0 1 0 .1 0M17 19a1 1 0 1 0 .1 0",
    "bandages": "M3 15 15 3l6 6L9 21zM10.5 13.5h0M13.5 10.5h0",
    "doctors-bag": "M3 8h18v12H3zM9 8V4h6v4M12 11v6M9 14h6",
    "supply-crate": "M4 4h16v16H4zM4 4l16 16M20 4 4 20",
    "patrol-belt": "M8 9H2v6h6M16 9h6v6h-6M8 7h8v10H8zM12 12h4",
    "steady-hand": "M12 5a7 7 0 1 0 0 14 7 7 0 1 0 0-14M12 2v6M12 16v6M2 12h6M16 12h6",
    "second-try": "M20 13a8 8 0 1 1-3-7M18 2v5h-5",
    "sprint": "M13 2 5 14h6l-1 8 9-12h-6z",
    "hot-chocolate": "M4 10h12v7l-3 3H7l-3-3zM16 12h2a2.5 2.5 0 0 1 0 5h-2M8 3v3M13 3v3",
    "banana-peel": "M12 3v4Q10 17 2 17q6 3 9-3l1 7 1-7q3 6 9 3-8 0-10-10",
    "sneeze": "M9 3v5l-6 7 6 2M13 14l7-3M13 17h8M13 20l6 2",
    "chewing-gum": "M14 3a6 6 0 1 0 0 12 6 6 0 1 0 0-12M10 14q-1 6-7 7h14q-4-2-3-6",
    "torn-pocket": "M5 3h14v11l-4 3-2-3-2 3-2-2-4-1zM5 7h14M12 21h0",
    "gust-of-wind": "M3 8h10a2.5 2.5 0 1 0-2-4M3 12h16a2.5 2.5 0 1 1-2 4M3 16h7a2.5 2.5 0 1 1-2 4",
    "raccoon": "M3 4l6 3h6l6-3v9l-9 8-9-8zM3 10h18M8.5 13h0M15.5 13h0M12 17h0",
    "hiccups": "M4 4h16v12h-9l-4 4v-4H4zM12 7v3M12 13h0",
    "open-drain": "M12 3a9 9 0 1 0 0 18 9 9 0 1 0 0-18M8 9v6M12 8v8M16 9v6",
    "creaky-door": "M5 21V3h14v18M5 3l9 3v16l-9-1M11 13h0",
    "whistle": "M8 9a5.5 5.5 0 1 0 5.5 5.5L22 13V9zM8 14.5h0M4 5l1 1M10 3v2",
    "falling-piano": "M3 10h18v11H3zM8 10v6M12 10v6M16 10v6M7 2v4M12 3v4M17 2v4",
}


def family(card: Card) -> str:
    return "item" if card.building else card.aim


@lru_cache(maxsize=64)
def emblem(card: Card) -> Markup:
    drawing = el("path", d=_DRAWINGS[card.name])
    return svg(24, 24, drawing, class_=f"icon emblem {family(card)}", aria_hidden=True)


def card_text(card: Card, reach: int, words: Words) -> Markup:
    sentences = [effect_of(card, reach)]
    if card.where:
        sentences.append(Message(f"where-{card.aim}-{card.where}"))
    if card.building:
        sentences.append(
            Message("item-lasting" if _lasts(card) else "item-once", tile=card.building)
        )
    say = words.catalog.say
    return words.each(lambda lang: " ".join(say(lang, each.key, **each.args) for each in sentences))


def _lasts(card: Card) -> bool:
    return isinstance(EFFECTS[card.effect], Lasting)


def face(card: Card, reach: int, words: Words, *below: Child) -> Markup:
    title = el(
        "div", el("h4", words(f"name-{card.name}")), el("small", words(f"card-{family(card)}"))
    )
    return el(
        "article",
        el("header", emblem(card), title),
        el("p", card_text(card, reach, words)),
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
        card = town.parts.cards[name]
        uses = _uses(aiming, card, zone, words) if aiming else None
        return face(card, town.parts.reach, words, uses)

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
