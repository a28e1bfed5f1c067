"""What is written on a card."""

from rulesengine.core import Message
from rulesengine.zombies.cards import Card
from rulesengine.zombies.components import Components
from rulesengine.zombies.rules.effects import EFFECTS, Lasting


def effect_of(card: Card, reach: int) -> Message:
    if card.text:
        return Message(f"name-{card.name}.text")
    key = f"effect-{card.aim}-{card.effect}"
    return Message(key, amount=abs(card.amount), reach=reach, foe=card.foe)


def card_sentences(card: Card, parts: Components, mall: bool) -> list[Message]:
    """With `mall`, it also says what becomes of the card there."""
    sentences = [effect_of(card, parts.reach)]
    if card.text:
        sentences.append(Message("effect-settled"))
    if card.where:
        sentences.append(Message(f"where-{card.aim}-{card.where}"))
    if card.where == "street" and parts.packs[card.deck].is_open:
        sentences.append(Message("where-open-ground"))
    elif mall and (note := "city" if card.city else card.where):
        sentences.append(Message(f"in-the-mall.{note}"))
    if card.building:
        lasts = isinstance(EFFECTS[card.effect], Lasting)
        sentences.append(Message("item-lasting" if lasts else "item-once", tile=card.building))
    return sentences
