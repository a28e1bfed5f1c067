"""Whether a position that someone has set up is a possible one."""

from collections import Counter

from rulesengine.core.play import FACES
from rulesengine.zombies.components import BULLET, FACE_DOWN, LIFE
from rulesengine.zombies.expansions.z2 import JEEP
from rulesengine.zombies.tiles import ORIGIN, place_of
from rulesengine.zombies.town import CORRECTION, MOST_BULLETS, MOST_LIVES, MOST_ZOMBIES, Roll, Town


def _is_sound(roll: Roll | None, town: Town) -> bool:
    if roll is None:
        return True
    known = all(card == CORRECTION or card in town.parts.cards for card, _ in roll.played)
    return known and roll.die in FACES and roll.foe in town.parts.foes


def soundness(town: Town) -> dict[str, bool]:
    players, parts, turn = town.players, town.parts, town.turn
    cards = {name: card for name, card in parts.cards.items() if card.deck in town.decks}
    whole = not town.city.tiles or town.city.holds_together  # only then can it be walked
    squares = (whole and town.city.links.keys()) or {ORIGIN}  # before setup there is no map
    items = {name for name, card in cards.items() if card.building}
    hidden = Counter(place_of(at) for at, counter in town.counters.items() if counter == FACE_DOWN)
    in_the_box = sum(design.copies for design in parts.tiles.values())
    return {
        "players": len(players) == len(town.names),
        "city": whole,
        "square": all(player.square in squares for player in players),
        "lives": all(0 <= player.lives <= MOST_LIVES for player in players),
        "bullets": all(player.bullets in range(MOST_BULLETS + 1) for player in players),
        "hand": all({*player.hand} <= cards.keys() for player in players),
        "items": all({*player.items} <= items for player in players),
        "vehicle": all(player.vehicle in (None, JEEP) for player in players),
        "first": town.first in range(len(players)),
        "turn": turn.drawn in (None, *parts.tiles)
        and turn.walked >= 0
        and _is_sound(turn.roll, town),
        "zombies": town.zombies.keys() <= squares
        and all(
            0 < len(foes) <= MOST_ZOMBIES and {*foes} <= parts.foes.keys()
            for foes in {*town.zombies.values()}
        ),
        "counters": town.counters.keys() <= squares
        and {*town.counters.values()} <= {LIFE, BULLET, FACE_DOWN},
        "face_down": all(
            count <= sum(town.face_down.get(place, {}).values()) for place, count in hidden.items()
        ),
        "piles": all(
            name in parts.tiles and parts.tiles[name].pile == zone
            for zone, pile in town.piles.items()
            for name in (*pile.bag, *pile.below)
        )
        and all(
            0 <= count <= in_the_box
            for pile in town.piles.values()
            for name, count in pile.bag.items()
        ),
        "decks": all(
            bag.keys() == {card.name for card in cards.values() if card.deck == pack}
            and min(bag.values(), default=-1) >= 0
            for pack, deck in town.decks.items()
            for bag in (deck.cards, deck.discards)
        ),
    }
