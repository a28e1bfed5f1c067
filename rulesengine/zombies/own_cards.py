"""The cards of an owner's file: how many there are of ours, and any that the owner adds."""

from dataclasses import replace
from typing import Any

from rulesengine.core import Catalog
from rulesengine.files.fields import Field
from rulesengine.files.wording import read_wording, written
from rulesengine.zombies.cards import SETTLED, Card
from rulesengine.zombies.editing import MOST_COPIES, SMALLEST_PACK, listed, name_in
from rulesengine.zombies.tiles import CITY

LAST_CARD = "sinkhole"
"""Every file of components ends with it, so one that lacks it has been cut off."""

_FIRST_HANDS = 36  # cards, for a table of 12
_LONGEST_TEXT = 300
# Each effect with its aims, the usual one first, and its greatest amount.
_EFFECTS = {
    "weapon": (("self",), 5),
    "speed": (("self",), 9),
    "lives": (("self",), 9),
    "bullets": (("self", "rival"), 9),
    "roll": (("self", "rival"), 5),
    "reroll": (("self", "rival"), 0),
    "stride": (("self", "rival"), 9),
    "push": (("rival",), 9),
    "lose-item": (("rival",), 0),
    "lose-card": (("rival",), 0),
    "add": (("square",), 2),
    "lure": (("square",), 9),
    "remove": (("square",), 0),
    SETTLED: (("self", "rival"), 0),
}
_LASTING = ("weapon", "speed")
_OF_ITEMS = (*_LASTING, "lives", "bullets", SETTLED)
_TAKES_AWAY = ("bullets", "roll", "stride")  # from a rival, so the amount is negative
_KEYS = ("name", "text", "effect", "amount", "aim", "where", "building", "city")


def edited_cards(
    pack: str, ours: list[Card], field: Field, buildings: list[str], taken: set[str], text: Catalog
) -> dict[str, Card]:
    """A card of ours that the file does not list has no copies."""
    cards = {card.name: replace(card, copies=0) for card in ours}
    needed = [name for name in cards if name == LAST_CARD]
    for name, each in listed(field, needed, cards, ("effect", "text"), taken, text).items():
        cards[name] = _card(cards.get(name) or Card(name, pack, 0, SETTLED), each, buildings, text)
    count = sum(card.copies for card in cards.values())
    if count < (least := _FIRST_HANDS if pack == CITY else SMALLEST_PACK):
        raise field.wrong("parts-few-cards", text, count=count, least=least)
    return cards


def _card(card: Card, field: Field, buildings: list[str], text: Catalog) -> Card:
    if not isinstance(field.value, dict):
        return replace(card, copies=field.number(0, MOST_COPIES))
    values = field.table(("copies",), _KEYS)
    copies = values["copies"].number(0, MOST_COPIES)
    if values.keys() <= {"copies", "name"}:
        return replace(card, copies=copies, called=name_in(values))
    if ("effect" in values) == ("text" in values):
        raise field.wrong("parts-effect-or-text", text)
    effect = values["effect"].word(list(_EFFECTS)[:-1]) if "effect" in values else SETTLED
    aims, most = _EFFECTS[effect]
    aim = values["aim"].word(aims) if "aim" in values else aims[0]
    can_be_item = effect in _OF_ITEMS and aim == "self"
    needed = {"amount": most, "building": effect in _LASTING}
    allowed = needed | {"building": can_be_item, "where": "building" not in values}
    for key, may_be_given in allowed.items():
        if key in values and not may_be_given:
            raise values[key].wrong(f"parts-card-without.{key}", text)
        if key not in values and needed.get(key):
            raise field.wrong("file-key-missing", name=key)
    amount = values["amount"].number(1, most) if most else 0
    return Card(
        card.name,
        card.deck,
        copies,
        effect,
        amount=-amount if aim == "rival" and effect in _TAKES_AWAY else amount,
        aim=aim,
        where=values["where"].word(("street", "building")) if "where" in values else None,
        building=values["building"].word(buildings) if "building" in values else None,
        city="city" in values and values["city"].flag(),
        called=name_in(values, card.name),
        text=(*read_wording(values["text"], _LONGEST_TEXT).items(),) if "text" in values else (),
        is_own=True,
    )


def card_data(card: Card) -> int | dict[str, Any]:
    """As a file has it."""
    data: dict[str, Any] = {"name": card.called and written(dict(card.called))}
    if card.is_own:
        data |= {"text": written(dict(card.text))} if card.text else {"effect": card.effect}
        data |= {"amount": abs(card.amount), "aim": card.aim != "self" and card.aim}
        data |= {"where": card.where, "building": card.building, "city": card.city}
    given = {key: value for key, value in data.items() if value}
    return {"copies": card.copies, **given} if given else card.copies
