"""A trade: one player offers a card, the other offers one back, and the first says yes or no.

Only those two see the cards. Anything may be played in between, so each step checks afresh.
"""

from rulesengine.core import Action, Message, Refusal, Told
from rulesengine.core.asks import only
from rulesengine.zombies.components import BULLET, LIFE
from rulesengine.zombies.town import TABLE, Town, Zombies, base

_RULE, _ALSO = "zombies.cards-trade", ("zombies.card-limits",)
ACCEPT, DECLINE = ("accept",), ("decline",)
_ANSWER_FIRST = Refusal(_RULE, "refuse-trade-first")
_YES_OR_NO = only((ACCEPT, DECLINE), _ANSWER_FIRST)

Offer = tuple[int, str, str]
"""A seat, its card, and the zone that the card is in."""


def why_no_trade(town: Town, seat: int, zone: str, other: int) -> Refusal | None:
    if other == seat or not 0 <= other < len(town.names):
        return Refusal(_RULE, "refuse-trade-alone")
    if not (town.players[other].hand or town.players[other].items):
        return Refusal(_ALSO[0], "refuse-trade-nothing", other=town.names[other])
    if zone == TABLE and town.players[seat].square != town.players[other].square:
        return Refusal(_RULE, "refuse-trade-apart", other=town.names[other])
    return None


def why_not_supplies(town: Town, name: str) -> Refusal | None:
    if name in (BULLET, LIFE) and name not in town.parts.cards:  # an owner's card may be so named
        return Refusal(_RULE, "refuse-trade-supplies", counter=name)
    return None


@base.step(_RULE)
def offer(play: Zombies, seat: int, card: str, zone: str, other: int) -> Told:
    play.state.turn.offered |= seat == play.state.active
    play.then(answer_offer(other, (seat, card, zone)))
    return _between(play.state, "offer", seat, other, card=card)


@base.step(_RULE)
def answer_offer(play: Zombies, seat: int, offered: Offer) -> Told:
    town, (other, card, zone) = play.state, offered
    if not _stands(town, offered, seat):
        return Told("trade-off", seat, other=town.names[other])

    def refusal(action: Action) -> Refusal | None:
        match action:
            case ("give", str() as name, *_) if supplies := why_not_supplies(town, name):
                return supplies
            case ("give", _, "table"):
                return why_no_trade(town, seat, TABLE, other)
        return None if action in candidates else _ANSWER_FIRST

    gifts = [("give", name, where) for name, where in town.players[seat].holdings()]
    candidates = [*gifts, DECLINE]
    prompt = Message("ask-give", other=town.names[other], card=card, zone=zone)
    cover = Message("ask-in-secret", other=town.names[other])
    action = play.choose(seat, prompt, candidates, refusal, cover=cover)
    if action == DECLINE:
        return Told("trade-declined", seat, also=_ALSO, other=town.names[other])
    play.then(close_trade(offered, (seat, action[1], action[2])))
    return _between(town, "offer-back", seat, other, card=action[1])


@base.step(_RULE)
def close_trade(play: Zombies, mine: Offer, theirs: Offer) -> Told:
    town, (seat, given, _), (other, taken, _) = play.state, mine, theirs
    if not (_stands(town, mine, other) and _stands(town, theirs, seat)):
        return Told("trade-off", seat, other=town.names[other])
    prompt = Message("ask-accept", other=town.names[other], given=given, taken=taken)
    prompt.args |= {"givenZone": mine[2], "takenZone": theirs[2]}
    cover = Message("ask-in-secret", other=town.names[other])
    if play.choose(seat, prompt, [ACCEPT, DECLINE], _YES_OR_NO, cover=cover) == DECLINE:
        return Told("trade-declined", seat, also=_ALSO, other=town.names[other])
    for (giver, card, zone), taker in ((mine, other), (theirs, seat)):
        town.players[giver].cards_in(zone).remove(card)
        town.players[taker].cards_in(zone).append(card)
    return _between(town, "trade", seat, other, given=given, taken=taken)


def _stands(town: Town, offered: Offer, other: int) -> bool:
    seat, card, zone = offered
    return card in town.players[seat].cards_in(zone) and not why_no_trade(town, seat, zone, other)


def _between(town: Town, key: str, seat: int, other: int, **cards: str) -> Told:
    name = town.names[other]
    cover = Message(f"{key}-covered", other=name)
    return Told(key, seat, also=_ALSO, seen_by=(seat, other), cover=cover, other=name, **cards)
