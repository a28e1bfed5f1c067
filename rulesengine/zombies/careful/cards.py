"""The careful bot's habits with cards: when to play each effect."""

from collections.abc import Callable

from rulesengine.core import PASS, Action, Choice, Message, Reasoned
from rulesengine.zombies.cards import SETTLED, Card
from rulesengine.zombies.careful.holding import is_inside, make_room
from rulesengine.zombies.careful.walking import nearest_way_out, steps_to_way_out, way_out
from rulesengine.zombies.tiles import Square
from rulesengine.zombies.town import HAND, TABLE, Town

Idea = tuple[tuple[object, ...], str] | None
"""How to aim a card, and the key of the reason."""


def any_time(town: Town, choice: Choice) -> Action | Reasoned:
    seat = choice.seat
    for name, zone in town.players[seat].holdings():
        card = town.parts.cards[name]
        if card.building and zone == HAND:
            idea: Idea = ((), "because-item") if is_inside(town, seat, card) else None
        else:
            idea = _IDEAS[card.aim, card.effect](town, seat, card)
        if idea:
            action = ("use" if zone == TABLE else "play", name, *idea[0])
            if choice.why_not(action) is None:
                return Reasoned(action, Message(idea[1]))
    if seat == town.active and town.phase == "cards":
        return make_room(town, choice)
    return PASS


# Cards for itself


def _never(town: Town, seat: int, card: Card) -> Idea:
    return None


def _heal(town: Town, seat: int, card: Card) -> Idea:
    lives, most = town.players[seat].lives, town.house_rules.most_lives
    return ((), "because-heal") if lives + card.amount <= most or lives < 3 else None


def _reload(town: Town, seat: int, card: Card) -> Idea:
    fits = town.players[seat].bullets + card.amount <= town.house_rules.most_bullets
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
    far = _is_about_to_move(town, seat) and steps_to_way_out(town, seat) > town.house_rules.steps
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
    rival = town.active
    if rival is None or rival == seat or town.phase != "move":
        return None
    mine, theirs = nearest_way_out(town, seat), nearest_way_out(town, rival)
    if not (mine and theirs) or town.players[seat].square in theirs.marks:  # it would go along
        return None
    to_go = town.city.distances(mine.centre)[town.players[seat].square]
    return rival if town.city.distances(theirs.centre)[town.players[rival].square] < to_go else None


def _spoil_roll(town: Town, seat: int, card: Card) -> Idea:
    rival = _threat(town, seat) if town.turn.roll else None
    short = None if rival is None else _shortfall(town, rival)
    if short is None or short > 0 or (card.effect == "roll" and short - card.amount <= 0):
        return None
    return (rival,), "because-ahead"


def _hinder(town: Town, seat: int, card: Card) -> Idea:
    if not _is_about_to_move(town, town.active) or (rival := _threat(town, seat)) is None:
        return None
    slowed = town.house_rules.steps + card.amount
    if card.effect == "stride" and steps_to_way_out(town, rival) <= slowed:
        return None
    items = town.players[rival].items[:1] if card.effect == "lose-item" else []
    return (rival, *items), "because-ahead"


def _push_back(town: Town, seat: int, card: Card) -> Idea:
    if town.turn.roll or not town.turn.walked or (rival := _threat(town, seat)) is None:
        return None
    square = town.players[rival].square
    tile = town.city.tile_under(square)
    if not tile.design.escape:
        return None
    distances = town.city.distances(tile.centre)
    near = town.city.within(square, card.amount)
    return (rival, max(near, key=lambda goal: (town.crowd(goal), distances[goal]))), "because-ahead"


def _ambush(town: Town, seat: int, card: Card) -> Idea:
    if not _is_about_to_move(town, town.active) or (rival := _threat(town, seat)) is None:
        return None
    return (town.players[rival].square,), "because-ahead"


_IDEAS: dict[tuple[str, str], Callable[[Town, int, Card], Idea]] = {
    ("self", "weapon"): _never,
    ("self", "speed"): _never,
    ("self", SETTLED): _never,
    ("rival", SETTLED): _never,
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
