"""Which cards the careful bot wants: where it draws from, and what it discards or trades."""

from rulesengine.core import PASS, Action, Choice, Message, Reasoned
from rulesengine.zombies.cards import SETTLED, Card
from rulesengine.zombies.rules.trades import ACCEPT, DECLINE
from rulesengine.zombies.town import HAND, TABLE, Town


def pick_deck(town: Town, choice: Choice) -> Reasoned:
    """It spreads its hand over several: first the local one, then the best on average."""
    seat = choice.seat
    held = [town.parts.cards[name].deck for name in town.players[seat].hand]

    def promise(action: Action) -> tuple[int, bool, float]:
        cards = town.parts.cards_of(action[1])
        worth = sum(card.copies * _worth(town, seat, card.name, HAND) for card in cards)
        local = action[1] == town.city.tile_under(town.players[seat].square).design.pack.name
        return -held.count(action[1]), local, worth / sum(card.copies for card in cards)

    return Reasoned(max(choice.options, key=promise), Message("because-deck"))


def make_room(town: Town, choice: Choice) -> Action | Reasoned:
    """Before drawing: offer a useless item to whoever can use it now, or else discard it."""
    seat = choice.seat
    for name in town.players[seat].hand:
        card = town.parts.cards[name]
        if _worth(town, seat, name, HAND):
            continue
        for other in town.playing():
            offer = ("offer", name, HAND, other)
            if is_inside(town, other, card) and not (town.turn.offered or choice.why_not(offer)):
                return Reasoned(offer, Message("because-offer"))
        return Reasoned(("discard", name, HAND), Message("because-useless"))
    return PASS


def is_inside(town: Town, seat: int, card: Card) -> bool:
    return bool(card.building) and town.city.building(town.players[seat].square) == card.building


def _worth(town: Town, seat: int, name: str, zone: str) -> int:
    card = town.parts.cards[name]
    if card.effect == SETTLED:
        return 0  # a bot cannot read it
    if zone == TABLE or is_inside(town, seat, card):
        return 3
    if town.city.ways_out and (card.building or card.where == "building"):
        return 0  # there is no more time for going indoors
    if not card.building:
        return 2 if card.aim == "self" else 1
    distances = town.city.distances(town.players[seat].square)
    steps = town.house_rules.steps
    return 2 * any(distances[tile.centre] <= steps for tile in town.city.named(card.building))


def answer_offer(town: Town, choice: Choice) -> Reasoned:
    offer = choice.prompt.args
    gifts = [action for action in choice.options if action != DECLINE]
    least = min(gifts, key=lambda action: _worth(town, choice.seat, *action[1:]), default=DECLINE)
    wanted = _worth(town, choice.seat, offer["card"], offer["zone"])
    if least != DECLINE and _worth(town, choice.seat, *least[1:]) < wanted:
        return Reasoned(least, Message("because-good-trade"))
    return Reasoned(DECLINE, Message("because-bad-trade"))


def close_trade(town: Town, choice: Choice) -> Reasoned:
    offer = choice.prompt.args
    given = _worth(town, choice.seat, offer["given"], offer["givenZone"])
    if _worth(town, choice.seat, offer["taken"], offer["takenZone"]) > given:
        return Reasoned(ACCEPT, Message("because-good-trade"))
    return Reasoned(DECLINE, Message("because-bad-trade"))
