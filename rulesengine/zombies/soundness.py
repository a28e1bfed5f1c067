"""Whether a position is a possible one, and whether an entry has what the drawing reads."""

from collections import Counter
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any

from rulesengine.core import FACES, Entry
from rulesengine.core.box import Check
from rulesengine.zombies.components import BULLET, FACE_DOWN, LIFE
from rulesengine.zombies.expansions.z2 import JEEP
from rulesengine.zombies.tiles import ORIGIN, Square, place_of
from rulesengine.zombies.town import CORRECTION, MOST_ZOMBIES, Town


def _are_walkable(squares: Iterable[Square], town: Town) -> bool:
    return (town.city.links.keys() or {ORIGIN}) >= {*squares}  # before setup there is no map


def _cards(names: Iterable[str], town: Town, items: bool = False) -> bool:
    cards = map(town.parts.cards.get, names)
    return all(card and card.deck in town.decks and (card.building or not items) for card in cards)


def _lives(lives: Iterable[float], town: Town) -> bool:
    return all(0 <= each <= town.house_rules.most_lives for each in lives)


def _bullets(bullets: Iterable[int], town: Town) -> bool:
    return {*bullets} <= {*range(town.house_rules.most_bullets + 1)}


def _turn(town: Town) -> bool:
    turn, roll, parts = town.turn, town.turn.roll, town.parts
    if roll and not (roll.die in FACES and roll.foe in parts.foes):
        return False
    known = not roll or all(card == CORRECTION or card in parts.cards for card, _ in roll.played)
    return known and turn.walked >= 0 and (turn.drawn is None or turn.drawn in parts.tiles)


def _zombies(town: Town) -> bool:
    return _are_walkable(town.zombies, town) and all(
        0 < len(foes) <= MOST_ZOMBIES and {*foes} <= town.parts.foes.keys()
        for foes in {*town.zombies.values()}
    )


def _counters(town: Town) -> bool:
    known = {*town.counters.values()} <= {LIFE, BULLET, FACE_DOWN}
    return known and _are_walkable(town.counters, town)


def _face_down(town: Town) -> bool:
    hidden = Counter(place_of(at) for at, counter in town.counters.items() if counter == FACE_DOWN)
    return all(n <= sum(town.face_down.get(place, {}).values()) for place, n in hidden.items())


def _piles(town: Town) -> bool:
    tiles = town.parts.tiles
    in_the_box = sum(design.copies for design in tiles.values())
    return all(
        all(name in tiles and tiles[name].pile == zone for name in (*pile.bag, *pile.below))
        and all(0 <= count <= in_the_box for count in pile.bag.values())
        for zone, pile in town.piles.items()
    )


def _decks(town: Town) -> bool:
    """A card that has no copies may be missing, as it is from a save that is older than it."""
    for pack, deck in town.decks.items():
        cards = town.parts.cards_of(pack)
        needed, known = {card.name for card in cards if card.copies}, {card.name for card in cards}
        for bag in (deck.cards, deck.discards):
            if not needed <= bag.keys() <= known or min(bag.values(), default=-1) < 0:
                return False
    return True


def _each_player(field: str, holds: Callable[[Any, Town], bool], *also_reads: str) -> Check:
    """`holds` is given every player's value of this field."""
    name, value_of = f"players.{field}", attrgetter(field)
    return Check(name, lambda town: holds(map(value_of, town.players), town), also_reads)


CHECKS = (
    Check("players", lambda town: len(town.players) == len(town.names)),
    Check("city", lambda town: not town.city.tiles or town.city.holds_together),
    _each_player("square", _are_walkable, "city"),
    _each_player("lives", _lives),
    _each_player("bullets", _bullets),
    _each_player("hand", lambda hands, town: _cards(set().union(*hands), town), "decks"),
    _each_player("items", lambda items, town: _cards(set().union(*items), town, True), "decks"),
    _each_player("vehicle", lambda vehicles, town: {*vehicles} <= {None, JEEP}),
    Check("first", lambda town: town.first in range(len(town.players))),
    Check("turn", _turn),
    Check("zombies", _zombies, ("city",)),
    Check("counters", _counters, ("city",)),
    Check("face_down", _face_down, ("counters",)),
    Check("piles", _piles),
    Check("decks", _decks),
)


DETAILS = {
    **dict.fromkeys(("die", "prey", "spent"), int),
    **dict.fromkeys(("square", "place"), Square),
    **dict.fromkeys(("path", "squares", "rolls"), tuple[Square, ...]),
}

_WALKS = ("walk", "flee", "step-aside", "card-push")

_TESTS: dict[str, Callable[[Any, Town], bool]] = {
    **dict.fromkeys(("who", "target"), lambda name, town: name in town.names),
    **dict.fromkeys(("path", "squares"), lambda squares, town: bool(squares)),
    "prey": lambda seat, town: 0 <= seat < len(town.names),
    "die": lambda face, town: face in FACES,
    "rolls": lambda rolls, town: all(0 <= n < len(town.names) and die in FACES for n, die in rolls),
    "card": lambda card, town: card in town.parts.cards,
    "pack": lambda pack, town: pack in town.parts.packs,
}


def _is_step(step: object, town: Town) -> bool:
    match step:
        case (origin, goal, foe):
            return {origin, goal} <= town.city.links.keys() and foe in town.parts.foes
    return False


def sound_details(entry: Entry, town: Town) -> dict[str, bool]:
    key, args = entry.message.key, entry.message.args
    sound = {name: _TESTS[name](value, town) for name, value in args.items() if name in _TESTS}
    if key in ("turn", "warm-up"):
        sound["active"] = town.active is not None
    if key in _WALKS:
        sound["path"] = bool(args.get("path"))
    if key == "chase":
        steps = args.get("steps")
        sound["steps"] = type(steps) is tuple and all(_is_step(each, town) for each in steps)
    if key == "take-off":
        sound["seat"] = entry.seat is not None
        sound["escape"] = args.get("escape") in {tile.design.escape for tile in town.city.ways_out}
    return sound
