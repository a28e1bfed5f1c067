"""The careful bot's habits with cards: when to play each effect, and what to discard or trade."""

from collections.abc import Callable

from rulesengine.core.asks import PASS, Action, Choice, Reasoned
from rulesengine.core.messages import Message
from rulesengine.zombies.careful.walking import way_out
from rulesengine.zombies.components import HELIPAD, Card
from rulesengine.zombies.rules.move import STEPS
from rulesengine.zombies.rules.trades import ACCEPT, DECLINE
from rulesengine.zombies.tiles import Square, place_of
from rulesengine.zombies.town import HAND, MOST_BULLETS, MOST_LIVES, TABLE, Town

Idea = tuple[tuple[object, ...], str] | None
"""How to aim a card, and the key of the reason."""


def any_time(town: Town, choice: Choice) -> Action | Reasoned:
    seat = choice.seat
    for name, zone in town.players[seat].holdings():
        card = town.parts.cards[name]
        if card.building and zone == HAND:
            idea: Idea = ((), "because-item") if _is_inside(town, seat, card) else None
        else:
            idea = _IDEAS[card.aim, card.effect](town, seat, card)
        if idea:
            action = ("use" if zone == TABLE else "play", name, *idea[0])
            if choice.why_not(action) is None:
                return Reasoned(action, Message(idea[1]))
    if seat == town.active and town.phase == "cards":
        return _make_room(town, choice)
    return PASS


def _make_room(town: Town, choice: Choice) -> Action | Reasoned:
    """Before drawing: offer a useless item to whoever can use it now, or else discard it."""
    seat = choice.seat
    for name in town.players[seat].hand:
        card = town.parts.cards[name]
        if _worth(town, seat, name, HAND):
            continue
        for other in town.playing():
            offer = ("offer", name, HAND, other)
            if _is_inside(town, other, card) and not (town.turn.offered or choice.why_not(offer)):
                return Reasoned(offer, Message("because-offer"))
        return Reasoned(("discard", name, HAND), Message("because-useless"))
    return PASS


def _is_inside(town: Town, seat: int, card: Card) -> bool:
    tile = town.city.find(card.building or "")
    return tile is not None and town.players[seat].square in tile.indoors


def _worth(town: Town, seat: int, name: str, zone: str) -> int:
    card = town.parts.cards[name]
    if zone == TABLE or _is_inside(town, seat, card):
        return 3
    if town.city.find(HELIPAD) and (card.building or card.where == "building"):
        return 0  # there is no more time for going indoors
    if not card.building:
        return 2 if card.aim == "self" else 1
    tile = town.city.find(card.building)
    return 2 if tile and town.city.distances(town.players[seat].square)[tile.centre] <= STEPS else 0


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


# Cards for itself


def _never(town: Town, seat: int, card: Card) -> Idea:
    return None


def _heal(town: Town, seat: int, card: Card) -> Idea:
    lives = town.players[seat].lives
    return ((), "because-heal") if lives + card.amount <= MOST_LIVES or lives < 3 else None


def _reload(town: Town, seat: int, card: Card) -> Idea:
    fits = town.players[seat].bullets + card.amount <= MOST_BULLETS
    return ((), "because-reload") if fits else None


def _shortfall(town: Town, seat: int) -> int | None:
    """What a seat's roll lacks, if it has one waiting. Zero or less is a kill."""
    roll = town.turn.roll
    return roll.needed - town.total(seat, roll) if roll and town.active == seat else None


def _boost(town: Town, seat: int, card: Card) -> Idea:
    return ((), "because-saves-roll") if 0 < (_shortfall(town, seat) or 0) <= card.amount else None


def _retry(town: Town, seat: int, card: Card) -> Idea:
    short = _shortfall(town, seat) or 0
    return ((), "because-bad-roll") if short > min(1, town.players[seat].bullets) else None


def _is_about_to_move(town: Town, seat: int | None) -> bool:
    turn = town.turn
    return town.active == seat and town.phase == "move" and not (turn.walked or turn.fought)


def _hurry(town: Town, seat: int, card: Card) -> Idea:
    far = _is_about_to_move(town, seat) and len(way_out(town, seat) or ()) > STEPS
    return ((), "because-hurry") if far else None


def _clear_the_way(town: Town, seat: int, card: Card) -> Idea:
    square = _zombie_in_the_way(town, seat)
    return ((square,), "because-clear") if square else None


def _draw_away(town: Town, seat: int, card: Card) -> Idea:
    square = _zombie_in_the_way(town, seat)
    if square is None:
        return None
    route = {town.players[seat].square, *(way_out(town, seat) or ())}
    near = town.city.within(square, card.amount)
    aside = [goal for goal in near if goal not in route and not town.crowd(goal)]
    return ((square, aside[-1]), "because-clear") if aside else None


def _zombie_in_the_way(town: Town, seat: int) -> Square | None:
    if town.active != seat or town.phase != "move" or town.turn.roll:
        return None
    ahead = (town.players[seat].square, *(way_out(town, seat) or ())[:1])
    return next((square for square in ahead if town.crowd(square)), None)


# Cards against the player whose turn it is


def _threat(town: Town, seat: int) -> int | None:
    """The active player, if they could take off first and leave this seat behind."""
    rival, helipad = town.active, town.city.find(HELIPAD)
    if rival is None or rival == seat or helipad is None or town.phase != "move":
        return None
    mine, theirs = town.players[seat].square, town.players[rival].square
    if place_of(mine) == helipad.place:  # whoever takes off takes this seat along
        return None
    distances = town.city.distances(helipad.centre)
    return rival if distances[theirs] < distances[mine] else None


def _spoil_roll(town: Town, seat: int, card: Card) -> Idea:
    rival = _threat(town, seat)
    short = None if rival is None else _shortfall(town, rival)
    if short is None or short > 0 or (card.effect == "roll" and short - card.amount <= 0):
        return None
    return (rival,), "because-ahead"


def _hinder(town: Town, seat: int, card: Card) -> Idea:
    rival = _threat(town, seat)
    if rival is None or not _is_about_to_move(town, rival):
        return None
    if card.effect == "stride" and len(way_out(town, rival) or ()) <= STEPS + card.amount:
        return None
    items = town.players[rival].items[:1] if card.effect == "lose-item" else []
    return (rival, *items), "because-ahead"


def _push_back(town: Town, seat: int, card: Card) -> Idea:
    rival, helipad = _threat(town, seat), town.city.find(HELIPAD)
    if rival is None or helipad is None or town.turn.roll:
        return None
    square = town.players[rival].square
    if place_of(square) != helipad.place or not town.turn.walked:
        return None
    distances = town.city.distances(helipad.centre)
    near = town.city.within(square, card.amount)
    return (rival, max(near, key=lambda goal: (town.crowd(goal), distances[goal]))), "because-ahead"


def _ambush(town: Town, seat: int, card: Card) -> Idea:
    rival = _threat(town, seat)
    if rival is None or not _is_about_to_move(town, rival):
        return None
    return (town.players[rival].square,), "because-ahead"


_IDEAS: dict[tuple[str, str], Callable[[Town, int, Card], Idea]] = {
    ("self", "weapon"): _never,
    ("self", "speed"): _never,
    ("self", "lives"): _heal,
    ("self", "bullets"): _reload,
    ("self", "roll"): _boost,
    ("self", "reroll"): _retry,
    ("self", "stride"): _hurry,
    ("square", "remove"): _clear_the_way,
    ("square", "lure"): _draw_away,
    ("square", "add"): _ambush,
    ("rival", "roll"): _spoil_roll,
    ("rival", "reroll"): _spoil_roll,
    ("rival", "stride"): _hinder,
    ("rival", "bullets"): _hinder,
    ("rival", "lose-item"): _hinder,
    ("rival", "lose-card"): _hinder,
    ("rival", "push"): _push_back,
}
